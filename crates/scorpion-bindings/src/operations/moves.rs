//! Finding, checking and playing moves. A refusal is in the view's words.

use alloc::vec::Vec;

use scorpion_core::{
    Card, ColumnId, Event, Events, Game, Knowledge, Move, Position, ShowError, View,
};

use crate::{Error, EventKind, GivenMove, PlainCaution};

/// The legal move that is meant.
///
/// # Errors
///
/// The rule that the move breaks, or a named card that the view rules out.
pub fn resolve(view: &View, given: GivenMove) -> Result<Move, Error> {
    checked(view, given)
}

/// The legal move that is meant, if the cards that it names agree with what is known.
pub(crate) fn checked(
    known: &(impl AsRef<View> + Copy + Into<Knowledge>),
    given: GivenMove,
) -> Result<Move, Error> {
    let mv = meant(known.as_ref(), given)?;
    if given.shown().is_empty() {
        return Ok(mv);
    }
    match (*known).into().play(mv, given.shown()) {
        Ok(_) | Err(ShowError::Unnamed { .. }) => Ok(mv),
        Err(error) => Err(Error::of_names(known.as_ref(), error)),
    }
}

/// The legal move that is meant, whatever cards it names.
pub(super) fn meant(view: &View, given: GivenMove) -> Result<Move, Error> {
    let legal = match given {
        GivenMove::Exact(mv) => view.check(mv).map(|()| mv),
        GivenMove::Written(text) => text.resolve(view),
    };
    legal.map_err(|rule| Error::refusal(view, rule))
}

/// Plays a move.
///
/// # Errors
///
/// The rule that the move breaks, or a card that it names wrongly. The game is then unchanged.
pub fn play(game: &mut Game, given: GivenMove) -> Result<Events, Error> {
    let mv = checked(&Knowledge::revealing(game.position()), given)?;
    game.play(mv).map_err(|rule| Error::refusal(game.view(), rule))
}

/// The position after a move.
///
/// # Errors
///
/// As for [`play`].
pub fn after(position: &Position, given: GivenMove) -> Result<Position, Error> {
    position
        .after(checked(&Knowledge::revealing(position), given)?)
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
    let events: Vec<Event> = events.iter().map(Event::try_from).collect::<Result<_, _>>()?;
    let mut after = *view;
    after.apply(&events)?;
    Ok(after)
}
