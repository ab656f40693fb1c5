use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use scorpion_bindings::{EventKind, PlainFace, apply_knowing, face_of, knowledge_in};
use scorpion_core::{Card, CardSet, ColumnId, Knowledge, Rules};
use scorpion_notation::{Board, Document};

use crate::argument::Arg;
use crate::error::Result;
use crate::notebook;
use crate::reply::{Object, Recipe, Reply, ToPython, call_with_text};
use crate::text;
use crate::view::PyView;

/// What the player knows: a view, and those of its hidden cards that they have seen.
///
/// It never changes. It is made from a view, which knows none, or read from its own `str` or a
/// record. Every card that a position or a board names is known, even if it has no `XX`.
#[pyclass(name = "Knowledge", module = "scorpion_solitaire", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyKnowledge(pub(crate) Knowledge);

#[pymethods]
impl PyKnowledge {
    #[new]
    #[pyo3(signature = (source, /, rules=None))]
    fn new(source: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self(knowledge_in(&read_known(source, rules)?)))
    }

    /// What the player sees now.
    #[getter]
    fn view(&self) -> PyView {
        PyView(*self.0.view())
    }

    /// The reserve, in the order that it is dealt, with None for an unknown card.
    #[getter]
    fn reserve(&self) -> Reply<&[Option<Card>]> {
        Reply(self.0.reserve())
    }

    /// The hidden cards whose places are not known.
    #[getter]
    fn unknown_cards(&self) -> Reply<CardSet> {
        Reply(self.0.unknown_cards())
    }

    /// The face-down cards of a column, from the deepest, with None for an unknown one.
    fn face_down(&self, column: Arg<ColumnId>) -> Reply<&[Option<Card>]> {
        Reply(self.0.face_down(column.0))
    }

    /// A card as it is drawn, and what tells it from the twins whose places are known.
    fn face_of(&self, card: Arg<Card>) -> Reply<PlainFace> {
        Reply(face_of(self.0, card.0))
    }

    /// As `View.apply`, and remembers the cards that an undo or `undo_all` hides again.
    fn apply(&self, events: Arg<Vec<EventKind>>) -> Result<Self> {
        Ok(Self(apply_knowing(&self.0, &events.0)?))
    }

    /// The knowledge as a board, with a line for each column and `XX` for each unknown card.
    fn to_board(&self) -> String {
        Board::from(self.0).to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        call_with_text("Knowledge", self.0)
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

/// Reads a text. Knowledge or a view stands for its own, so that `rules` are checked against it.
pub(crate) fn read_known(source: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Document> {
    if source.is_instance_of::<PyKnowledge>() || source.is_instance_of::<PyView>() {
        return text::read(source.str()?.as_any(), rules);
    }
    text::read(source, rules)
}

impl ToPython for Knowledge {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        PyKnowledge(*self).into_bound_py_any(py)
    }
}
