use alloc::format;
use alloc::string::{String, ToString};

use scorpion_core::{
    ColumnId, DealIdError, Game, IllegalMove, LayoutError, ParseCardError, ParseRulesError, Rules,
};

/// The cause of a [`ParseError`](crate::ParseError), whose span is the text in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing but white space and comments.
    Empty,
    /// There are more than [`MAX_BYTES`](crate::MAX_BYTES) bytes.
    TooLarge,
    /// There are more than [`Game::MAX_MOVES`] moves.
    TooManyMoves,
    /// The bytes are not text.
    Binary,
    /// The bytes look like text, but are neither UTF-8 nor UTF-16.
    Encoding,
    /// The text is none of the forms that hold a game.
    Unrecognized,
    /// The text is the picture that the `scorpion` command draws.
    Picture,
    /// A record was asked for, and the text is another form.
    NotARecord,
    /// A position, a view or a board was asked for, and the text is another form.
    NotATable,
    /// More text follows where the input should end.
    TrailingText,
    /// What stands in the place of a title reads as rules or moves that the game does not have.
    AmbiguousTitle,
    /// A word is not a card.
    Card(ParseCardError),
    /// A word is not a suit.
    Suit,
    /// A word does not start a move.
    Move,
    /// What follows the hyphen of a move is neither a card nor a column.
    Destination,
    /// A list has a card without a destination.
    CardAlone,
    /// A move is well-formed, and breaks a rule.
    IllegalMove {
        /// Its place in the list or the record, from 1.
        number: usize,
        /// The rule.
        reason: IllegalMove,
    },
    /// A text is not a deal id.
    DealId(DealIdError),
    /// A text is not a rule set.
    Rules(ParseRulesError),
    /// Two rule sets disagree.
    RulesConflict {
        /// The one at the span.
        found: Rules,
        /// The one that the caller or another line gives.
        expected: Rules,
    },
    /// A column or the reserve is left blank.
    Blank,
    /// A face-down card lies on a face-up one.
    FaceDownOnFaceUp,
    /// A round bracket has no partner.
    Bracket,
    /// A board lacks the line of a column.
    MissingColumn(ColumnId),
    /// A position or a board lacks the reserve.
    MissingReserve,
    /// The cards are read, and are no valid position or view.
    Layout(LayoutError),
    /// A line has no key, and continues no list of moves.
    MissingKey,
    /// The key is not one of this form's.
    UnknownKey,
    /// The key is there twice.
    RepeatedKey,
    /// A record has neither `deal:` nor `position:`.
    MissingOrigin,
    /// A record has both `deal:` and `position:`.
    TwoOrigins,
    /// The first line of a record has no version that ever existed.
    Version,
    /// The record is of a later version than this release knows.
    NewerVersion,
}

impl ParseErrorKind {
    pub(crate) fn message(self, found: &str) -> String {
        let missing_or = |what: &str| match found {
            "" => format!("{what} is missing"),
            _ => format!("`{found}` is not {what}"),
        };
        match self {
            Self::Empty => "the input is empty".into(),
            Self::TooLarge => "the input is larger than 1 MiB".into(),
            Self::TooManyMoves => format!("there are more than {} moves", Game::MAX_MOVES),
            Self::Binary => "the input is binary data, not text".into(),
            Self::Encoding => "the text is neither UTF-8 nor UTF-16".into(),
            Self::Unrecognized => missing_or("a deal id, position, view, board or record"),
            Self::Picture => "this is the picture of a game, which cannot be read back".into(),
            Self::NotARecord => "this is not a record".into(),
            Self::NotATable => "this is not the position, view or board that is asked for".into(),
            Self::TrailingText => format!("unexpected `{found}` at the end"),
            Self::AmbiguousTitle => format!("`{found}` may be a title or a part of the game"),
            Self::Card(_) => missing_or("a card"),
            Self::Suit => missing_or("a suit"),
            Self::Move => missing_or("a move"),
            Self::Destination => missing_or("a card or column to move to"),
            Self::CardAlone => format!("`{found}` has no destination, which a list needs"),
            Self::IllegalMove { number, reason } => {
                format!("move {number}, `{found}`, is illegal: {reason}")
            }
            Self::DealId(_) => missing_or("a deal id"),
            Self::Rules(_) => missing_or("a rule set"),
            Self::RulesConflict { found, expected } => {
                format!("the rule sets {found} and {expected} disagree")
            }
            Self::Blank => "a column or the reserve is left blank".into(),
            Self::FaceDownOnFaceUp => format!("`{found}` is face down, but lies on a face-up card"),
            Self::Bracket => format!("this `{found}` has no partner"),
            Self::MissingColumn(column) => format!("column {column} is missing"),
            Self::MissingReserve => "the reserve is missing".into(),
            Self::Layout(error) => error.to_string(),
            Self::MissingKey => format!("the line `{found}` has no key"),
            Self::UnknownKey => format!("`{found}` is not a key here"),
            Self::RepeatedKey => format!("`{found}` is given twice"),
            Self::MissingOrigin => "the record has neither `deal:` nor `position:`".into(),
            Self::TwoOrigins => "the record has both `deal:` and `position:`".into(),
            Self::Version => missing_or("a record version"),
            Self::NewerVersion => {
                format!("this record is version {found}, written by a newer release")
            }
        }
    }

    pub(super) fn help(self) -> String {
        let text = match self {
            Self::Card(cause) => return format!("a card is written like `TH`; {cause}"),
            Self::Suit => return ParseCardError::Suit.to_string(),
            Self::DealId(cause) => return cause.to_string(),
            Self::Rules(cause) => return cause.to_string(),
            Self::Empty | Self::Unrecognized | Self::Binary => {
                "a game is a deal id such as `3`, or a position, view, board or record as text"
            }
            Self::TooLarge | Self::TooManyMoves => "a record holds at most 1 MiB and 100000 moves",
            Self::Encoding => "save the file as UTF-8",
            Self::Picture => {
                "`scorpion show --board` prints a form that can; add `--reveal` to play on it"
            }
            Self::NotARecord | Self::MissingOrigin | Self::TwoOrigins => {
                "a record says once where it starts, with a line such as `deal: 3`"
            }
            Self::NotATable => "a position is one line; a board has a line for each column",
            Self::TrailingText => "remove it, or start it with `# ` to make it a comment",
            Self::AmbiguousTitle => {
                "start a title with `# `; rules and moves have their keys, below any `scorpion-record`"
            }
            Self::Move | Self::CardAlone => "a move is written like `6H-7H`, `KS-5` or `deal`",
            Self::Destination => "after the hyphen comes a card, or a column from 1 to 7 or A to G",
            Self::IllegalMove { reason, .. } => move_help(reason),
            Self::RulesConflict { .. } => "name the rules once, or the same in both places",
            Self::Blank => "write `_` for an empty column or a dealt reserve",
            Self::FaceDownOnFaceUp => "a column starts with its face-down cards",
            Self::Bracket => "face-down cards stand in round brackets: `(KD 4H JH) AD 3H`",
            Self::MissingColumn(_) => {
                "a board has the lines `1:` to `7:`, with `_` for an empty one"
            }
            Self::MissingReserve => "give its three cards after the columns, or `_` if it is dealt",
            Self::Layout(error) => layout_help(error),
            Self::MissingKey | Self::UnknownKey => {
                "a record has `rules:`, `deal:` or `position:`, `moves:`, `undone:` and `x-...:`; \
                 a board has `1:` to `7:`, `reserve:`, `rules:` and `cleared:`"
            }
            Self::RepeatedKey => "keep one of the two",
            Self::Version => "a record starts with `scorpion-record 1`",
            Self::NewerVersion => "open it with a newer release; this one reads version 1",
        };
        text.into()
    }
}

fn move_help(reason: IllegalMove) -> &'static str {
    match reason {
        IllegalMove::NotFaceUp { .. } => "only a card that lies face up in a column can move",
        IllegalMove::OnlyKing { .. } => "under the `wasp` rules, an empty column takes any card",
        IllegalMove::ReserveAlreadyDealt => "a game has one `deal`",
        IllegalMove::ReserveTooEarly { .. } => "play the other moves first",
        IllegalMove::AlreadyWon => "end the list at the winning move",
        _ => "a card goes on the exposed, next higher card of its suit in another column",
    }
}

fn layout_help(error: LayoutError) -> &'static str {
    match error {
        LayoutError::ColumnCount { .. } => "join the columns with `/`, with `_` for an empty one",
        LayoutError::TooManyFaceDown { .. } => "check the rules and the order of the columns",
        LayoutError::EndsFaceDown { .. } => "write the last card of the column face up",
        LayoutError::UnclearedRun { .. } => "leave the run out, or add `+keep-runs` to the rules",
        LayoutError::ReserveSize { .. } => "give all its cards, or `_` if it is dealt",
        LayoutError::AmbiguousCleared
        | LayoutError::ClearedSuitOnTable { .. }
        | LayoutError::ClearedUnderKeepRuns => {
            "`cleared:` names the suits that have left the table, as in `cleared:CH`"
        }
        LayoutError::UnknownCards => "name the cards that are written as `XX`",
        _ => "each card is there exactly once, unless its whole suit is cleared",
    }
}
