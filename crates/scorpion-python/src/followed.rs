use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use scorpion_bindings::{GivenMove, play_followed};
use scorpion_core::{Card, Event, Events, Move, Rules};
use scorpion_notation::FollowedRecord;

use crate::argument::{Arg, given};
use crate::error::Result;
use crate::game::PyGame;
use crate::knowledge::{PyKnowledge, read_known};
use crate::notebook;
use crate::reply::{Object, Recipe, Reply};

/// A game on another table, whose hidden cards are learnt as its moves show them.
///
/// It starts from what is known, or is read from a board or its own record. A call that raises
/// leaves it as it was.
#[pyclass(name = "FollowedGame", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyFollowedGame(Mutex<FollowedRecord>);

impl PyFollowedGame {
    /// No Python code may run under this lock: it could hand the GIL to a thread that waits here.
    fn record(&self) -> MutexGuard<'_, FollowedRecord> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PyFollowedGame {
    #[new]
    #[pyo3(signature = (source, /, rules=None))]
    fn new(source: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self(Mutex::new(read_known(source, rules)?.into_followed())))
    }

    /// The game as a text to store.
    fn to_record(&self) -> String {
        self.record().to_string()
    }

    /// The whole game, to solve or review. None while two or more cards are unknown.
    fn to_game(&self) -> Option<PyGame> {
        self.record().game().to_game().map(PyGame::holding)
    }

    /// What is known now, to draw and to give to the hints.
    #[getter]
    fn knowledge(&self) -> PyKnowledge {
        PyKnowledge(*self.record().game().knowledge())
    }

    /// The moves played, from the first.
    #[getter]
    fn moves(&self) -> Reply<Vec<Move>> {
        Reply(self.record().game().moves().into())
    }

    /// The moves that `redo` would play, in that order.
    #[getter]
    fn undone(&self) -> Reply<Vec<Move>> {
        Reply(self.record().game().undone().into())
    }

    /// Plays a move, and returns what happened.
    ///
    /// The unknown cards that it shows are named in the order of its events, in its text
    /// (`deal=QH4D8D`) or in `shown`. A `ShowError` has the column of the next one to ask for.
    #[pyo3(signature = (r#move, shown=None))]
    fn play(&self, r#move: Arg<GivenMove>, shown: Option<Arg<Vec<Card>>>) -> Result<Reply<Events>> {
        let shown = given(shown).unwrap_or_default();
        Ok(Reply(play_followed(self.record().game_mut(), r#move.0, &shown)?))
    }

    /// Takes the last move back, if there is one, and still knows the cards that it showed.
    fn undo(&self) -> Reply<Vec<Event>> {
        Reply(self.record().game_mut().undo().into_iter().flatten().collect())
    }

    /// Plays the last undone move again, if there is one, and returns its events.
    fn redo(&self) -> Reply<Vec<Event>> {
        Reply(self.record().game_mut().redo().into_iter().flatten().collect())
    }

    /// Undoes every move. They can be redone until another is played.
    fn restart(&self) {
        self.record().game_mut().restart();
    }

    /// Makes a hidden card unknown, and tells whether it was known.
    ///
    /// If so, the undone moves are dropped. To correct a wrong name, undo its move first.
    fn forget(&self, card: Arg<Card>) -> bool {
        self.record().game_mut().forget(card.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        // One lock at a time: the two may be the same game.
        let own = self.record().clone();
        own == *other.record()
    }

    fn __repr__(&self) -> String {
        let record = self.record();
        let (game, view) = (record.game(), record.game().view());
        format!("<FollowedGame {}, move {}, {}>", view.rules(), game.moves().len(), view.status())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, self.knowledge().0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.to_record(),))
    }
}
