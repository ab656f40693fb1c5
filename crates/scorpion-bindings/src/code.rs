use core::fmt;

use serde::Serialize;
use strum::{FromRepr, IntoStaticStr, VariantArray};

/// The cause of a failure. A code keeps its name, its number and its meaning for good, and later
/// releases may add others. No code has the number 0, and those below 100 are refused moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr, IntoStaticStr, Serialize, VariantArray,
)]
#[cfg_attr(test, derive(strum::EnumMessage))]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case")]
#[repr(i32)]
pub enum ErrorCode {
    // The rule that a move breaks.
    /// The card to move is face down, in the reserve or cleared.
    NotFaceUp = 1,
    /// The two cards are of different suits.
    WrongSuit = 2,
    /// The target is not one rank higher.
    WrongRank = 3,
    /// The target is face down or in the reserve.
    TargetNotFaceUp = 4,
    /// Another card lies on the target.
    TargetCovered = 5,
    /// The card would stay in its own column.
    SameColumn = 6,
    /// The move is to an empty column, and this one has cards.
    ColumnNotEmpty = 7,
    /// These rules let only a King start a column.
    OnlyKing = 8,
    /// A King was tapped, and no column is empty.
    NoEmptyColumn = 9,
    /// The reserve is dealt only once.
    ReserveAlreadyDealt = 10,
    /// Under `+late-reserve`, another move comes first.
    ReserveTooEarly = 11,
    /// A won game has no legal move.
    AlreadyWon = 12,
    /// The game has all the moves that a record can hold.
    TooManyMoves = 13,
    /// Under `+same-color`, one card is red and the other black.
    ColorsDiffer = 14,
    /// Under `+alternate-color`, both cards are red or both are black.
    ColorsMatch = 15,
    /// A card that fits several was tapped, and can go onto none of them.
    NoTarget = 16,
    /// A typed move could mean more than one move.
    Ambiguous = 17,
    /// A move names two columns, and no card of the first can go to the second.
    NoCardFits = 18,
    /// A card is given with a place, and no such card lies face up there.
    NotThere = 19,

    // Bad input.
    /// An argument has the wrong type, or is out of its range.
    BadArgument = 100,
    /// A text or a number is not a card.
    BadCard = 101,
    /// The table has no such column.
    BadColumn = 102,
    /// A text or a number is not a deal id.
    BadDealId = 103,
    /// A text is not a rule set.
    BadRules = 104,
    /// A move, a list of moves, a position, a board or a record has a fault.
    BadText = 105,
    /// The record is of a later version than this release knows.
    NewerVersion = 106,
    /// A text has too many bytes or too many moves.
    TooLarge = 107,
    /// The call needs every card, and some are hidden.
    HiddenCards = 108,
    /// A text or two ids are not a range of deals.
    BadDealRange = 109,
    /// Some cards are not one of each of the 52.
    BadDeck = 110,
    /// The cards lie as the rules never leave them.
    BadLayout = 111,
    /// An `x-` key or its value cannot be stored in a record.
    BadExtra = 112,
    /// Events do not fit the view that they are applied to.
    BadEvents = 113,
    /// A secret does not have 32 bytes.
    BadSecret = 114,
    /// A text or three numbers are not a day of the calendar.
    BadDate = 115,
    /// A text is not a grade.
    BadGrade = 116,
    /// A move shows an unknown card, and does not name it. The error has the card's column.
    UnnamedCard = 117,
    /// A move names a card that cannot be in that place. The error has the place's column.
    CannotBeThere = 118,
    /// A move names more cards than it shows.
    NotShown = 119,
    /// The game changed while a forgiving move of it was being worked out.
    GameChanged = 120,

    // A search has no answer to give.
    /// No line wins.
    Unwinnable = 200,
    /// The search reached its limit of positions.
    NodeLimit = 201,
    /// The search reached its limit of memory.
    MemoryLimit = 202,
    /// The caller cancelled the search.
    Cancelled = 203,
    /// The series of deals ends before a winnable one.
    SeriesEnded = 204,
    /// The rules have hardly any deals of the grade.
    GradeTooRare = 205,

    // The binding itself fails.
    /// The library has a fault. Please report it.
    Internal = 300,
    /// The object has been freed.
    Freed = 301,
    /// The WebAssembly module cannot be loaded.
    LoadFailed = 302,
    /// The WebAssembly module has not been loaded yet.
    NotInitialized = 303,
    /// The worker that ran a search has died.
    WorkerFailed = 304,

    // Only C can make these mistakes.
    /// A pointer that must not be null is.
    NullPointer = 400,
    /// A buffer has no room for the result.
    BufferTooSmall = 401,
    /// A text is not UTF-8.
    BadUtf8 = 402,
    /// A number is none of its enum's values.
    BadEnum = 403,
    /// There is nothing to give, such as a move to undo or the value of an `x-` key.
    NotFound = 404,
}

impl ErrorCode {
    /// Every code, by number.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The permanent name, such as `wrong-suit`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The permanent number.
    pub const fn number(self) -> i32 {
        self as i32
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
