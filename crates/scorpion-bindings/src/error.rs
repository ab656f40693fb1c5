//! One error, made from each of the libraries' own.

use alloc::string::{String, ToString};
use core::fmt::Display;

use scorpion_analysis::{DateError, ForgivingError, NoDeal, NoFinish, NoGrade, ParseGradeError};
use scorpion_core::{
    ColumnId, DealIdError, DealRangeError, DeckError, EventError, IllegalMove, LayoutError,
    ParseCardError, ParseMoveError, ParseRulesError, ShowError, View,
};
use scorpion_notation::{ExtraError, ParseError, ParseErrorKind};
use scorpion_solver::{Interruption, NoWinnableDeal};
use serde::Serialize;

use crate::ErrorCode;

/// A failure as every binding reports it.
///
/// `?` makes one from each error of the libraries but those of a move, whose best words need the
/// view: see [`Error::refusal`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The cause, to branch on.
    pub code: ErrorCode,
    /// The cause in words that are fit to show to a player.
    pub message: String,
    /// Set for a fault in a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// The column of the table whose card a move left unnamed, or named wrongly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<ColumnId>,
}

/// Where a text is at fault, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// What would be right, in words.
    pub help: String,
}

impl Error {
    /// An error without a place.
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string(), place: None, column: None }
    }

    /// The error for a move that a view refuses.
    pub fn refusal(view: &View, rule: IllegalMove) -> Self {
        let code = match rule {
            IllegalMove::NotFaceUp { .. } => ErrorCode::NotFaceUp,
            IllegalMove::WrongSuit { .. } => ErrorCode::WrongSuit,
            IllegalMove::WrongRank { .. } => ErrorCode::WrongRank,
            IllegalMove::TargetNotFaceUp { .. } => ErrorCode::TargetNotFaceUp,
            IllegalMove::TargetCovered { .. } => ErrorCode::TargetCovered,
            IllegalMove::SameColumn { .. } => ErrorCode::SameColumn,
            IllegalMove::ColumnNotEmpty { .. } => ErrorCode::ColumnNotEmpty,
            IllegalMove::OnlyKing { .. } => ErrorCode::OnlyKing,
            IllegalMove::NoEmptyColumn { .. } => ErrorCode::NoEmptyColumn,
            IllegalMove::ReserveAlreadyDealt => ErrorCode::ReserveAlreadyDealt,
            IllegalMove::ReserveTooEarly { .. } => ErrorCode::ReserveTooEarly,
            IllegalMove::AlreadyWon => ErrorCode::AlreadyWon,
            IllegalMove::TooManyMoves => ErrorCode::TooManyMoves,
            IllegalMove::ColorsDiffer { .. } => ErrorCode::ColorsDiffer,
            IllegalMove::ColorsMatch { .. } => ErrorCode::ColorsMatch,
            IllegalMove::NoTarget { .. } => ErrorCode::NoTarget,
            _ => ErrorCode::Internal,
        };
        Self::new(code, view.explain(rule))
    }

    pub(crate) fn of_names(view: &View, error: ShowError) -> Self {
        let (code, column) = match error {
            ShowError::Illegal(rule) => return Self::refusal(view, rule),
            ShowError::Unnamed { column } => (ErrorCode::UnnamedCard, Some(column)),
            ShowError::CannotBeThere { column, .. } => (ErrorCode::CannotBeThere, Some(column)),
            ShowError::NotShown { .. } => (ErrorCode::NotShown, None),
            _ => (ErrorCode::Internal, None),
        };
        Self { column, ..Self::new(code, error) }
    }

    pub(crate) fn of_forgiving(view: &View, error: ForgivingError) -> Self {
        match error {
            ForgivingError::Illegal(rule) => Self::refusal(view, rule),
            ForgivingError::Cancelled => Self::new(ErrorCode::Cancelled, error),
            _ => Self::new(ErrorCode::Internal, error),
        }
    }
}

/// Converts the errors whose code does not depend on their variant.
macro_rules! with_one_code {
    ($($error:ty => $code:ident,)*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::new(ErrorCode::$code, error)
            }
        }
    )*};
}

with_one_code! {
    DateError => BadDate,
    DealIdError => BadDealId,
    DealRangeError => BadDealRange,
    DeckError => BadDeck,
    EventError => BadEvents,
    ExtraError => BadExtra,
    ParseCardError => BadCard,
    ParseGradeError => BadGrade,
    ParseMoveError => BadText,
    ParseRulesError => BadRules,
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        let code = match error.kind() {
            ParseErrorKind::NewerVersion => ErrorCode::NewerVersion,
            ParseErrorKind::TooLarge | ParseErrorKind::TooManyMoves => ErrorCode::TooLarge,
            _ => ErrorCode::BadText,
        };
        let place = Place { line: error.line(), column: error.column(), help: error.help() };
        Self { code, message: error.message(), place: Some(place), column: None }
    }
}

impl From<LayoutError> for Error {
    fn from(error: LayoutError) -> Self {
        match error {
            LayoutError::UnknownCards => Self::new(ErrorCode::HiddenCards, error),
            _ => Self::new(ErrorCode::BadLayout, error),
        }
    }
}

impl From<Interruption> for ErrorCode {
    fn from(why: Interruption) -> Self {
        match why {
            Interruption::NodeLimit => Self::NodeLimit,
            Interruption::MemoryLimit => Self::MemoryLimit,
            Interruption::Cancelled => Self::Cancelled,
            _ => Self::Internal,
        }
    }
}

impl From<Interruption> for Error {
    fn from(why: Interruption) -> Self {
        Self::new(why.into(), why)
    }
}

impl From<NoWinnableDeal> for Error {
    fn from(error: NoWinnableDeal) -> Self {
        let code = match error {
            NoWinnableDeal::SeriesEnded => ErrorCode::SeriesEnded,
            NoWinnableDeal::Interrupted(why) => why.into(),
            _ => ErrorCode::Internal,
        };
        Self::new(code, error)
    }
}

impl From<NoDeal> for Error {
    fn from(error: NoDeal) -> Self {
        let code = match error {
            NoDeal::TooRare { .. } => ErrorCode::GradeTooRare,
            NoDeal::Cancelled => ErrorCode::Cancelled,
            _ => ErrorCode::Internal,
        };
        Self::new(code, error)
    }
}

impl From<NoGrade> for Error {
    fn from(error: NoGrade) -> Self {
        let code = match error {
            NoGrade::Unwinnable => ErrorCode::Unwinnable,
            NoGrade::Interrupted(why) => why.into(),
            _ => ErrorCode::Internal,
        };
        Self::new(code, error)
    }
}

impl From<NoFinish> for Error {
    fn from(error: NoFinish) -> Self {
        let code = match error {
            NoFinish::CardsHidden => ErrorCode::HiddenCards,
            NoFinish::Unwinnable => ErrorCode::Unwinnable,
            NoFinish::Interrupted(why) => why.into(),
            _ => ErrorCode::Internal,
        };
        Self::new(code, error)
    }
}
