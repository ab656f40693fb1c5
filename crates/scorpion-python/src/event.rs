//! Events. They come back from Python as JSON, so that the shared layer's reader checks them.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use scorpion_bindings::{ErrorCode, EventKind, Part, plain_events};
use scorpion_core::{Event, Events};

use crate::argument::{FromPython, text};
use crate::error::{Failure, Result};
use crate::reply::{Object, Reply, ToPython, class, dataclass};

/// The event that a JSON object stands for.
#[pyfunction]
pub(crate) fn read_event(json: &Bound<'_, PyAny>) -> Result<Reply<Event>> {
    Ok(Reply(Event::try_from(&parse(json)?)?))
}

/// The words for the event that a JSON object stands for.
#[pyfunction]
pub(crate) fn describe_event(json: &Bound<'_, PyAny>) -> Result<String> {
    Ok(read_event(json)?.0.to_string())
}

/// Those words, with their cards set apart.
#[pyfunction]
pub(crate) fn event_parts(json: &Bound<'_, PyAny>) -> Result<Reply<Vec<Part>>> {
    Ok(Reply(scorpion_bindings::event_parts(&parse(json)?)?))
}

fn parse(json: &Bound<'_, PyAny>) -> Result<EventKind> {
    // By way of a value, or the message would name a place in a text that the caller never saw.
    serde_json::from_str(text(json, "a str", ErrorCode::BadEvents)?)
        .and_then(serde_json::from_value)
        .map_err(|why| Failure::new(ErrorCode::BadEvents, format_args!("not an event: {why}")))
}

impl FromPython for EventKind {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if !object.is_instance(&class(object.py(), "Event")?)? {
            return Err(Failure::wrong_type("an Event", object));
        }
        parse(&object.call_method0("_to_json")?)
    }
}

impl ToPython for Events {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyTuple::new(py, self.iter().map(Reply))?.into_any())
    }
}

/// An event is made once and kept, since a dataclass takes longer to make than a move to play.
impl ToPython for Event {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static MADE: LazyLock<Mutex<HashMap<Event, Py<PyAny>>>> = LazyLock::new(Mutex::default);
        // No Python code may run under this lock: it could hand the GIL to a thread that waits here.
        let made = || MADE.lock().unwrap_or_else(PoisonError::into_inner);

        if let Some(event) = made().get(self) {
            return Ok(event.bind(py).clone());
        }
        let Some(plain) = plain_events(&[*self]).pop() else {
            return Err(Failure::new(ErrorCode::Internal, "an event has no plain form").into());
        };
        let event = plain.kind.to_python(py)?;
        // Mixed runs are too many to keep.
        if !matches!(self, Self::RestoredMixed { .. }) {
            made().entry(*self).or_insert_with(|| event.clone().unbind());
        }
        Ok(event)
    }
}

impl ToPython for EventKind {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let of_card =
            |name, card, column| dataclass(py, name, &[("card", card), ("column", column)]);
        match self {
            Self::Moved { card, count, from, to } => dataclass(
                py,
                "Moved",
                &[("card", card), ("count", count), ("from_column", from), ("to_column", to)],
            ),
            Self::TurnedUp { card, column } => of_card("TurnedUp", card, column),
            Self::Dealt { card, column } => of_card("Dealt", card, column),
            Self::TurnedDown { card, column } => of_card("TurnedDown", card, column),
            Self::Undealt { card, column } => of_card("Undealt", card, column),
            Self::Cleared { suit, column } => {
                dataclass(py, "Cleared", &[("suit", suit), ("column", column)])
            }
            Self::Restored { suit, column, cards } => {
                dataclass(py, "Restored", &[("suit", suit), ("column", column), ("cards", cards)])
            }
        }
    }
}
