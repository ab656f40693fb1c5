//! The one table of what each of the libraries' errors is called, and which code it has.

use alloc::boxed::Box;
use alloc::vec::Vec;

use scorpion_core::{
    DealIdError, IllegalMove, LayoutError, ParseCardError, ParseMoveError, ParseRulesError,
    Refusal, ShowError,
};
use scorpion_notation::ParseErrorKind;

use super::{Choice, Fault};
use crate::ErrorCode;

/// Makes the conversions and the list of kinds from one table, so that they agree. A kind has the
/// code after its `as`, or else that of its type. The variants after `else` wrap another error.
macro_rules! with_kinds {
    ($($source:ty as $usual:ident {
        $($variant:pat => $kind:literal $([$($field:ident $(= $value:expr)?),+])? $(as $code:ident)?,)*
    } $(else { $($outer:pat => $inner:expr,)* })?)*) => {
        $(impl From<$source> for Fault {
            fn from(source: $source) -> Self {
                match source {
                    $($variant => Self {
                        $($($field: with_kinds!(@value $field $($value)?),)+)?
                        ..Self::new($kind, with_kinds!(@code $($code)? $usual))
                    },)*
                    $($($outer => $inner,)*)?
                    _ => Self::new("other", ErrorCode::$usual),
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

        #[test]
        fn every_cause_has_a_kind() {
            $(let rows = [$(stringify!($variant),)* $($(stringify!($outer),)*)?];
            for name in <$source as strum::VariantNames>::VARIANTS {
                let is_named = |row: &&str| row.split([':', ' ', '(']).any(|word| word == *name);
                assert!(rows.iter().any(is_named), "{name}");
            })*
        }
    };
    (@value $field:ident) => { $field.into() };
    (@value $field:ident $value:expr) => { $value.into() };
    (@code $code:ident $($usual:ident)?) => { ErrorCode::$code };
}

const AMBIGUOUS_FACES: &str = "ambiguous-faces";

with_kinds! {
    IllegalMove as Internal {
        IllegalMove::NotFaceUp { card } => "not-face-up" [card] as NotFaceUp,
        IllegalMove::WrongSuit { card, target } => "wrong-suit" [card, target] as WrongSuit,
        IllegalMove::WrongRank { card, target } => "wrong-rank" [card, target] as WrongRank,
        IllegalMove::TargetNotFaceUp { card, target } => "target-not-face-up" [card, target] as TargetNotFaceUp,
        IllegalMove::TargetCovered { card, target } => "target-covered" [card, target] as TargetCovered,
        IllegalMove::SameColumn { card, column } => "same-column" [card, column] as SameColumn,
        IllegalMove::ColumnNotEmpty { column } => "column-not-empty" [column] as ColumnNotEmpty,
        IllegalMove::OnlyKing { card } => "only-king" [card] as OnlyKing,
        IllegalMove::NoEmptyColumn { card } => "no-empty-column" [card] as NoEmptyColumn,
        IllegalMove::ReserveAlreadyDealt => "reserve-already-dealt" as ReserveAlreadyDealt,
        IllegalMove::ReserveTooEarly { waiting } => "reserve-too-early" [waiting] as ReserveTooEarly,
        IllegalMove::AlreadyWon => "already-won" as AlreadyWon,
        IllegalMove::TooManyMoves => "too-many-moves" as TooManyMoves,
        IllegalMove::ColorsDiffer { card, target } => "colors-differ" [card, target] as ColorsDiffer,
        IllegalMove::ColorsMatch { card, target } => "colors-match" [card, target] as ColorsMatch,
        IllegalMove::NoTarget { card } => "no-target" [card] as NoTarget,
        IllegalMove::Ambiguous { cards, to: None } => "ambiguous" [cards] as Ambiguous,
        IllegalMove::Ambiguous { cards, to: Some(to) } => "ambiguous-to-column" [cards, to] as Ambiguous,
        IllegalMove::NoCardFits { from, to } => "no-card-fits" [column = from, to] as NoCardFits,
        IllegalMove::NotThere { card, column } => "not-there" [card, column] as NotThere,
    }
    Refusal as SameColumn {
        Refusal::AlreadyOnTarget { card, target } => "already-on-target" [card, target],
        Refusal::TargetInSameColumn { card, target, column }
            => "target-in-same-column" [card, target, column],
        Refusal::AlreadyInColumn { card, column } => "already-in-column" [card, column],
        Refusal::NoReserve => "no-reserve" as ReserveAlreadyDealt,
    } else {
        Refusal::Rule(rule) => rule.into(),
    }
    ShowError as Internal {
        ShowError::Unnamed { column } => "unnamed-card" [column] as UnnamedCard,
        ShowError::CannotBeThere { card, column } => "cannot-be-there" [card, column] as CannotBeThere,
        ShowError::NotShown { card } => "not-shown" [card] as NotShown,
    } else {
        ShowError::Illegal(rule) => rule.into(),
    }
    ParseErrorKind as BadText {
        ParseErrorKind::Empty => "empty",
        ParseErrorKind::TooLarge => "too-large" as TooLarge,
        ParseErrorKind::TooManyMoves => "list-too-long" as TooLarge,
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
        ParseErrorKind::MoveNumber => "move-number",
        ParseErrorKind::Variation => "variation",
        ParseErrorKind::ColumnsFromZero => "column-from-zero",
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
        ParseErrorKind::NewerVersion => "newer-version" as NewerVersion,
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
        ParseErrorKind::Rules(error) => Self { code: ErrorCode::BadText, ..error.into() },
        ParseErrorKind::Layout(error) => Self { code: ErrorCode::BadText, ..error.into() },
    }
    ParseRulesError as BadRules {
        ParseRulesError::UnknownName => "unknown-rules",
        ParseRulesError::UnknownModifier => "unknown-modifier",
        ParseRulesError::TwoBuildRules => "two-build-rules",
        ParseRulesError::BadFaceDownPattern => "bad-face-down-pattern",
        ParseRulesError::TwoFaceDownPatterns => "two-face-down-patterns",
        ParseRulesError::TwoReserveRules => "two-reserve-rules",
    }
    LayoutError as BadLayout {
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
        LayoutError::UnknownCards => "unknown-cards" as HiddenCards,
        LayoutError::ClearedCardOnTable { card } => "cleared-card-on-table" [card],
        LayoutError::ClearedCardsNotRuns { cards } => "cleared-cards-not-runs" [cards],
        LayoutError::ClearedCardsUnknown => "cleared-cards-unknown",
    }
}

impl From<ParseCardError> for Fault {
    fn from(error: ParseCardError) -> Self {
        Self { code: ErrorCode::BadCard, ..ParseErrorKind::Card(error).into() }
    }
}

impl From<DealIdError> for Fault {
    fn from(error: DealIdError) -> Self {
        Self { code: ErrorCode::BadDealId, ..ParseErrorKind::DealId(error).into() }
    }
}

impl From<ParseMoveError> for Fault {
    fn from(_: ParseMoveError) -> Self {
        ParseErrorKind::Move.into()
    }
}

impl Fault {
    pub(crate) fn of_choices(choices: Vec<Choice>) -> Self {
        Self { choices: Some(choices), ..Self::new(AMBIGUOUS_FACES, ErrorCode::Ambiguous) }
    }
}
