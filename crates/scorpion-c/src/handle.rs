//! The handle of a game, and the ways to reach its session.

use std::borrow::Cow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use scorpion_bindings::Error;
use scorpion_core::{FollowedGame, Game};
use scorpion_solitaire::{NoAnswer, Search, Session, Turn};

use crate::input::required;
use crate::limits::{ScorpionLimits, search};

/// A game as a player has it: its cards, its moves, what they have seen, its kind and its `x-` keys.
pub struct ScorpionGame {
    /// Threads may share a `const` game, and solving it adds to what the player has seen.
    session: Mutex<Session>,
    pub last_move_forgiven: bool,
}

impl ScorpionGame {
    pub fn new(mut session: Session) -> Self {
        // The caller's `should_cancel` must not outlive the call that it came with.
        session.set_search(Search::new());
        Self { session: Mutex::new(session), last_move_forgiven: false }
    }

    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn session_mut(&mut self) -> &mut Session {
        self.session.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the moves that a change has played. An undo, a redo and a seek play none.
    pub fn note(&mut self, turns: &[Turn]) {
        self.last_move_forgiven = turns.last().is_some_and(|turn| turn.forgiven);
    }
}

impl Clone for ScorpionGame {
    fn clone(&self) -> Self {
        Self { session: Mutex::new(self.session().clone()), ..*self }
    }
}

pub fn handle(session: impl Into<Session>) -> *mut ScorpionGame {
    Box::into_raw(Box::new(ScorpionGame::new(session.into())))
}

pub fn read_game(game: Option<&ScorpionGame>) -> Result<MutexGuard<'_, Session>, Error> {
    Ok(required(game, "game")?.session())
}

pub fn read_game_mut(game: Option<&mut ScorpionGame>) -> Result<&mut Session, Error> {
    Ok(required(game, "game")?.session_mut())
}

/// A search runs on a copy, so that no other thread waits for it.
pub fn copy_to_search(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
) -> Result<Session, Error> {
    let mut copy = read_game(game)?.clone();
    copy.set_search(search(limits)?);
    Ok(copy)
}

/// The game with every card, which one on another table has only once they are known.
pub fn whole_game(session: &Session) -> Result<Cow<'_, Game>, Error> {
    let followed = || session.followed().and_then(FollowedGame::to_game).map(Cow::Owned);
    Ok(session.game().map(Cow::Borrowed).or_else(followed).ok_or(NoAnswer::UnknownCards)?)
}
