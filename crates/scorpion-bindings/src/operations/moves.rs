//! Finding, checking and playing moves. A refusal is in the view's words.

use alloc::vec::Vec;

use scorpion_core::{Card, ColumnId, Event, Events, Knowledge, Move, Position, View};

use crate::{Error, EventKind, GivenMove, PlainCaution};

/// The legal move that is meant.
///
/// # Errors
///
/// The rule that the move breaks, or a named card that the view rules out.
pub fn resolve(view: &View, given: GivenMove) -> Result<Move, Error> {
    given.resolve(view)
}

/// The position after a move.
///
/// # Errors
///
/// The rule that the move breaks, or a card that it names wrongly.
pub fn after(position: &Position, given: GivenMove) -> Result<Position, Error> {
    position
        .after(given.resolve(Knowledge::revealing(position))?)
        .map_err(|rule| Error::refusal(position.view(), rule))
}

/// The events of a move that a view [can foresee](View::preview).
///
/// # Errors
///
/// The rule that the move breaks.
pub fn preview(view: &View, given: GivenMove) -> Result<Events, Error> {
    view.preview(resolve(view, given)?).map_err(|rule| Error::refusal(view, rule))
}

/// Whether a move is [idle](View::is_idle).
///
/// # Errors
///
/// The rule that the move breaks.
pub fn is_idle(view: &View, given: GivenMove) -> Result<bool, Error> {
    Ok(view.is_idle(resolve(view, given)?))
}

/// The classic mistakes that a move makes.
///
/// # Errors
///
/// The rule that the move breaks.
pub fn cautions(view: &View, given: GivenMove) -> Result<Vec<PlainCaution>, Error> {
    Ok(scorpion_hint::cautions(view, resolve(view, given)?).map(PlainCaution::from).collect())
}

/// The move for a [tapped](View::tap) card.
///
/// # Errors
///
/// Why the card cannot move.
pub fn tap(view: &View, card: Card) -> Result<Move, Error> {
    view.tap(card).map_err(|rule| Error::refusal(view, rule))
}

/// The move for a card [dropped on](View::drop_on) a column.
///
/// # Errors
///
/// The rule that keeps the card from that column.
pub fn drop_on(view: &View, card: Card, column: ColumnId) -> Result<Move, Error> {
    view.drop_on(card, column).map_err(|rule| Error::refusal(view, rule))
}

/// The view after the events of one or more whole moves, undos or redos.
///
/// # Errors
///
/// `bad-events`, if they do not fit the view.
pub fn apply(view: &View, events: &[EventKind]) -> Result<View, Error> {
    Ok(*apply_knowing(&view.into(), events)?.view())
}

/// What is known after the events of whole moves, undos, redos or restarts.
///
/// # Errors
///
/// `bad-events`, if they do not fit the view or the known cards.
pub fn apply_knowing(knowledge: &Knowledge, events: &[EventKind]) -> Result<Knowledge, Error> {
    let events: Vec<Event> = events.iter().map(Event::try_from).collect::<Result<_, _>>()?;
    let mut after = *knowledge;
    after.apply(&events)?;
    Ok(after)
}
