use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};
use scorpion_bindings::{
    self as bindings, GivenMove, PlainColumnLayout, PlainLayout, legal_mask, observation, resolve,
};
use scorpion_core::{Card, ColumnId, DealId, Events, Position, Rules, Status, View};
use scorpion_notation::Board;

use crate::argument::{Arg, FromPython, given};
use crate::error::{Failure, Result};
use crate::moves::legal_moves;
use crate::notebook;
use crate::reply::{Object, Recipe, Reply, call_with_text};
use crate::rules::or_scorpion;
use crate::text;
use crate::view::PyView;

/// Where every card is, the hidden ones too. It has no history, and never changes.
///
/// It is read from its own `str`, or from any text of a game that names every card.
#[pyclass(name = "Position", module = "scorpion_solitaire", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyPosition(pub(crate) Position);

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (text, /, rules=None))]
    fn new(text: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self(*text::read(text, rules)?.into_record()?.game().position()))
    }

    /// The start of a deal.
    #[staticmethod]
    #[pyo3(signature = (deal, rules=None))]
    fn deal(deal: Arg<DealId>, rules: Option<Arg<Rules>>) -> Self {
        Self(Position::deal(deal.0, or_scorpion(rules)))
    }

    /// The start that 52 cards give, dealt in their order.
    #[staticmethod]
    #[pyo3(signature = (cards, rules=None))]
    fn from_deck(cards: Arg<Vec<Card>>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self(*bindings::game_from_deck(&cards.0, or_scorpion(rules))?.start()))
    }

    /// A view with an order of its hidden cards: each column's, then the reserve's.
    #[staticmethod]
    fn from_view(view: Arg<View>, hidden: Arg<Vec<Card>>) -> Result<Self> {
        Ok(Self(*bindings::game_from_view(&view.0, &hidden.0)?.start()))
    }

    /// Turns up the exposed cards and clears the finished runs of a table that you laid out.
    ///
    /// Each column is a pair of its face-down and its face-up cards. Absent cards count as cleared.
    #[staticmethod]
    #[pyo3(signature = (columns, reserve=None, rules=None))]
    fn settle(
        columns: Arg<Vec<PlainColumnLayout>>,
        reserve: Option<Arg<Vec<Card>>>,
        rules: Option<Arg<Rules>>,
    ) -> Result<(Self, Reply<Events>)> {
        let (rules, reserve) = (or_scorpion(rules), given(reserve).unwrap_or_default());
        let (position, events) =
            bindings::settle(PlainLayout { rules, columns: columns.0, reserve })?;
        Ok((Self(position), Reply(events)))
    }

    /// What the player sees.
    #[getter]
    fn view(&self) -> PyView {
        PyView(*self.0.view())
    }

    /// Short for `view.rules`.
    #[getter]
    fn rules(&self) -> Reply<Rules> {
        Reply(self.0.rules())
    }

    /// Short for `view.status`.
    #[getter]
    fn status(&self) -> Reply<Status> {
        Reply(self.0.status())
    }

    /// Short for `view.score`.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// Short for `view.legal_moves()`.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        legal_moves(py, self.0.view())
    }

    /// Short for `view.is_legal(move)`.
    fn is_legal(&self, r#move: Arg<GivenMove>) -> bool {
        resolve(self.0.view(), r#move.0).is_ok()
    }

    /// Short for `view.legal_mask()`.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &legal_mask(self.0.view()))
    }

    /// Short for `view.observation()`.
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &observation(self.0.view()))
    }

    /// The position after a move or its text. Raises `IllegalMoveError` if it breaks a rule.
    fn after(&self, r#move: Arg<GivenMove>) -> Result<Self> {
        Ok(Self(bindings::after(&self.0, r#move.0)?))
    }

    /// The face-down cards of a column, from the deepest.
    fn peek_face_down(&self, column: Arg<ColumnId>) -> Reply<&[Card]> {
        Reply(self.0.peek_face_down(column.0))
    }

    /// The cards of the reserve, in the order that they are dealt.
    fn peek_reserve(&self) -> Reply<&[Card]> {
        Reply(self.0.peek_reserve())
    }

    /// The position as a board, with a line for each column. It shows the hidden cards.
    fn to_board(&self) -> String {
        Board::from(self.0).to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        call_with_text("Position", self.0)
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, *self.0.view())
    }

    /// A notebook stores this text beside the picture. The `repr` would name the hidden cards.
    #[pyo3(signature = (printer, _cycle, /))]
    fn _repr_pretty_<'py>(&self, printer: &Bound<'py, PyAny>, _cycle: bool) -> Object<'py> {
        printer.call_method1("text", (format!("<Position {}>", self.0.view()),))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

impl FromPython for PlainColumnLayout {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let [face_down, face_up] = Vec::<Vec<Card>>::from_python(object)?
            .try_into()
            .map_err(|_| Failure::wrong_type("a pair of face-down and face-up cards", object))?;
        Ok(Self { face_down, face_up })
    }
}
