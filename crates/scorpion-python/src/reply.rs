//! The libraries' types, made into Python's objects.

use std::fmt::Display;

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDate, PyDict, PyFrozenSet, PyString, PyTuple};
use scorpion_analysis::{Blame, Date, Grade, Mark};
use scorpion_bindings::{ErrorCode, PlainVerdict};
use scorpion_core::{BuildRule, CardSet, Color, ColumnId, Rank, Status, Suit};
use scorpion_solitaire::Standing;
use scorpion_solver::Interruption;
use serde::Serialize;

pub(crate) type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A type that a caller can get.
pub(crate) trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py>;
}

/// A result of one of the libraries' types, which cannot implement `pyo3`'s trait themselves.
pub(crate) struct Reply<T>(pub(crate) T);

impl<'py, T: ToPython> IntoPyObject<'py> for Reply<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> Object<'py> {
        self.0.to_python(py)
    }
}

/// One of the package's public classes.
pub(crate) fn class<'py>(py: Python<'py>, name: &str) -> Object<'py> {
    static PACKAGE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let import = || py.import("scorpion_solitaire").map(Bound::unbind);
    PACKAGE.get_or_try_init(py, import)?.bind(py).getattr(name)
}

/// The fields of a dataclass, by name.
pub(crate) type Fields<'a> = &'a [(&'a str, &'a dyn ToPython)];

/// An instance of one of the package's dataclasses.
pub(crate) fn dataclass<'py>(py: Python<'py>, name: &str, fields: Fields<'_>) -> Object<'py> {
    let keywords = PyDict::new(py);
    for (field, value) in fields {
        keywords.set_item(field, value.to_python(py)?)?;
    }
    class(py, name)?.call((), Some(&keywords))
}

/// The `repr` of a value that its class makes from its text.
pub(crate) fn call_with_text(class: &str, text: impl Display) -> String {
    format!("{class}('{text}')")
}

/// The `format` of a value that pads and aligns as its text does.
pub(crate) fn format_as_text<'py>(text: impl Display, spec: &Bound<'py, PyAny>) -> Object<'py> {
    PyString::new(spec.py(), &text.to_string()).call_method1("__format__", (spec,))
}

/// Makes a value equal whatever its text equals, which keeps equality transitive. It lends no order.
pub(crate) fn compare_as_text<'py>(
    text: impl Display,
    other: &Bound<'py, PyAny>,
    op: CompareOp,
) -> Object<'py> {
    let py = other.py();
    match op {
        CompareOp::Eq | CompareOp::Ne => {
            PyString::new(py, &text.to_string()).rich_compare(other, op)
        }
        _ => Ok(py.NotImplemented().into_bound(py)),
    }
}

/// The hash of a value that equals its text.
pub(crate) fn hash_as_text(py: Python<'_>, text: impl Display) -> PyResult<isize> {
    PyString::new(py, &text.to_string()).hash()
}

/// What `copy` and `pickle` keep of an object: what to call, and the text to call it with.
pub(crate) type Recipe<'py> = (Bound<'py, PyAny>, (String,));

macro_rules! as_pyo3_does {
    ($($plain:ty),*) => {$(
        impl ToPython for $plain {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                self.into_bound_py_any(py)
            }
        }
    )*};
}

as_pyo3_does!(bool, u8, u32, u64, usize, f64, String);

impl ToPython for Py<PyAny> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(self.bind(py).clone())
    }
}

/// Each is the member of a Python enum whose value is the type's serialized word.
macro_rules! as_enum_members {
    ($($word:ty => $class:literal,)*) => {$(
        impl ToPython for $word {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                // A look-up in this is much quicker than a call of the class.
                static MEMBERS: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
                let members = MEMBERS.get_or_try_init(py, || members(py, $class))?;
                members.bind(py).as_any().get_item(word(py, self)?)
            }
        }
    )*};
}

as_enum_members! {
    Blame => "Blame",
    BuildRule => "BuildRule",
    Color => "Color",
    ErrorCode => "ErrorCode",
    Grade => "Grade",
    Interruption => "Interruption",
    Mark => "Mark",
    PlainVerdict => "Verdict",
    Standing => "Standing",
    Suit => "Suit",
}

fn members(py: Python<'_>, name: &str) -> PyResult<Py<PyDict>> {
    let members = PyDict::new(py);
    for member in class(py, name)?.try_iter()? {
        let member = member?;
        members.set_item(member.getattr("value")?, member)?;
    }
    Ok(members.unbind())
}

/// An enum's serialized word.
pub(crate) fn word<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyString>> {
    match serde_json::to_value(value) {
        Ok(serde_json::Value::String(word)) => Ok(PyString::intern(py, &word)),
        _ => Err(PyValueError::new_err("an enum's member is not one word")),
    }
}

/// Each member is kept, as a playout asks for the status after every move.
impl ToPython for Status {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static MEMBERS: [PyOnceLock<Py<PyAny>>; 3] = [const { PyOnceLock::new() }; _];
        let find = || class(py, "Status")?.call1((word(py, self)?,)).map(Bound::unbind);
        MEMBERS[*self as usize].get_or_try_init(py, find)?.to_python(py)
    }
}

impl ToPython for Rank {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        class(py, "Rank")?.call1((self.number(),))
    }
}

impl ToPython for Date {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyDate::new(py, self.year().into(), self.month(), self.day())?.into_any())
    }
}

impl ToPython for ColumnId {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.number().to_python(py)
    }
}

impl ToPython for CardSet {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyFrozenSet::new(py, self.iter().map(Reply))?.into_any())
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.as_ref().map(Reply).into_bound_py_any(py)
    }
}

/// A tuple, so that what holds it stays immutable.
impl<T: ToPython> ToPython for [T] {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyTuple::new(py, self.iter().map(Reply))?.into_any())
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.as_slice().to_python(py)
    }
}

impl<T: ToPython + ?Sized> ToPython for &T {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        (**self).to_python(py)
    }
}
