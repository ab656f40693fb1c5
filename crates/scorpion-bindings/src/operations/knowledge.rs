//! What a player knows, of a game here or of one on another table.

use alloc::vec::Vec;

use scorpion_core::{Card, Event, Events, FollowedGame, Knowledge};
use scorpion_notation::Record;

use super::moves::meant;
use crate::{Error, EventKind, GivenMove};

/// What a record remembers, and what its moves and undone moves have shown.
///
/// # Errors
///
/// `bad-text`, if its key `x-seen` is not about this game.
pub fn knowledge(record: &Record) -> Result<Knowledge, Error> {
    Ok(record.knowledge()?)
}

/// Keeps the [`knowledge()`] in the record, so that it outlasts the undone moves.
///
/// # Errors
///
/// As for [`knowledge()`], and `bad-extra` if the record has no room for another key.
pub fn remember(record: &mut Record) -> Result<(), Error> {
    knowledge(record).map(drop)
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

/// Plays a move of a game on another table. It shows the cards that its text names, then `shown`.
///
/// # Errors
///
/// The rule that the move breaks, `unnamed-card`, `cannot-be-there` or `not-shown`. The game is
/// then unchanged.
pub fn play_followed(
    game: &mut FollowedGame,
    given: GivenMove,
    shown: &[Card],
) -> Result<Events, Error> {
    let mv = meant(game.view(), given)?;
    game.play(mv, &[given.shown(), shown].concat())
        .map_err(|error| Error::of_names(game.view(), error))
}
