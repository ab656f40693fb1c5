//! Refusals and faults in text as data.

use alloc::boxed::Box;
use alloc::vec::Vec;

use scorpion_core::{
    Card, CardSet, ColumnId, DealIdError, IllegalMove, LayoutError, Move, ParseCardError,
    ParseMoveError, ParseRulesError, Refusal, Rules, ShowError, Suit,
};
use scorpion_notation::ParseErrorKind;
use serde::Serialize;

/// One of the moves that a text could mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct Choice {
    /// The move, with its real cards.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The column that it leaves.
    pub from: ColumnId,
    /// The column that it goes to.
    pub to: ColumnId,
}

macro_rules! with_fields {
    ($($(#[$attribute:meta])* $field:ident: $type:ty,)*) => {
        /// Why a move or a text is refused, more closely than a code tells. Only the fields of its
        /// kind are set: see [`Fault::KINDS`].
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct Fault {
            /// The permanent name of the kind, such as `already-on-target`.
            #[serde(rename = "type")]
            pub kind: &'static str,
            $(
                $(#[$attribute])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $field: Option<$type>,
            )*
        }

        impl Fault {
            const fn new(kind: &'static str) -> Self {
                Self { kind, $($field: None,)* }
            }
        }
    };
}

with_fields! {
    /// The card in question.
    card: Card,
    /// The card that it was to go on.
    target: Card,
    /// The cards in question.
    cards: CardSet,
    /// The cards that a table lacks.
    missing: CardSet,
    /// The column in question, or the one that a move was to leave.
    column: ColumnId,
    /// The column that a move was to go to.
    to: ColumnId,
    /// The suit in question.
    suit: Suit,
    /// The number of a move in its list, from 1.
    number: usize,
    /// How many there are.
    found: usize,
    /// How many there should be, or may be.
    expected: usize,
    /// A move that comes before the deal.
    waiting: Move,
    /// The rules that a text names.
    rules: Rules,
    /// The rules that it should name.
    expected_rules: Rules,
    /// The moves that a text could mean.
    choices: Vec<Choice>,
    /// Why the move of a list is refused.
    reason: Box<Fault>,
}

/// Makes both the conversions and the list of kinds from one table, so that they agree. The
/// variants after `else` have the kind of the error inside them.
macro_rules! with_kinds {
    ($($source:ty {
        $($variant:pat => $kind:literal $([$($field:ident $(= $value:expr)?),+])?,)*
    } $(else { $($outer:pat => $inner:ident,)* })?)*) => {
        $(impl From<$source> for Fault {
            fn from(source: $source) -> Self {
                match source {
                    $($variant => Self {
                        $($($field: with_kinds!(@value $field $($value)?),)+)?
                        ..Self::new($kind)
                    },)*
                    $($($outer => $inner.into(),)*)?
                    _ => Self::new("other"),
                }
            }
        })*

        impl Fault {
            /// The name of each kind, and of its fields. Later releases may add both.
            pub const KINDS: &[(&str, &[&str])] = &[
                $($(($kind, &[$($(stringify!($field)),+)?]),)*)*
                (AMBIGUOUS_FACES, &["choices"]),
                ("other", &[]),
            ];
        }
    };
    (@value $field:ident) => { $field.into() };
    (@value $field:ident $value:expr) => { $value.into() };
}

const AMBIGUOUS_FACES: &str = "ambiguous-faces";

with_kinds! {
    IllegalMove {
        IllegalMove::NotFaceUp { card } => "not-face-up" [card],
        IllegalMove::WrongSuit { card, target } => "wrong-suit" [card, target],
        IllegalMove::WrongRank { card, target } => "wrong-rank" [card, target],
        IllegalMove::TargetNotFaceUp { card, target } => "target-not-face-up" [card, target],
        IllegalMove::TargetCovered { card, target } => "target-covered" [card, target],
        IllegalMove::SameColumn { card, column } => "same-column" [card, column],
        IllegalMove::ColumnNotEmpty { column } => "column-not-empty" [column],
        IllegalMove::OnlyKing { card } => "only-king" [card],
        IllegalMove::NoEmptyColumn { card } => "no-empty-column" [card],
        IllegalMove::ReserveAlreadyDealt => "reserve-already-dealt",
        IllegalMove::ReserveTooEarly { waiting } => "reserve-too-early" [waiting],
        IllegalMove::AlreadyWon => "already-won",
        IllegalMove::TooManyMoves => "too-many-moves",
        IllegalMove::ColorsDiffer { card, target } => "colors-differ" [card, target],
        IllegalMove::ColorsMatch { card, target } => "colors-match" [card, target],
        IllegalMove::NoTarget { card } => "no-target" [card],
        IllegalMove::Ambiguous { cards, to: None } => "ambiguous" [cards],
        IllegalMove::Ambiguous { cards, to: Some(to) } => "ambiguous-to-column" [cards, to],
        IllegalMove::NoCardFits { from, to } => "no-card-fits" [column = from, to],
        IllegalMove::NotThere { card, column } => "not-there" [card, column],
    }
    Refusal {
        Refusal::AlreadyOnTarget { card, target } => "already-on-target" [card, target],
        Refusal::TargetInSameColumn { card, target, column }
            => "target-in-same-column" [card, target, column],
        Refusal::AlreadyInColumn { card, column } => "already-in-column" [card, column],
        Refusal::NoReserve => "no-reserve",
    } else {
        Refusal::Rule(rule) => rule,
    }
    ShowError {
        ShowError::Unnamed { column } => "unnamed-card" [column],
        ShowError::CannotBeThere { card, column } => "cannot-be-there" [card, column],
        ShowError::NotShown { card } => "not-shown" [card],
    } else {
        ShowError::Illegal(rule) => rule,
    }
    ParseErrorKind {
        ParseErrorKind::Empty => "empty",
        ParseErrorKind::TooLarge => "too-large",
        ParseErrorKind::TooManyMoves => "list-too-long",
        ParseErrorKind::Binary => "binary",
        ParseErrorKind::Encoding => "encoding",
        ParseErrorKind::Unrecognized => "unrecognized",
        ParseErrorKind::Picture => "picture",
        ParseErrorKind::NotARecord => "not-a-record",
        ParseErrorKind::NotATable => "not-a-table",
        ParseErrorKind::TrailingText => "trailing-text",
        ParseErrorKind::AmbiguousTitle => "ambiguous-title",
        ParseErrorKind::Card(_) => "bad-card",
        ParseErrorKind::Suit => "bad-suit",
        ParseErrorKind::Move => "bad-move",
        ParseErrorKind::Destination => "bad-destination",
        ParseErrorKind::CardAlone => "card-alone",
        ParseErrorKind::OpenComment => "open-comment",
        ParseErrorKind::Place => "bad-place",
        ParseErrorKind::IllegalMove { number, reason }
            => "illegal-move" [number, reason = Box::new(Self::from(reason))],
        ParseErrorKind::ShownCard { number, reason }
            => "shown-card" [number, reason = Box::new(Self::from(reason))],
        ParseErrorKind::DealId(_) => "bad-deal-id",
        ParseErrorKind::RulesConflict { found, expected }
            => "rules-conflict" [rules = found, expected_rules = expected],
        ParseErrorKind::Blank => "blank",
        ParseErrorKind::FaceDownOnFaceUp => "face-down-on-face-up",
        ParseErrorKind::Bracket => "bracket",
        ParseErrorKind::MissingColumn(column) => "missing-column" [column],
        ParseErrorKind::MissingReserve => "missing-reserve",
        ParseErrorKind::MissingKey => "missing-key",
        ParseErrorKind::UnknownKey => "unknown-key",
        ParseErrorKind::RepeatedKey => "repeated-key",
        ParseErrorKind::MissingOrigin => "missing-origin",
        ParseErrorKind::TwoOrigins => "two-origins",
        ParseErrorKind::Version => "bad-version",
        ParseErrorKind::NewerVersion => "newer-version",
        ParseErrorKind::OtherGame => "other-game",
        ParseErrorKind::PysolTitle => "pysol-title",
        ParseErrorKind::Json => "json",
        ParseErrorKind::SuitFirst => "suit-first",
        ParseErrorKind::Mark => "bad-mark",
        ParseErrorKind::RowsOrColumns => "rows-or-columns",
        ParseErrorKind::Misaligned => "misaligned",
        ParseErrorKind::Gap => "gap",
        ParseErrorKind::DeckSize { found } => "deck-size" [found],
        ParseErrorKind::DeckOrder => "deck-order",
        ParseErrorKind::Names => "bad-names",
        ParseErrorKind::FacesOfOtherRules { rules } => "faces-of-other-rules" [rules],
        ParseErrorKind::TooManyTwins { face, most }
            => "too-many-twins" [card = face, expected = most],
    } else {
        ParseErrorKind::Rules(error) => error,
        ParseErrorKind::Layout(error) => error,
    }
    ParseRulesError {
        ParseRulesError::UnknownName => "unknown-rules",
        ParseRulesError::UnknownModifier => "unknown-modifier",
        ParseRulesError::TwoBuildRules => "two-build-rules",
        ParseRulesError::BadFaceDownPattern => "bad-face-down-pattern",
        ParseRulesError::TwoFaceDownPatterns => "two-face-down-patterns",
        ParseRulesError::TwoReserveRules => "two-reserve-rules",
    }
    LayoutError {
        LayoutError::ColumnCount { found, expected } => "column-count" [found, expected],
        LayoutError::WrongCards { doubled, missing } => "wrong-cards" [cards = doubled, missing],
        LayoutError::HiddenCount { unknown, unnamed }
            => "hidden-count" [found = unknown, missing = unnamed],
        LayoutError::TooManyFaceDown { column, found, allowed }
            => "too-many-face-down" [column, found, expected = allowed],
        LayoutError::EndsFaceDown { column } => "ends-face-down" [column],
        LayoutError::UnclearedRun { column, suit } => "uncleared-run" [column, suit],
        LayoutError::ReserveSize { found, expected } => "reserve-size" [found, expected],
        LayoutError::ClearedSuitOnTable { suit } => "cleared-suit-on-table" [suit],
        LayoutError::ClearedUnderKeepRuns => "cleared-under-keep-runs",
        LayoutError::AmbiguousCleared => "ambiguous-cleared",
        LayoutError::UnknownCards => "unknown-cards",
        LayoutError::ClearedCardOnTable { card } => "cleared-card-on-table" [card],
        LayoutError::ClearedCardsNotRuns { cards } => "cleared-cards-not-runs" [cards],
        LayoutError::ClearedCardsUnknown => "cleared-cards-unknown",
    }
}

impl From<ParseCardError> for Fault {
    fn from(error: ParseCardError) -> Self {
        ParseErrorKind::Card(error).into()
    }
}

impl From<DealIdError> for Fault {
    fn from(error: DealIdError) -> Self {
        ParseErrorKind::DealId(error).into()
    }
}

impl From<ParseMoveError> for Fault {
    fn from(_: ParseMoveError) -> Self {
        ParseErrorKind::Move.into()
    }
}

impl Fault {
    pub(crate) fn of_choices(choices: Vec<Choice>) -> Self {
        Self { choices: Some(choices), ..Self::new(AMBIGUOUS_FACES) }
    }
}
