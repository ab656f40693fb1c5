use scorpion_core::{
    Card, ColumnId, DealIdError, IllegalMove, LayoutError, ParseCardError, ParseRulesError, Rules,
    ShowError,
};

/// The cause of a [`ParseError`](crate::ParseError), whose span is the text in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing but white space and comments.
    Empty,
    /// There are more than [`MAX_BYTES`](crate::MAX_BYTES) bytes.
    TooLarge,
    /// There are more than [`Game::MAX_MOVES`](scorpion_core::Game::MAX_MOVES) moves.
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
    /// What stands in the place of a title reads as rules, moves or a game of its own.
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
    /// A bracket has no partner.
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
    /// A record or a list of moves has neither `deal:` nor `position:`, nor a board above it.
    MissingOrigin,
    /// A record has both `deal:` and `position:`.
    TwoOrigins,
    /// The first line of a record has no version that ever existed.
    Version,
    /// The record is of a later version than this release knows.
    NewerVersion,
    /// The title names a relative of Scorpion that no rule set describes.
    OtherGame,
    /// The title points to PySolFC, and the deal id is not one of its games.
    PysolTitle,
    /// The text is JSON.
    Json,
    /// The cards are written with the suit before the rank.
    SuitFirst,
    /// A card has a sign beside it that means nothing here.
    Mark,
    /// Nothing tells whether the lines of a board are its columns or its rows.
    RowsOrColumns,
    /// A card of a grid stands clearly in no column.
    Misaligned,
    /// A card follows an empty place in its column.
    Gap,
    /// A deck has too few or too many cards.
    DeckSize {
        /// The cards that it has.
        found: usize,
    },
    /// A deck marks other cards as face down than dealing it would turn so.
    DeckOrder,
    /// What follows the `=` of a move is not one to six cards.
    Names,
    /// A move is legal, and the cards that it names are too few, too many or wrong.
    ShownCard {
        /// Its place in the list or the record, from 1.
        number: usize,
        /// The fault, with its column. It is never [`ShowError::Illegal`].
        reason: ShowError,
    },
    /// A table doubles cards as other rules than its own draw them.
    FacesOfOtherRules {
        /// The rules under which it is read.
        rules: Rules,
    },
    /// A table in one suit or two has a face more often than the deck does.
    TooManyTwins {
        /// The face.
        face: Card,
        /// How many cards are drawn with it.
        most: usize,
    },
    /// A comment among moves has no `}`.
    OpenComment,
    /// What stands in brackets after the card of a move is not a column, or a column and a row.
    Place,
    /// A move's number is out of order, or moves are missing before it.
    MoveNumber,
    /// A list has other moves in brackets.
    Variation,
    /// A move names a column, below a board whose labels start at 0.
    ColumnsFromZero,
}
