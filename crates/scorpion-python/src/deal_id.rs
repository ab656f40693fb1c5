use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyInt, PyString};
use scorpion_bindings::ErrorCode;
use scorpion_core::{Card, DealId};

use crate::argument::{Arg, FromPython, is_integer, text, whole_number};
use crate::error::{Failure, Result};
use crate::reply::{
    Object, Recipe, Reply, ToPython, call_with_text, compare_as_text, format_as_text, hash_as_text,
};

/// The name of a deal: a number, or a text such as `pysol:123`. It always gives the same cards.
///
/// A deal that is only a number equals that number, and `int` takes it. Any other equals its `str`.
/// Adding a number gives a later deal of the same series.
#[pyclass(name = "DealId", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyDealId(DealId);

#[pymethods]
impl PyDealId {
    #[new]
    #[pyo3(signature = (deal, /))]
    fn new(deal: Arg<DealId>) -> Self {
        Self(deal.0)
    }

    /// The deal's number in its series.
    #[getter]
    fn number(&self) -> u128 {
        self.0.number()
    }

    /// The 52 cards, in the order that they are dealt.
    fn deck(&self) -> Reply<Vec<Card>> {
        Reply(self.0.deck().cards().into())
    }

    fn __add__(&self, deals: &Bound<'_, PyInt>) -> Result<Self> {
        let later = self.0.checked_add(u64::from_python(deals)?);
        later.map(Self).ok_or_else(|| Failure::new(ErrorCode::BadDealId, "the series ends sooner"))
    }

    fn __radd__(&self, deals: &Bound<'_, PyInt>) -> Result<Self> {
        self.__add__(deals)
    }

    fn __int__(&self) -> Result<u64> {
        plain_number(self.0).ok_or_else(|| {
            let message =
                format!("{} is more than a number; its `number` names another deal", self.0);
            Failure::new(ErrorCode::BadDealId, message)
        })
    }

    fn __richcmp__<'py>(&self, other: &Bound<'py, PyAny>, op: CompareOp) -> Object<'py> {
        match (other.cast::<Self>(), plain_number(self.0)) {
            (Ok(peer), _) => op.matches(self.0.cmp(&peer.get().0)).to_python(other.py()),
            (_, Some(number)) => number.to_python(other.py())?.rich_compare(other, op),
            _ => compare_as_text(self.0, other, op),
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        match plain_number(self.0) {
            Some(number) => number.to_python(py)?.hash(),
            None => hash_as_text(py, self.0),
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        match plain_number(self.0) {
            Some(number) => format!("DealId({number})"),
            None => call_with_text("DealId", self.0),
        }
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyAny>) -> Object<'py> {
        format_as_text(self.0, spec)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

/// The number that names the same deal, if there is one.
pub(crate) fn plain_number(id: DealId) -> Option<u64> {
    id.number().try_into().ok().filter(|&number| DealId::new(number) == id)
}

impl FromPython for DealId {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if let Ok(id) = object.cast::<PyDealId>() {
            return Ok(id.get().0);
        }
        if object.is_instance_of::<PyString>() {
            return Ok(text(object, "a str", ErrorCode::BadDealId)?.parse()?);
        }
        if !is_integer(object)? {
            return Err(Failure::wrong_type("a DealId, int or str", object));
        }
        whole_number(object, u64::MAX, ErrorCode::BadDealId).map(Self::new)
    }
}

impl ToPython for DealId {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        PyDealId(*self).into_bound_py_any(py)
    }
}
