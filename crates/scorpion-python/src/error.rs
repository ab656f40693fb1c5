//! Failures, raised as the package's exceptions.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use scorpion_bindings::{Error, ErrorCode};

use crate::reply::{ToPython, class};

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// Lets `?` take the errors of both the libraries and Python.
pub(crate) enum Failure {
    Library(Error),
    Python(PyErr),
}

impl Failure {
    pub(crate) fn new(code: ErrorCode, message: impl std::fmt::Display) -> Self {
        Self::Library(Error::new(code, message))
    }

    pub(crate) fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> Self {
        Self::Python(match found.get_type().name() {
            Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
            Err(error) => error,
        })
    }
}

/// A blanket `From` for all that an [`Error`] is made from would clash with the one for [`PyErr`].
macro_rules! from_library_errors {
    ($($error:ty,)*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::Library(error.into())
            }
        }
    )*};
}

from_library_errors! {
    Error,
    scorpion_analysis::DateError,
    scorpion_analysis::NoDeal,
    scorpion_analysis::ParseGradeError,
    scorpion_core::DealIdError,
    scorpion_core::DealRangeError,
    scorpion_core::LayoutError,
    scorpion_core::ParseCardError,
    scorpion_core::ParseMoveError,
    scorpion_core::ParseRulesError,
    scorpion_notation::ExtraError,
    scorpion_notation::ParseError,
    scorpion_solitaire::NoAnswer,
    scorpion_solitaire::NoGame,
    scorpion_solitaire::OtherTable,
    scorpion_solver::Interruption,
    scorpion_solver::NoWinnableDeal,
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Library(error) => {
                Python::attach(|py| exception(py, error).map_or_else(|e| e, Self::from_value))
            }
        }
    }
}

fn exception(py: Python<'_>, error: Error) -> PyResult<Bound<'_, PyAny>> {
    let (fault, parts) = (error.fault.as_deref().to_python(py)?, error.parts.to_python(py)?);
    let exception = bare_exception(py, error)?;
    exception.setattr("fault", fault)?;
    exception.setattr("parts", parts)?;
    Ok(exception)
}

fn bare_exception(py: Python<'_>, error: Error) -> PyResult<Bound<'_, PyAny>> {
    let Error { code, message, place, column, .. } = error;
    let member = code.to_python(py)?;
    if let Some(place) = place {
        let arguments = (member, message, place.line, place.column, place.help);
        return class(py, "ParseError")?.call1(arguments);
    }
    if matches!(code, ErrorCode::UnnamedCard | ErrorCode::CannotBeThere | ErrorCode::NotShown) {
        return class(py, "ShowError")?.call1((member, message, column.to_python(py)?));
    }
    let name = match code.number() {
        ..100 => "IllegalMoveError",
        100..200 => "InputError",
        200..300 => "SearchError",
        _ => "ScorpionError",
    };
    class(py, name)?.call1((member, message))
}
