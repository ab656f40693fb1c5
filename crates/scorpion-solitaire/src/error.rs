//! Why a session could not start, play or answer.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use scorpion_analysis::{ForgivingError, NoDeal};
use scorpion_core::{Card, IllegalMove, Move, Names, Sentence, ShowError, View};
use scorpion_notation::{FaceError, ParseError};
use scorpion_solver::{Interruption, NoWinnableDeal};

/// Why no deal was found for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoGame {
    /// None of the grade.
    #[error(transparent)]
    Graded(#[from] NoDeal),
    /// None that can be won.
    #[error(transparent)]
    Winnable(#[from] NoWinnableDeal),
}

/// A game on another table cannot [forgive](crate::Session::forgiving).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a game on another table cannot be forgiving, since its cards lie where they lie")]
#[non_exhaustive]
pub struct OtherTable;

/// Why a session cannot judge its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoAnswer {
    /// The game is on another table, and more than one of its cards is unknown.
    #[error("this takes every card, and some cards of the other table are still unknown")]
    UnknownCards,
    /// The search stopped before it knew.
    #[error("{0}")]
    Interrupted(Interruption),
}

impl From<Interruption> for NoAnswer {
    fn from(why: Interruption) -> Self {
        Self::Interrupted(why)
    }
}

/// Why a move or a list of moves was not played. `Display` says it for the player, with the cards
/// as they are drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.words)]
pub struct PlayError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    view: View,
    words: String,
    in_list: Option<ParseError>,
    named: Vec<Card>,
}

/// The cause of a [`PlayError`], as data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The text is no move, or no list of moves.
    Text(ParseError),
    /// The move breaks a rule, or does not name the cards that it shows as they are.
    Refused(ShowError),
    /// Each of these moves is drawn like the one that was typed.
    Ambiguous(Vec<Move>),
    /// Cancelling or the limits kept a forgiving game from judging the move.
    Interrupted(Interruption),
}

impl PlayError {
    pub(crate) fn new(cause: Cause, view: &View, words: String) -> Self {
        Self(Box::new(Details { cause, view: *view, words, in_list: None, named: Vec::new() }))
    }

    pub(crate) fn placed(mut self, in_list: Option<ParseError>, words: String) -> Self {
        (self.0.in_list, self.0.words) = (in_list, words);
        self
    }

    pub(crate) fn after_naming(mut self, named: Vec<Card>) -> Self {
        self.0.named = named;
        self
    }

    /// The cause.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The table that refused the move. In a list, that is the one after the moves before it.
    pub fn view(&self) -> &View {
        &self.0.view
    }

    /// The cards that the move shows before the one that is [unnamed](ShowError::Unnamed), those
    /// that were known included. Ask for that one, and play the move again with these before it.
    pub fn named(&self) -> &[Card] {
        &self.0.named
    }

    /// Where a text is at fault, if it cannot be read or a rule refuses a move of its list.
    pub fn in_text(&self) -> Option<&ParseError> {
        match &self.0.cause {
            Cause::Text(error) => Some(error),
            _ => self.0.in_list.as_ref(),
        }
    }
}

/// A cause, in the words that a table gives it.
pub(crate) struct Told<'a>(pub(crate) &'a Cause, pub(crate) &'a View);

impl Sentence for Told<'_> {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self.0 {
            Cause::Text(error) => f.write_str(&error.message()),
            Cause::Refused(ShowError::Illegal(rule)) => self.1.refusal(*rule).write(f, names),
            Cause::Refused(error) => error.write(f, names),
            Cause::Ambiguous(moves) => FaceError::Ambiguous(moves.clone()).write(f, names),
            Cause::Interrupted(why) => write!(f, "{}", ForgivingError::from(*why)),
        }
    }
}

impl From<ShowError> for Cause {
    fn from(error: ShowError) -> Self {
        Self::Refused(error)
    }
}

impl From<IllegalMove> for Cause {
    fn from(rule: IllegalMove) -> Self {
        Self::Refused(rule.into())
    }
}

impl From<FaceError> for Cause {
    fn from(error: FaceError) -> Self {
        match error {
            FaceError::Illegal(rule) => rule.into(),
            FaceError::Ambiguous(moves) => Self::Ambiguous(moves),
            _ => Self::Ambiguous(Vec::new()),
        }
    }
}

impl From<ForgivingError> for Cause {
    fn from(error: ForgivingError) -> Self {
        match error {
            ForgivingError::Illegal(rule) => rule.into(),
            ForgivingError::Interrupted(why) => Self::Interrupted(why),
            _ => Self::Interrupted(Interruption::Cancelled),
        }
    }
}
