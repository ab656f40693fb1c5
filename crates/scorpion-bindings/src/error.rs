//! One error, made from each of the libraries' own.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use scorpion_analysis::{DateError, NoDeal, NoFinish, NoGrade, ParseGradeError};
use scorpion_core::{
    ColumnId, DealIdError, DealRangeError, DeckError, Event, EventError, IllegalMove, LayoutError,
    ParseCardError, ParseMoveError, ParseRulesError, Sentence, ShowError, View,
};
use scorpion_notation::{ExtraError, FaceError, ParseError};
use scorpion_solitaire::{Cause, NoAnswer, NoGame, OtherTable, PlayError};
use scorpion_solver::{Interruption, NoWinnableDeal};
use serde::Serialize;

use crate::{Choice, ErrorCode, Fault, Part};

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
    /// The cause as data, for a refused move or a fault in a text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Box<Fault>>,
    /// The message with its cards set apart, for a refused move. Otherwise it is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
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
        let message = message.to_string();
        Self { code, message, place: None, column: None, fault: None, parts: Vec::new() }
    }

    fn of_fault(fault: impl Into<Fault>, message: impl Display) -> Self {
        let fault = Box::new(fault.into());
        let code = fault.code;
        Self { fault: Some(fault), ..Self::new(code, message) }
    }

    fn of_move(fault: impl Into<Fault>, sentence: &(impl Sentence + Display)) -> Self {
        Self { parts: Part::all_of(sentence), ..Self::of_fault(fault, sentence) }
    }

    /// The error for a move that a view refuses.
    pub fn refusal(view: &View, rule: IllegalMove) -> Self {
        let refusal = view.refusal(rule);
        Self::of_move(refusal, &refusal)
    }

    pub(crate) fn of_faces(view: &View, error: &FaceError) -> Self {
        let choice = |&mv| match *view.preview(mv).ok()?.first()? {
            Event::Moved { from, to, .. } => Some(Choice { mv, from, to }),
            _ => None,
        };
        match error {
            FaceError::Illegal(rule) => Self::refusal(view, *rule),
            FaceError::Ambiguous(moves) => {
                let choices = moves.iter().filter_map(choice).collect();
                Self::of_move(Fault::of_choices(choices), error)
            }
            _ => Self::new(ErrorCode::Internal, error),
        }
    }

    pub(crate) fn of_names(view: &View, error: ShowError) -> Self {
        if let ShowError::Illegal(rule) = error {
            return Self::refusal(view, rule);
        }
        Self { column: Fault::from(error).column, ..Self::of_move(error, &error) }
    }
}

/// For a language that has a null: `None` where a search proves that there is no answer, as for
/// the grade of a lost deal.
///
/// # Errors
///
/// Why the search stopped before it knew.
pub fn optional<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(Error { code: ErrorCode::Unwinnable | ErrorCode::HiddenCards, .. }) => Ok(None),
        answer => answer.map(Some),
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
    DealRangeError => BadDealRange,
    DeckError => BadDeck,
    EventError => BadEvents,
    ExtraError => BadExtra,
    OtherTable => HiddenCards,
    ParseGradeError => BadGrade,
}

/// Converts the errors that are a [`Fault`], which has their code.
macro_rules! with_fault {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::of_fault(error, error)
            }
        }
    )*};
}

with_fault!(DealIdError, LayoutError, ParseCardError, ParseMoveError, ParseRulesError);

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        let place = Place { line: error.line(), column: error.column(), help: error.help() };
        Self { place: Some(place), ..Self::of_fault(error.kind(), error.message()) }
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

/// Converts the reasons why a search has no answer, each variant to its code.
macro_rules! with_codes {
    ($($error:ty { $($variant:pat => $code:expr,)* })*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                let code = match error {
                    $($variant => $code,)*
                    _ => ErrorCode::Internal,
                };
                Self::new(code, error)
            }
        }
    )*};
}

with_codes! {
    NoAnswer {
        NoAnswer::UnknownCards => ErrorCode::HiddenCards,
        NoAnswer::Interrupted(why) => why.into(),
    }
    NoDeal {
        NoDeal::TooRare { .. } => ErrorCode::GradeTooRare,
        NoDeal::Cancelled => ErrorCode::Cancelled,
    }
    NoFinish {
        NoFinish::CardsHidden => ErrorCode::HiddenCards,
        NoFinish::Unwinnable => ErrorCode::Unwinnable,
        NoFinish::Interrupted(why) => why.into(),
    }
    NoGrade {
        NoGrade::Unwinnable => ErrorCode::Unwinnable,
        NoGrade::Interrupted(why) => why.into(),
    }
    NoWinnableDeal {
        NoWinnableDeal::SeriesEnded => ErrorCode::SeriesEnded,
        NoWinnableDeal::Interrupted(why) => why.into(),
    }
}

/// A fault in a list has the list's code and its place. Any other has the session's words.
impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        let plain = match (error.in_text(), error.cause()) {
            (Some(in_text), _) => return in_text.clone().into(),
            (_, Cause::Refused(reason)) => Self::of_names(error.view(), *reason),
            (_, Cause::Ambiguous(moves)) => {
                Self::of_faces(error.view(), &FaceError::Ambiguous(moves.clone()))
            }
            (_, Cause::Interrupted(why)) => (*why).into(),
            _ => Self::new(ErrorCode::Internal, &error),
        };
        Self { message: error.to_string(), ..plain }
    }
}

impl From<NoGame> for Error {
    fn from(error: NoGame) -> Self {
        match error {
            NoGame::Graded(why) => why.into(),
            NoGame::Winnable(why) => why.into(),
            _ => Self::new(ErrorCode::Internal, error),
        }
    }
}
