use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;
use scorpion_bindings::{ErrorCode, FoundMove, GivenMove};
use scorpion_core::{Card, ColumnId, Move, View};

use crate::argument::{Arg, FromPython, is_integer, look_up, text};
use crate::error::{Failure, Result};
use crate::reply::{
    Object, Recipe, Reply, ToPython, call_with_text, compare_as_text, dataclass, format_as_text,
    hash_as_text,
};

/// A move, from its notation: `6H-7H` onto a card, `KS-5` to an empty column, or `deal`.
///
/// `Move(card, to)` takes a card and its target, or the number of an empty column. A card takes
/// along the cards that lie on it. It equals its `str`; `View.check` reads looser texts.
#[pyclass(name = "Move", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyMove(Move);

#[pymethods]
impl PyMove {
    #[classattr]
    #[pyo3(name = "__match_args__")]
    const MATCH_ARGS: (&str, &str, &str) = ("card", "target", "column");

    #[classattr]
    const DEAL: Self = Self(Move::Deal);

    #[classattr]
    const COUNT: usize = Move::COUNT;

    #[new]
    #[pyo3(signature = (r#move, to=None, /))]
    fn new(r#move: &Bound<'_, PyAny>, to: Option<&Bound<'_, PyAny>>) -> Result<Self> {
        match (to, r#move.cast::<Self>()) {
            (Some(to), _) if is_integer(to)? => {
                Ok(Self::to_empty(r#move.extract()?, to.extract()?))
            }
            (Some(to), _) => Ok(Self::onto_card(r#move.extract()?, to.extract()?)),
            (None, Ok(mv)) => Ok(Self(mv.get().0)),
            (None, Err(_)) if is_integer(r#move)? => {
                Err(Failure::wrong_type("a Move or str (see also Move.from_index)", r#move))
            }
            (None, Err(_)) => Ok(Self(text(r#move, "a Move or str", ErrorCode::BadText)?.parse()?)),
        }
    }

    /// The move with an `index`, which is below `Move.COUNT`.
    #[staticmethod]
    fn from_index(index: &Bound<'_, PyAny>) -> Result<Reply<Move>> {
        look_up(index, Move::from_index)?.map(Reply).ok_or_else(|| {
            let last = Move::COUNT - 1;
            Failure::new(ErrorCode::BadArgument, format_args!("a move's index is from 0 to {last}"))
        })
    }

    /// The move of a card onto another.
    #[staticmethod]
    fn onto_card(card: Arg<Card>, target: Arg<Card>) -> Self {
        Self(Move::OntoCard { card: card.0, target: target.0 })
    }

    /// The move of a card to an empty column.
    #[staticmethod]
    fn to_empty(card: Arg<Card>, column: Arg<ColumnId>) -> Self {
        Self(Move::ToEmpty { card: card.0, column: column.0 })
    }

    /// The card to pick up. The deal has none.
    #[getter]
    fn card(&self) -> Reply<Option<Card>> {
        Reply(self.0.card())
    }

    /// The card that it goes onto, if any.
    #[getter]
    fn target(&self) -> Reply<Option<Card>> {
        Reply(if let Move::OntoCard { target, .. } = self.0 { Some(target) } else { None })
    }

    /// The empty column that it goes to, if any.
    #[getter]
    fn column(&self) -> Reply<Option<ColumnId>> {
        Reply(if let Move::ToEmpty { column, .. } = self.0 { Some(column) } else { None })
    }

    /// The move's number, the same under all rules and in every release.
    ///
    /// A move onto a card that is not one rank higher has none, and raises `InputError`.
    #[getter]
    fn index(&self) -> Result<usize> {
        // Not `None`, which an array would take as a new axis.
        self.0.index().ok_or_else(|| {
            let message = format!("{} is legal under no rules, so it has no index", self.0);
            Failure::new(ErrorCode::BadArgument, message)
        })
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
        call_with_text("Move", self.0)
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyAny>) -> Object<'py> {
        format_as_text(self.0, spec)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

impl FromPython for GivenMove {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match object.cast::<PyMove>() {
            Ok(mv) => Ok(Self::Exact(mv.get().0)),
            Err(_) => Ok(text(object, "a Move or str", ErrorCode::BadText)?.parse()?),
        }
    }
}

/// The moves that a paragraph mentions. `text[found.start : found.end]` is each as it is written.
#[pyfunction]
#[pyo3(signature = (text, /))]
pub(crate) fn find_moves(text: &Bound<'_, PyAny>) -> Result<Reply<Vec<FoundMove>>> {
    Ok(Reply(scorpion_bindings::find_moves(self::text(text, "a str", ErrorCode::BadText)?, |_| 1)))
}

impl ToPython for FoundMove {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Self { mv, start, end } = self;
        dataclass(py, "FoundMove", &[("move", mv), ("start", start), ("end", end)])
    }
}

pub(crate) fn legal_moves<'py>(py: Python<'py>, view: &View) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, view.legal_moves().map(Reply))
}

/// A move that can be legal is made once and kept, so that listing moves allocates only the list.
impl ToPython for Move {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static MADE: [PyOnceLock<Py<PyMove>>; Move::COUNT] = [const { PyOnceLock::new() }; _];

        let make = || Py::new(py, PyMove(*self));
        let mv = match self.index() {
            Some(index) => MADE[index].get_or_try_init(py, make)?.clone_ref(py),
            None => make()?,
        };
        Ok(mv.into_bound(py).into_any())
    }
}
