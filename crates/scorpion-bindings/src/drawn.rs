//! Plain values whose words name the cards as a session draws them.

use core::fmt;

use scorpion_core::{Names, Sentence};
use scorpion_solitaire::Session;

use crate::{Described, Part, PlainFairReview, PlainHint, PlainKnot, PlainRatedHint, ReviewKind};

/// A value with words. Its `parts` and its fields go on naming the real cards.
pub trait Drawn: Sized {
    /// Rewrites its texts as the session would [say](Session::say) them.
    fn draw(&mut self, session: &Session);

    /// The same, by value.
    #[must_use]
    fn drawn(mut self, session: &Session) -> Self {
        if session.has_faces() {
            self.draw(session);
        }
        self
    }
}

impl<Kind> Drawn for Described<Kind> {
    fn draw(&mut self, session: &Session) {
        self.text = session.say_before(0, &Parts(&self.parts));
    }
}

impl Drawn for PlainHint {
    fn draw(&mut self, session: &Session) {
        self.reason.draw(session);
    }
}

impl Drawn for PlainRatedHint {
    fn draw(&mut self, session: &Session) {
        self.hint.draw(session);
    }
}

impl Drawn for PlainKnot {
    fn draw(&mut self, session: &Session) {
        self.text = session.say_before(0, &Parts(&self.parts));
        self.summary.draw(session);
        self.waits.iter_mut().for_each(|wait| wait.draw(session));
    }
}

impl Drawn for PlainFairReview {
    fn draw(&mut self, session: &Session) {
        if let ReviewKind::ThrownAway { number, .. } = self.outcome.kind {
            self.text = session.say_before(number, &Parts(&self.parts));
            self.outcome.text = session.say_before(number, &Parts(&self.outcome.parts));
        }
    }
}

struct Parts<'a>(&'a [Part]);

impl Sentence for Parts<'_> {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| match part {
            Part::Text(text) => f.write_str(text),
            Part::Card { card } => card.write(f, names),
        })
    }
}
