//! The operations that may take long.

use alloc::vec::Vec;

use scorpion_analysis::{Date, FairReview, ForgivingMove, Grade, MarkedMove, Question, Tally};
use scorpion_core::{DealId, Game, Knowledge, Move, Position, Rules, View};
use scorpion_hint::{Effort, Hint, RatedHint};
use scorpion_notation::Record;
use scorpion_solver::{Knot, Review, ShortestLine, Solution};

use super::moves::{checked, meant};
use crate::{Advice, Error, ErrorCode, GivenMove, Known, PlainCaution, PlainKnot, Search};

/// # Seeing every card
impl Search {
    /// Whether a position can be won, and how.
    pub fn solve(&self, position: &Position) -> Solution<'static> {
        self.solver().solve(position).into_owned()
    }

    /// The shortest winning line that the limits let it find.
    pub fn shortest(&self, position: &Position) -> ShortestLine {
        self.solver().shortest(position)
    }

    /// A few cards that prove a position lost. It is quick, and so has no limits.
    pub fn knot(position: &Position) -> Option<PlainKnot> {
        Knot::find(position).as_ref().map(PlainKnot::from)
    }

    /// Where a game was lost.
    pub fn review(&self, game: &Game) -> Review {
        self.solver().review(game)
    }
}

/// # Seeing what the player sees
///
/// `known` is a [`View`], or [`Knowledge`](scorpion_core::Knowledge) for a player who remembers.
impl Search {
    /// The move to suggest, unless none makes progress.
    pub fn hint(&self, known: &impl Known, effort: Effort) -> Advice<Option<Hint>> {
        let mut advisor = self.advisor(effort);
        Advice { answer: advisor.hint(known.knowledge()), interruption: advisor.interruption() }
    }

    /// Every legal move, the best first.
    pub fn rank(&self, known: &impl Known, effort: Effort) -> Advice<Vec<Hint>> {
        let mut advisor = self.advisor(effort);
        Advice { answer: advisor.rank(known.knowledge()), interruption: advisor.interruption() }
    }

    /// Every legal move, the best first, with how safe it is.
    pub fn rate(&self, known: &impl Known, effort: Effort) -> Advice<Vec<RatedHint>> {
        let mut advisor = self.advisor(effort);
        Advice { answer: advisor.rate(known.knowledge()), interruption: advisor.interruption() }
    }

    /// The first of a move's cautions, unless the move is the hint.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    pub fn caution(
        &self,
        known: &impl Known,
        given: GivenMove,
        effort: Effort,
    ) -> Result<Option<PlainCaution>, Error> {
        let knowledge = known.knowledge();
        let mv = checked(&knowledge, given)?;
        Ok(self.advisor(effort).caution(knowledge, mv).map(PlainCaution::from))
    }

    /// The moves that win once no card is hidden.
    ///
    /// # Errors
    ///
    /// `hidden-cards`, `unwinnable`, or why the search stopped before it knew.
    pub fn finish(&self, view: &View) -> Result<Vec<Move>, Error> {
        Ok(self.analyst().finish(view)?)
    }

    /// Where a game was lost, and whether by a mistake or by bad luck.
    pub fn fair_review(&self, game: &Game) -> FairReview {
        self.analyst().review(game)
    }

    /// How good each move of a game was.
    ///
    /// # Errors
    ///
    /// Why a search stopped before it knew.
    pub fn marks(&self, game: &Game) -> Result<Vec<MarkedMove>, Error> {
        Ok(self.analyst().marks(game)?)
    }

    /// How good one move of a game was. The moves are numbered from 1.
    ///
    /// # Errors
    ///
    /// `bad-argument` if no such move is played, or why a search stopped before it knew.
    pub fn mark_move(&self, game: &Game, number: usize) -> Result<MarkedMove, Error> {
        self.analyst().mark_move(game, number)?.ok_or_else(|| {
            let played = game.moves().len();
            let message =
                format_args!("the game has no move {number}: it has {played}, numbered from 1");
            Error::new(ErrorCode::BadArgument, message)
        })
    }
}

/// # Forgiving
impl Search {
    /// Plays a move, first giving the unseen cards another order if only that keeps the game
    /// winnable. The record [remembers](super::remember) what the player has seen.
    ///
    /// # Errors
    ///
    /// Those of [`play`](super::play) and [`remember`](super::remember), and `cancelled`. The
    /// record is then unchanged.
    pub fn play_forgiving(
        &self,
        record: &mut Record,
        given: GivenMove,
    ) -> Result<ForgivingMove, Error> {
        let mut game = record.game().clone();
        let view = record.game().view();
        let played = self.analyst().play_forgiving(&mut game, meant(view, given)?);
        let played = played.map_err(|error| Error::of_forgiving(view, error))?;
        // Only now is it settled which cards the move shows.
        if let Some(before) = game.position_at(record.game().moves().len()) {
            checked(&Knowledge::revealing(&before), given)?;
        }
        *record.game_mut() = game;
        Ok(played)
    }
}

/// # Choosing deals
impl Search {
    /// How hard a start is.
    ///
    /// # Errors
    ///
    /// `unwinnable`, or why the search stopped before it knew.
    pub fn grade(&self, start: &Position) -> Result<Grade, Error> {
        Ok(self.analyst().grade(start)?)
    }

    /// The first deal that is proved winnable, counting on from `from` itself.
    ///
    /// # Errors
    ///
    /// `series-ended`, `cancelled`, or the limit that left too many deals undecided.
    pub fn next_winnable(&self, from: DealId, rules: Rules) -> Result<DealId, Error> {
        Ok(self.solver().next_winnable(from, rules)?)
    }

    /// The deal of a grade for a seed.
    ///
    /// # Errors
    ///
    /// `grade-too-rare` or `cancelled`.
    pub fn pick(&self, seed: u32, rules: Rules, grade: Grade) -> Result<DealId, Error> {
        Ok(self.analyst().pick(seed, rules, grade)?)
    }

    /// The deal of a grade for a day.
    ///
    /// # Errors
    ///
    /// `grade-too-rare` or `cancelled`.
    pub fn daily(&self, date: Date, rules: Rules, grade: Grade) -> Result<DealId, Error> {
        Ok(self.analyst().daily(date, rules, grade)?)
    }

    /// Asks a question of each of some deals, and counts the answers.
    ///
    /// # Errors
    ///
    /// `cancelled`.
    pub fn survey(
        &self,
        deals: impl IntoIterator<Item = DealId>,
        rules: Rules,
        question: Question,
    ) -> Result<Tally, Error> {
        Ok(self.analyst().survey(deals, rules, question)?)
    }
}
