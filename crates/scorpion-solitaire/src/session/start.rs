//! The ways to begin a game.

use alloc::string::ToString;

use scorpion_analysis::{Date, Grade};
use scorpion_core::{BuildRule, DealId, FollowedGame, Game, Rules};
use scorpion_notation::{Document, FollowedRecord, Record};

use super::Session;
use super::kind::{DAILY, GRADE, WINNABLE};
use crate::table::Table;
use crate::{NoGame, Search};

/// Where cards have several targets, some deals outlast any search. No player should wait for those.
const NODES_PER_DEAL: u64 = 200_000;

/// # Starting
impl Session {
    /// Starts a deal by its id. Only one Scorpion deal in eight can be won.
    pub fn deal(id: impl Into<DealId>, rules: Rules) -> Self {
        Game::deal(id, rules).into()
    }

    /// Starts a winnable deal of a grade. Pass a random number as the seed.
    ///
    /// # Errors
    ///
    /// If the rules [hardly have](Grade::is_rare) that grade.
    pub fn graded(seed: u32, rules: Rules, grade: Grade) -> Result<Self, NoGame> {
        Search::new().graded(seed, rules, grade)
    }

    /// Starts the deal of a day, which is the same for every player.
    ///
    /// # Errors
    ///
    /// If the rules [hardly have](Grade::is_rare) that grade.
    pub fn daily(day: Date, rules: Rules, grade: Grade) -> Result<Self, NoGame> {
        Search::new().daily(day, rules, grade)
    }

    /// Starts the first deal that is proved winnable, counting on from `from` itself.
    ///
    /// # Errors
    ///
    /// If the series of deals ends first.
    pub fn winnable(from: impl Into<DealId>, rules: Rules) -> Result<Self, NoGame> {
        Search::new().winnable(from, rules)
    }

    /// Starts another game of this kind from a random seed: with its rules, its grade and its
    /// faces, forgiving if this one is, and winnable if this one was picked to be.
    ///
    /// # Errors
    ///
    /// If no such deal is found, or the search is cancelled.
    pub fn next_game(&self, seed: u32) -> Result<Self, NoGame> {
        let (id, rules) = (DealId::new(seed.into()), self.rules());
        let next = match self.grade() {
            Some(grade) => self.search.graded(seed, rules, grade)?,
            None if self.is_forgiving() || self.extra(WINNABLE).is_some() => {
                self.search.winnable(id, rules)?
            }
            None => Self::deal(id, rules),
        };
        Ok(next.played_like(self))
    }

    /// Gives a new game the faces, the forgiving and the search of another.
    #[must_use]
    pub fn played_like(mut self, other: &Self) -> Self {
        self.search = other.search.clone();
        self.set_faces(other.has_faces() || !other.rules().build().has_twins());
        if other.is_forgiving() { self.clone().forgiving().unwrap_or(self) } else { self }
    }

    fn of_table(table: Table) -> Self {
        let mut session = Self { table, search: Search::new() };
        session.note_win();
        session
    }
}

/// # Starting a session that can be cancelled
///
/// The session keeps this search.
impl Search {
    /// As [`Session::graded`].
    ///
    /// # Errors
    ///
    /// As there, and when cancelled.
    pub fn graded(&self, seed: u32, rules: Rules, grade: Grade) -> Result<Session, NoGame> {
        Ok(self.start(self.analyst().pick(seed, rules, grade)?, rules, GRADE, &grade))
    }

    /// As [`Session::daily`].
    ///
    /// # Errors
    ///
    /// As there, and when cancelled.
    pub fn daily(&self, day: Date, rules: Rules, grade: Grade) -> Result<Session, NoGame> {
        let mut session =
            self.start(self.analyst().daily(day, rules, grade)?, rules, GRADE, &grade);
        session.set_label(DAILY, &day);
        Ok(session)
    }

    /// As [`Session::winnable`].
    ///
    /// # Errors
    ///
    /// As there, and when cancelled.
    pub fn winnable(&self, from: impl Into<DealId>, rules: Rules) -> Result<Session, NoGame> {
        let (mut solver, limits) = (self.solver(), self.limits());
        if rules.build() != BuildRule::SameSuit {
            solver.set_limits(limits.with_max_nodes(limits.max_nodes().min(NODES_PER_DEAL)));
        }
        Ok(self.start(solver.next_winnable(from, rules)?, rules, WINNABLE, &"yes"))
    }

    fn start(&self, id: DealId, rules: Rules, key: &str, value: &dyn ToString) -> Session {
        let mut session = Session { search: self.clone(), ..Session::deal(id, rules) };
        session.set_label(key, value);
        session
    }
}

impl From<Game> for Session {
    fn from(game: Game) -> Self {
        Record::new(game).into()
    }
}

impl From<Record> for Session {
    fn from(record: Record) -> Self {
        Self::of_table(Table::Own(record))
    }
}

impl From<FollowedGame> for Session {
    fn from(game: FollowedGame) -> Self {
        FollowedRecord::new(game).into()
    }
}

impl From<FollowedRecord> for Session {
    fn from(record: FollowedRecord) -> Self {
        Self::of_table(Table::Followed(record))
    }
}

/// A document with an unknown card is followed as a game on another table.
impl From<Document> for Session {
    fn from(document: Document) -> Self {
        Self::of_table(document.into())
    }
}
