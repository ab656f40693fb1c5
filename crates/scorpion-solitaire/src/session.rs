//! A game as a player has it. Each of its jobs has a module of its own.

mod advice;
mod history;
mod kind;
mod play;
mod start;
mod text;
mod typed;
mod words;

pub use advice::Standing;
pub use play::Turn;
use scorpion_core::{FollowedGame, Game, Knowledge, Move, Rules, View};

use crate::Search;
use crate::table::{Table, either};

/// A game as a player has it, with its deal, its grade, what they have seen, and how it is drawn.
///
/// It is ordinary, [forgiving](Session::forgiving), or [followed](Session::followed) on another
/// table, and each call does what is right for that kind. `Display` saves it and `FromStr` opens it.
///
/// ```
/// use scorpion_solitaire::{Rules, Session};
///
/// let mut session = Session::deal(3, Rules::SCORPION);
/// for event in session.tap("4C".parse()?)?.events {
///     println!("{event}"); // 4C and 5 more move from column 5 to 1
/// }
/// let refusal = session.tap("QH".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "QH cannot go on KH, which is in the same column");
/// session.undo();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    /// Its `x-` keys also say what kind of game it is.
    table: Table,
    search: Search,
}

/// # The table
impl Session {
    /// What the player sees. Draw this.
    pub fn view(&self) -> &View {
        self.table.view()
    }

    /// The view, with the hidden cards that the player has seen.
    pub fn knowledge(&self) -> Knowledge {
        self.table.knowledge()
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.view().rules()
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> &[Move] {
        self.table.moves()
    }

    /// The moves that [`redo`](Session::redo) would play, in that order.
    pub fn undone(&self) -> &[Move] {
        either!(&self.table, record => record.game().undone())
    }

    /// The game with all its hidden cards, unless it is on another table.
    pub const fn game(&self) -> Option<&Game> {
        match &self.table {
            Table::Own(record) => Some(record.game()),
            Table::Followed(_) => None,
        }
    }

    /// The game on another table, if that is what the session follows.
    pub const fn followed(&self) -> Option<&FollowedGame> {
        match &self.table {
            Table::Own(_) => None,
            Table::Followed(record) => Some(record.game()),
        }
    }

    /// The effort, the limits and the cancelling of its slow calls.
    pub const fn search(&self) -> &Search {
        &self.search
    }

    /// Changes those. They are not saved, and have no part in equality.
    pub fn set_search(&mut self, search: Search) {
        self.search = search;
    }
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table
    }
}

impl Eq for Session {}

impl AsRef<View> for Session {
    fn as_ref(&self) -> &View {
        self.view()
    }
}

impl From<&Session> for Knowledge {
    fn from(session: &Session) -> Self {
        session.knowledge()
    }
}
