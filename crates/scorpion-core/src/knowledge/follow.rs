//! Keeps what a player knows up to date, from a game or from its events.

use super::Knowledge;
use crate::{CardSet, Event, EventError, Game, Layout, Position, replay};

/// Some [`Knowledge`] is about another game than the one that it was to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the remembered cards are those of another game")]
#[non_exhaustive]
pub struct OtherGame;

/// # Following a game
impl Knowledge {
    /// What a game's moves have shown, the undone ones included.
    ///
    /// A game drops its undone moves when another is played, so only [`follow`](Knowledge::follow)
    /// remembers what those showed.
    pub fn of(game: &Game) -> Self {
        Self::of_cards(game.position(), shown_by(game))
    }

    /// Goes to where a game is now, and keeps every card that it knew or that the game has shown.
    /// Call it after each move, undo, redo and restart.
    ///
    /// # Errors
    ///
    /// If the game has other rules or other hidden cards. Nothing then changes.
    pub fn follow(&mut self, game: &Game) -> Result<(), OtherGame> {
        if !self.could_come_from(game.start()) {
            return Err(OtherGame);
        }
        *self = Self::of_cards(game.position(), self.known_cards() | shown_by(game));
        Ok(())
    }

    /// As [`View::apply`](crate::View::apply), for a client that has only events. It remembers the
    /// cards that an undo hides again. For a restart, send it those of [`Game::undo_all`].
    ///
    /// # Errors
    ///
    /// If the events do not fit the view or the known cards. Nothing then changes.
    pub fn apply(&mut self, events: &[Event]) -> Result<(), EventError> {
        let layout = replay::apply(Layout::from(&*self), &self.view, events)?;
        *self = layout.to_knowledge().map_err(EventError::Unfinished)?;
        Ok(())
    }

    /// Whether a start has the known cards in their places, and the unknown ones in the others.
    fn could_come_from(&self, start: &Position) -> bool {
        let (view, unknown) = (&self.view, self.unknown_cards());
        let agree = |known: &[Option<_>], real: &[_]| {
            let fits = |(known, &real): (&Option<_>, _)| {
                known.map_or(unknown.contains(real), |card| card == real)
            };
            known.len() <= real.len() && known.iter().zip(real).all(fits)
        };
        view.rules == start.rules()
            && agree(self.reserve(), start.peek_reserve())
            && view.columns().all(|c| agree(self.face_down(c.id()), start.peek_face_down(c.id())))
    }
}

/// The cards that were in sight at some time. No move hides a card, so the last position tells.
fn shown_by(game: &Game) -> CardSet {
    !game.furthest().view().hidden_cards()
}
