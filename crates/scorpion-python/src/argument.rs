//! Python's objects, read as the libraries' types.

use std::fmt::Display;

use pyo3::exceptions::{PyOverflowError, PyUnicodeEncodeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDate, PyString};
use scorpion_analysis::Date;
use scorpion_bindings::{Error, ErrorCode, Place, column};
use scorpion_core::ColumnId;
use scorpion_notation::{ParseErrorKind, decode};

use crate::error::{Failure, Result};

/// A type that a caller can pass.
pub(crate) trait FromPython: Sized {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self>;
}

/// An argument of one of the libraries' types, which cannot implement `pyo3`'s trait themselves.
pub(crate) struct Arg<T>(pub(crate) T);

impl<T: FromPython> FromPyObject<'_, '_> for Arg<T> {
    type Error = Failure;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> Result<Self> {
        T::from_python(&object).map(Self)
    }
}

/// The value of an argument that may be `None`.
pub(crate) fn given<T>(argument: Option<Arg<T>>) -> Option<T> {
    argument.map(|Arg(value)| value)
}

/// The text of a `str`. `expected` names all the types that the argument may have.
///
/// Every `str` is read here, so that one with a lone surrogate gets an error with `code`, and not
/// Python's encoding error.
pub(crate) fn text<'a>(
    object: &'a Bound<'_, PyAny>,
    expected: &str,
    code: ErrorCode,
) -> Result<&'a str> {
    let text = object.cast::<PyString>().map_err(|_| Failure::wrong_type(expected, object))?;
    match text.to_str() {
        Err(error) if error.is_instance_of::<PyUnicodeEncodeError>(object.py()) => {
            let message = "the text has a lone surrogate, which is no character";
            Err(Error { place: place_of_surrogate(text)?, ..Error::new(code, message) }.into())
        }
        text => Ok(text?),
    }
}

/// Read as a text, so that a signature can show the default grade.
pub(crate) fn grade_name<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<&'a str> {
    Ok(text(object, "a Grade or str", ErrorCode::BadGrade)?)
}

/// A surrogate's bytes are not UTF-8, so the reader of files finds its line and column.
fn place_of_surrogate(text: &Bound<'_, PyString>) -> PyResult<Option<Place>> {
    let bytes = text.call_method1("encode", ("utf-8", "surrogatepass"))?.cast_into::<PyBytes>()?;
    let fault = decode(bytes.as_bytes()).err();
    Ok(fault.filter(|fault| matches!(fault.kind(), ParseErrorKind::Encoding)).map(|fault| Place {
        line: fault.line(),
        column: fault.column(),
        help: "decode the text with the encoding that it was written in".into(),
    }))
}

/// Whether an object is an `int`, or stands for one as the integers of `numpy` do.
pub(crate) fn is_integer(object: &Bound<'_, PyAny>) -> PyResult<bool> {
    object.hasattr(pyo3::intern!(object.py(), "__index__"))
}

/// What `find` makes of an integer, or `None` if it finds nothing or the integer is out of range.
pub(crate) fn look_up<T>(
    number: &Bound<'_, PyAny>,
    find: impl FnOnce(usize) -> Option<T>,
) -> PyResult<Option<T>> {
    match number.extract() {
        Ok(number) => Ok(find(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => Ok(None),
        Err(error) => Err(error),
    }
}

/// An `int` from 0 to `most`. Another gets an error with `code`, and not Python's overflow error.
pub(crate) fn whole_number<T: TryFrom<u64> + Display>(
    object: &Bound<'_, PyAny>,
    most: T,
    code: ErrorCode,
) -> Result<T> {
    let number = match object.extract::<u64>() {
        Ok(number) => T::try_from(number).ok(),
        Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => None,
        Err(error) => return Err(error.into()),
    };
    number.ok_or_else(|| Failure::new(code, format_args!("expected a number from 0 to {most}")))
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl FromPython for $number {
            fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
                whole_number(object, Self::MAX, ErrorCode::BadArgument)
            }
        }
    )*};
}

whole_numbers!(u16, u32, u64, usize);

/// Any iterable.
impl<T: FromPython> FromPython for Vec<T> {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if object.is_instance_of::<PyString>() {
            return Err(Failure::wrong_type("a list or another iterable", object));
        }
        object.try_iter()?.map(|item| T::from_python(&item?)).collect()
    }
}

impl FromPython for ColumnId {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match usize::from_python(object) {
            Err(Failure::Library(_)) => {
                Err(Failure::new(ErrorCode::BadColumn, "there is no such column"))
            }
            number => Ok(column(number?)?),
        }
    }
}

impl FromPython for Date {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if !object.is_instance_of::<PyDate>() {
            return Ok(text(object, "a date or str", ErrorCode::BadDate)?.parse()?);
        }
        let part = |name| object.getattr(name);
        Ok(Self::new(part("year")?.extract()?, part("month")?.extract()?, part("day")?.extract()?)?)
    }
}
