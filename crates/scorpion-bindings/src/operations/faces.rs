//! Naming and reading cards as the player sees them.

use alloc::vec::Vec;

use scorpion_core::{Card, Event, Knowledge, Move, View};
use scorpion_notation::MoveText;

use crate::{Error, EventKind, Part, PlainFace};

/// A card as it is drawn, and what tells it from the twins whose places the player knows.
pub fn face_of(known: impl Into<Knowledge>, card: Card) -> PlainFace {
    known.into().face_of(card).into()
}

/// The legal move that a player means who types cards as they are drawn.
///
/// # Errors
///
/// `bad-text`, the rule that the move breaks, or `ambiguous` with the moves that match.
pub fn resolve_by_faces(view: &View, text: &str) -> Result<Move, Error> {
    let text: MoveText = text.parse()?;
    text.resolve_by_faces(view).map_err(|error| Error::of_faces(view, &error))
}

/// The sentence of an event, with its cards set apart. Events are sent and stored in bulk, and so
/// do not carry it.
///
/// # Errors
///
/// `bad-events`, if it restores cards that are no run.
pub fn event_parts(event: &EventKind) -> Result<Vec<Part>, Error> {
    Ok(Part::all_of(&Event::try_from(event)?))
}
