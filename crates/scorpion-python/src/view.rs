use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};
use scorpion_bindings::{
    ErrorCode, EventKind, GivenMove, OBSERVATION_SIZE, PlainFace, apply, drop_on, face_of, is_idle,
    legal_mask, observation, preview, resolve, resolve_by_faces, tap,
};
use scorpion_core::{
    Card, CardSet, Column, ColumnId, Events, Location, Move, Rules, Status, Suit, View,
};
use scorpion_notation::Board;

use crate::argument::{self, Arg};
use crate::error::Result;
use crate::moves::legal_moves;
use crate::notebook;
use crate::reply::{Object, Recipe, Reply, ToPython, call_with_text, dataclass};
use crate::text;

/// What the player sees. It holds no face-down or reserve card, and never changes.
///
/// It is read from its own `str`, or from any text that `Game.from_record` takes.
#[pyclass(name = "View", module = "scorpion_solitaire", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyView(pub(crate) View);

#[pymethods]
impl PyView {
    #[classattr]
    const OBSERVATION_SIZE: usize = OBSERVATION_SIZE;

    #[new]
    #[pyo3(signature = (text, /, rules=None))]
    fn new(text: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self(text::read(text, rules)?.view()))
    }

    /// The rules of the game.
    #[getter]
    fn rules(&self) -> Reply<Rules> {
        Reply(self.0.rules())
    }

    /// Whether the game is over.
    #[getter]
    fn status(&self) -> Reply<Status> {
        Reply(self.0.status())
    }

    /// From 0 to 100 for a win.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// The columns, from the left.
    #[getter]
    fn columns(&self) -> Reply<Vec<Column<'_>>> {
        Reply(self.0.columns().collect())
    }

    /// How many cards the reserve has.
    #[getter]
    fn reserve(&self) -> usize {
        self.0.reserve_len()
    }

    /// The runs that have left the table, each by the suit of its King.
    #[getter]
    fn cleared_suits(&self) -> Reply<Vec<Suit>> {
        Reply(self.0.cleared_suits().collect())
    }

    /// The cards that have left the table.
    #[getter]
    fn cleared_cards(&self) -> Reply<CardSet> {
        Reply(self.0.cleared_cards())
    }

    /// The cards that are face up in the columns.
    #[getter]
    fn face_up_cards(&self) -> Reply<CardSet> {
        Reply(self.0.face_up_cards())
    }

    /// The cards that are face down or in the reserve.
    #[getter]
    fn hidden_cards(&self) -> Reply<CardSet> {
        Reply(self.0.hidden_cards())
    }

    /// The cards that lie on a face-up card that they fit.
    #[getter]
    fn built_cards(&self) -> Reply<CardSet> {
        Reply(self.0.built_cards())
    }

    /// The cards that have a legal move.
    #[getter]
    fn movable_cards(&self) -> Reply<CardSet> {
        Reply(self.0.movable_cards())
    }

    /// The column with a number, from 1.
    fn column(&self, number: Arg<ColumnId>) -> Reply<Column<'_>> {
        Reply(self.0.column(number.0))
    }

    /// Where a card lies, or None if it is hidden or cleared.
    fn locate(&self, card: Arg<Card>) -> Reply<Location> {
        Reply(self.0.locate(card.0))
    }

    /// Every legal move, in a new list.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        legal_moves(py, &self.0)
    }

    /// A byte for each move's `index`: 1 if the move is legal, and else 0.
    ///
    /// `numpy.frombuffer(mask, bool)` makes it an array.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &legal_mask(&self.0))
    }

    /// All of the view but its rules, in 112 bytes that `numpy.asarray` takes.
    ///
    /// With `i` a card's `index`, byte `i` is its column, or 0 if it is hidden, or 8 if it is
    /// cleared. Byte `52 + i` counts the cards under it, if it is face up. Bytes 104 to 110 count
    /// each column's face-down cards, and byte 111 the cards of the reserve.
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &observation(&self.0))
    }

    /// The columns that a card can move to.
    fn destinations(&self, card: Arg<Card>) -> Reply<Vec<ColumnId>> {
        Reply(self.0.destinations(card.0).collect())
    }

    /// The move for a tapped card. Raises `IllegalMoveError` if it has none.
    fn tap(&self, card: Arg<Card>) -> Result<Reply<Move>> {
        Ok(Reply(tap(&self.0, card.0)?))
    }

    /// The move for a card dropped on a column. Raises `IllegalMoveError` if it has none.
    fn drop(&self, card: Arg<Card>, column: Arg<ColumnId>) -> Result<Reply<Move>> {
        Ok(Reply(drop_on(&self.0, card.0, column.0)?))
    }

    /// The legal move that a move or a text means. Raises `IllegalMoveError` if there is none.
    ///
    /// A text may be loose: `6h on 7h`, a drop such as `6H-3`, or a tap such as `6H`.
    fn check(&self, r#move: Arg<GivenMove>) -> Result<Reply<Move>> {
        Ok(Reply(resolve(&self.0, r#move.0)?))
    }

    /// The legal move that a player means who types cards as they are drawn.
    ///
    /// If several match, it raises `IllegalMoveError`, whose `fault.choices` lists them.
    fn resolve_by_faces(&self, text: &Bound<'_, PyAny>) -> Result<Reply<Move>> {
        Ok(Reply(resolve_by_faces(&self.0, argument::text(text, "a str", ErrorCode::BadText)?)?))
    }

    /// A card as it is drawn, and what tells it from its face-up twins.
    fn face_of(&self, card: Arg<Card>) -> Reply<PlainFace> {
        Reply(face_of(self.0, card.0))
    }

    /// Whether a move is legal. A text that is no move at all raises `ParseError`.
    fn is_legal(&self, r#move: Arg<GivenMove>) -> bool {
        resolve(&self.0, r#move.0).is_ok()
    }

    /// Whether a legal move only takes a whole column to an empty one.
    fn is_idle(&self, r#move: Arg<GivenMove>) -> Result<bool> {
        Ok(is_idle(&self.0, r#move.0)?)
    }

    /// Whether the game is lost, or its cards can only be shifted back and forth.
    fn is_stuck(&self, py: Python<'_>) -> bool {
        py.detach(|| self.0.is_stuck())
    }

    /// The events of a move, up to the first that would show a hidden card.
    fn preview(&self, r#move: Arg<GivenMove>) -> Result<Reply<Events>> {
        Ok(Reply(preview(&self.0, r#move.0)?))
    }

    /// The view after the events of one or more whole moves, undos or redos.
    fn apply(&self, events: Arg<Vec<EventKind>>) -> Result<Self> {
        Ok(Self(apply(&self.0, &events.0)?))
    }

    /// The view as a board, with a line for each column.
    fn to_board(&self) -> String {
        Board::from(self.0).to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        call_with_text("View", self.0)
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

impl ToPython for Column<'_> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (number, face_down, face_up) = (&self.id(), &self.face_down(), &self.face_up());
        dataclass(
            py,
            "Column",
            &[("number", number), ("face_down", face_down), ("face_up", face_up)],
        )
    }
}

impl ToPython for Location {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        match self {
            Self::FaceUp { column, row } => {
                dataclass(py, "Location", &[("column", column), ("row", row)])
            }
            _ => Ok(py.None().into_bound(py)),
        }
    }
}
