//! What a game on another table does that other games do not.

use pyo3::prelude::*;
use scorpion_bindings::GivenMove;
use scorpion_core::{Card, Events, Rules};

use crate::argument::{Arg, given};
use crate::error::Result;
use crate::game::{PyFollowedGame, PyGame};
use crate::knowledge::read_known;
use crate::notebook;
use crate::reply::{Object, Recipe, Reply};

#[pymethods]
impl PyFollowedGame {
    #[new]
    #[pyo3(signature = (source, /, rules=None))]
    fn new(
        source: &Bound<'_, PyAny>,
        rules: Option<Arg<Rules>>,
    ) -> Result<PyClassInitializer<Self>> {
        Ok(Self::holding(read_known(source, rules)?.into_followed().into()))
    }

    /// The whole game, to solve or review. None while two or more cards are unknown.
    fn to_game(slf: PyRef<'_, Self>) -> Option<PyGame> {
        slf.as_super().0.lock().followed()?.to_game().map(PyGame::holding)
    }

    /// Plays a move, and returns what happened.
    ///
    /// The unknown cards that it shows are named in the order of its events, in its text
    /// (`deal=QH4D8D`) or in `shown`. A `ShowError` has the column of the next one to ask for.
    #[pyo3(signature = (r#move, shown=None))]
    fn play(
        slf: PyRef<'_, Self>,
        r#move: Arg<GivenMove>,
        shown: Option<Arg<Vec<Card>>>,
    ) -> Result<Reply<Events>> {
        let shown = given(shown).unwrap_or_default();
        Ok(Reply(slf.as_super().0.play(slf.py(), |it| r#move.0.play(it, &shown))?.events))
    }

    /// Makes a hidden card and those drawn like it unknown, and tells whether any was known.
    ///
    /// If so, the undone moves are dropped. To correct a wrong name, undo its move first.
    fn forget(slf: PyRef<'_, Self>, card: Arg<Card>) -> bool {
        slf.as_super().0.lock().session.forget(card.0)
    }

    fn _repr_html_(slf: PyRef<'_, Self>) -> Object<'_> {
        notebook::draw(slf.py(), slf.as_super().knowledge().0)
    }

    fn __reduce__(slf: PyRef<'_, Self>) -> Recipe<'_> {
        (slf.py().get_type::<Self>().into_any(), (slf.as_super().to_record(),))
    }
}
