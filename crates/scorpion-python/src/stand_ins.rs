//! What may be passed in the place of a view, of knowledge or of a position.

use pyo3::prelude::*;
use scorpion_core::{Knowledge, Position, View};

use crate::argument::FromPython;
use crate::error::{Failure, Result};
use crate::game::PyGame;
use crate::knowledge::PyKnowledge;
use crate::position::PyPosition;
use crate::view::PyView;

impl FromPython for View {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if let Ok(view) = object.cast::<PyView>() {
            Ok(view.get().0)
        } else if let Ok(position) = object.cast::<PyPosition>() {
            Ok(*position.get().0.view())
        } else if let Ok(game) = object.cast::<PyGame>() {
            Ok(game.get().view().0)
        } else if let Ok(knowledge) = object.cast::<PyKnowledge>() {
            Ok(*knowledge.get().0.view())
        } else {
            Err(Failure::wrong_type("a View, Position or Game", object))
        }
    }
}

/// A position stands for its view, and a game for what its player has seen.
impl FromPython for Knowledge {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match (object.cast::<PyKnowledge>(), object.cast::<PyGame>()) {
            (Ok(knowledge), _) => Ok(knowledge.get().0),
            (_, Ok(game)) => Ok(game.get().knowledge().0),
            _ => View::from_python(object).map(Self::from),
        }
    }
}

impl FromPython for Position {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if let Ok(position) = object.cast::<PyPosition>() {
            Ok(position.get().0)
        } else if let Ok(game) = object.cast::<PyGame>() {
            Ok(game.get().position()?.0)
        } else {
            Err(Failure::wrong_type("a Position or Game", object))
        }
    }
}

/// The position that a game started from, or a position itself.
pub(crate) struct Start(pub(crate) Position);

impl FromPython for Start {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match object.cast::<PyGame>() {
            Ok(game) => Ok(Self(game.get().start()?.0)),
            Err(_) => Position::from_python(object).map(Self),
        }
    }
}
