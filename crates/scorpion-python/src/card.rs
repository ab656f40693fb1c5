use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::sync::PyOnceLock;
use scorpion_bindings::ErrorCode;
use scorpion_core::{Card, CardSet, Color, Rank, Suit};

use crate::argument::{Arg, FromPython, is_integer, look_up, text};
use crate::error::{Failure, Result};
use crate::reply::{
    Object, Recipe, Reply, ToPython, call_with_text, compare_as_text, format_as_text, hash_as_text,
};

/// One of the 52 cards, from a text such as `TH` or `10♥`, or as `Card(rank, suit)`.
///
/// It equals its `str`. Cards sort by suit, then by rank, and `Card.ALL` has them all in that order.
#[pyclass(name = "Card", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyCard(Card);

#[pymethods]
impl PyCard {
    #[classattr]
    #[pyo3(name = "__match_args__")]
    const MATCH_ARGS: (&str, &str) = ("rank", "suit");

    #[classattr]
    #[pyo3(name = "ALL")]
    fn all() -> Reply<Vec<Card>> {
        Reply(CardSet::ALL.iter().collect())
    }

    // No one signature has both `Card(text)` and `Card(rank, suit)`.
    #[new]
    #[pyo3(signature = (rank, suit=None), text_signature = "(*args, **kwargs)")]
    fn new(rank: &Bound<'_, PyAny>, suit: Option<Arg<Suit>>) -> Result<Self> {
        match suit {
            Some(suit) => Ok(Self(Card::new(Rank::from_python(rank)?, suit.0))),
            None if is_integer(rank)? => Err(Failure::wrong_type(
                "a Card, str, or rank and suit (see also Card.from_index)",
                rank,
            )),
            None => Card::from_python(rank).map(Self),
        }
    }

    /// The card with an `index`, from 0 to 51.
    #[staticmethod]
    fn from_index(index: &Bound<'_, PyAny>) -> Result<Reply<Card>> {
        let card = look_up(index, Card::from_index)?.map(Reply);
        card.ok_or_else(|| Failure::new(ErrorCode::BadCard, "a card's index is from 0 to 51"))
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

    fn __richcmp__<'py>(&self, other: &Bound<'py, PyAny>, op: CompareOp) -> Object<'py> {
        match other.cast::<Self>() {
            Ok(peer) => op.matches(self.0.cmp(&peer.get().0)).to_python(other.py()),
            Err(_) => compare_as_text(self.0, other, op),
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        hash_as_text(py, self.0)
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

impl FromPython for Rank {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if !is_integer(object)? {
            let text = text(object, "a Rank, int or str", ErrorCode::BadCard)?;
            let is_named = |rank: &Self| format!("{rank:?}").eq_ignore_ascii_case(text);
            return Ok(text
                .parse()
                .or_else(|error| Self::ALL.into_iter().find(is_named).ok_or(error))?);
        }
        look_up(object, |number| Self::from_number(number.try_into().ok()?))?
            .ok_or_else(|| Failure::new(ErrorCode::BadCard, "a rank's number is from 1 to 13"))
    }
}

impl FromPython for Suit {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let text = text(object, "a Suit or str", ErrorCode::BadCard)?;
        let is_named = |suit: &Self| suit.name().eq_ignore_ascii_case(text);
        Ok(text.parse().or_else(|error| Self::ALL.into_iter().find(is_named).ok_or(error))?)
    }
}

impl ToPython for Card {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static MADE: [PyOnceLock<Py<PyCard>>; 52] = [const { PyOnceLock::new() }; _];
        let card = MADE[self.index()].get_or_try_init(py, || Py::new(py, PyCard(*self)))?;
        Ok(card.bind(py).clone().into_any())
    }
}
