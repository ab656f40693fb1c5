use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use scorpion_bindings::ErrorCode;
use scorpion_core::{Card, Color, Rank, Suit};

use crate::argument::{Arg, FromPython, text};
use crate::error::Result;
use crate::reply::{Object, Recipe, Reply, ToPython, call_with_text, format_as_text};

/// One of the 52 cards, from a text such as `TH` or `10♥`. Cards sort by suit, then by rank.
#[pyclass(name = "Card", module = "scorpion_solitaire", frozen, eq, ord, hash)]
#[derive(PartialEq, Eq, PartialOrd, Hash)]
pub(crate) struct PyCard(Card);

#[pymethods]
impl PyCard {
    #[classattr]
    #[pyo3(name = "__match_args__")]
    const MATCH_ARGS: (&str, &str) = ("rank", "suit");

    #[new]
    #[pyo3(signature = (card, /))]
    fn new(card: Arg<Card>) -> Self {
        Self(card.0)
    }

    /// The rank, which is a number from 1 to 13 too.
    #[getter]
    fn rank(&self) -> Reply<Rank> {
        Reply(self.0.rank())
    }

    /// The suit.
    #[getter]
    fn suit(&self) -> Reply<Suit> {
        Reply(self.0.suit())
    }

    /// The colour of the suit.
    #[getter]
    fn color(&self) -> Reply<Color> {
        Reply(self.0.color())
    }

    /// The card's place in the sorted deck, from 0 to 51.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        call_with_text("Card", self.0)
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyAny>) -> Object<'py> {
        format_as_text(self.0, spec)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

impl FromPython for Card {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match object.cast::<PyCard>() {
            Ok(card) => Ok(card.get().0),
            Err(_) => Ok(text(object, "a Card or str", ErrorCode::BadCard)?.parse()?),
        }
    }
}

impl ToPython for Card {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static MADE: [PyOnceLock<Py<PyCard>>; 52] = [const { PyOnceLock::new() }; _];
        let card = MADE[self.index()].get_or_try_init(py, || Py::new(py, PyCard(*self)))?;
        Ok(card.bind(py).clone().into_any())
    }
}
