//! A session that threads share.
//!
//! No Python code may run under its lock: it could hand the GIL to a thread that waits there. So a
//! search, which asks Python whether to stop, works on a copy.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use scorpion_bindings::{Error, ErrorCode};
use scorpion_solitaire::{Search, Session, Turn};

use crate::error::{Failure, Result};
use crate::watch::Watch;

pub(crate) struct Held(Mutex<State>);

/// What the lock guards. It reads as the session.
pub(crate) struct State {
    pub(crate) session: Session,
    pub(crate) last_move_forgiven: bool,
}

impl Deref for State {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

/// What playing gives: one turn, or several.
pub(crate) trait Played: Send {
    fn ends_forgiven(&self) -> bool;
}

impl Played for Turn {
    fn ends_forgiven(&self) -> bool {
        self.forgiven
    }
}

impl Played for Vec<Turn> {
    fn ends_forgiven(&self) -> bool {
        self.last().is_some_and(Turn::ends_forgiven)
    }
}

type Outcome<T> = std::result::Result<T, Error>;

impl Held {
    pub(crate) fn new(mut session: Session) -> Self {
        session.set_search(Search::new());
        Self(Mutex::new(State { session, last_move_forgiven: false }))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn copy(&self) -> Session {
        self.lock().session.clone()
    }

    /// Undoes or redoes.
    pub(crate) fn travel<T>(&self, go: impl FnOnce(&mut Session) -> T) -> T {
        let mut state = self.lock();
        let played = state.moves().len();
        let answer = go(&mut state.session);
        state.last_move_forgiven &= state.moves().len() == played;
        answer
    }

    /// Plays in place, unless the game is forgiving and so has to search.
    pub(crate) fn play<T: Played>(
        &self,
        py: Python<'_>,
        play: impl FnOnce(&mut Session) -> Outcome<T> + Send,
    ) -> Result<T> {
        let mut state = self.lock();
        if state.is_forgiving() {
            drop(state);
            return self.play_forgiving(&Watch::new(py, None, None, None)?, play);
        }
        let played = play(&mut state.session)?;
        state.last_move_forgiven = false;
        Ok(played)
    }

    /// Plays on a forgiving copy, which then takes the game's place.
    pub(crate) fn play_forgiving<T: Played>(
        &self,
        watch: &Watch<'_>,
        play: impl FnOnce(&mut Session) -> Outcome<T> + Send,
    ) -> Result<T> {
        let before = self.copy();
        let mut after = before.clone().forgiving()?;
        let played = watch.run_on(&mut after, play)?;
        // Even a refusal changes the game, if it tells of hidden cards.
        if played.is_ok() || after.game() != before.game() {
            let mut state = self.lock();
            state.adopt(&before, after)?;
            if let Ok(played) = &played {
                state.last_move_forgiven = played.ends_forgiven();
            }
        }
        Ok(played?)
    }

    /// Asks a copy. The hidden cards that it gives away count as seen in the game itself.
    pub(crate) fn ask<T: Send>(
        &self,
        watch: &Watch<'_>,
        ask: impl FnOnce(&mut Session) -> T + Send,
    ) -> Result<T> {
        let mut copy = self.copy();
        let answer = watch.run_on(&mut copy, ask)?;
        self.lock().session.learn_from(&copy);
        Ok(answer)
    }
}

impl State {
    /// Takes what a copy became. The `x-` keys that changed here meanwhile stay as they are now.
    fn adopt(&mut self, before: &Session, mut after: Session) -> Result<()> {
        if self.game() != before.game() {
            let message = "the game changed while the move was being worked out";
            return Err(Failure::new(ErrorCode::GameChanged, message));
        }
        for (key, _) in before.extras().into_iter().chain(self.extras()) {
            match self.extra(key) {
                value if value == before.extra(key) => {}
                Some(value) => after.set_extra(key, value)?,
                None => drop(after.remove_extra(key)),
            }
        }
        self.session = after;
        Ok(())
    }
}
