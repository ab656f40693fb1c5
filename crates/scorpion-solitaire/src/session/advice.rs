//! Hints and judgements, from what the player knows and for the kind of game.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use scorpion_analysis::{Analyst, FairReview, MarkedMove, NoFinish};
use scorpion_core::{FollowedGame, Game, Move, Sentence, Status};
use scorpion_hint::{Caution, Hint, RatedHint};
use scorpion_solver::{Knot, Solution, Verdict};

use super::Session;
use crate::NoAnswer;

/// How a game stands, by what the player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Standing {
    /// There is something left to try. That does not mean that the game can be won.
    Playing,
    /// No series of moves turns up a card or raises the score.
    Stuck,
    /// No sensible move can lose, so a frontend may [finish](Session::finish) it unasked.
    Formality,
    /// All four runs are finished.
    Won,
}

/// The name in lower case.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Stuck => "stuck",
            Self::Formality => "formality",
            Self::Won => "won",
        })
    }
}

/// # Advice that does not look
///
/// These use the cards that the player has seen, and no others.
impl Session {
    /// How the game stands. It is quick enough to ask after every move.
    pub fn standing(&self) -> Standing {
        let view = self.view();
        match view.status() {
            Status::Won => Standing::Won,
            _ if view.is_stuck() => Standing::Stuck,
            _ if self.search.analyst().is_formality(view) => Standing::Formality,
            _ => Standing::Playing,
        }
    }

    /// The best move, unless no useful one is left.
    pub fn hint(&self) -> Option<Hint> {
        self.search.advisor().hint(self)
    }

    /// Every legal move from best to worst, with how often it keeps the game winnable.
    pub fn rate(&self) -> Vec<RatedHint> {
        self.search.advisor().rate(self)
    }

    /// The classic mistake that a move would make, unless it is the hint.
    pub fn caution(&self, mv: Move) -> Option<Caution> {
        self.search.advisor().caution(self, mv)
    }

    /// The same for a move that is played, by its number from 1.
    pub fn caution_for(&self, number: usize) -> Option<Caution> {
        let known = self.knowledge_before(number)?;
        self.search.advisor().caution(known, self.moves()[number - 1])
    }

    /// The moves that win once no card is hidden, for a player who asks or a
    /// [formality](Standing::Formality). It does not play them.
    ///
    /// # Errors
    ///
    /// If a card is hidden, or no win is found.
    pub fn finish(&self) -> Result<Vec<Move>, NoFinish> {
        self.search.analyst().finish(self.view())
    }
}

/// # Judgements that see every card
///
/// A forgiving game counts as lost only when no order of its unseen cards is found that saves it.
impl Session {
    /// Whether the game can still be won. It names no card.
    ///
    /// # Errors
    ///
    /// If cards of another table are unknown, or a forgiving game cannot be judged in its limits.
    pub fn verdict(&self) -> Result<Verdict, NoAnswer> {
        Ok(self.search.solver().decide(self.rescued()?.position()))
    }

    /// The verdict with a winning line. The hidden cards that the line names then count as seen, and
    /// a forgiving game takes the order in which it wins.
    ///
    /// # Errors
    ///
    /// As for the [verdict](Session::verdict).
    pub fn solve(&mut self) -> Result<Solution<'static>, NoAnswer> {
        let game = self.rescued()?.into_owned();
        let solution = self.search.solver().solve(game.position()).into_owned();
        self.take_order_of(&game);
        solution.moves().iter().for_each(|mv| self.reveal(mv.named_cards()));
        Ok(solution)
    }

    /// A few cards that prove the game lost, if it is and has such a knot. The hidden cards that the
    /// knot names then count as seen.
    ///
    /// # Errors
    ///
    /// As for the [verdict](Session::verdict).
    pub fn why_lost(&mut self) -> Result<Option<Knot>, NoAnswer> {
        let knot = Knot::find(self.rescued()?.position());
        if let Some(knot) = &knot {
            self.reveal(knot.named_cards());
        }
        Ok(knot)
    }

    /// The move that lost the game, and whether it was a mistake by what the player knew then.
    ///
    /// # Errors
    ///
    /// As for the [verdict](Session::verdict).
    pub fn review(&self) -> Result<FairReview, NoAnswer> {
        let (mut analyst, game) = self.to_review()?;
        Ok(analyst.review(&game))
    }

    /// How good each move was, by what the player knew then.
    ///
    /// # Errors
    ///
    /// If cards of another table are unknown, or the work is cut short.
    pub fn marks(&self) -> Result<Vec<MarkedMove>, NoAnswer> {
        let (mut analyst, game) = self.to_review()?;
        Ok(analyst.marks(&game)?)
    }

    /// One of the [marks](Session::marks), by its number from 1, to show each as it is found.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn mark_move(&self, number: usize) -> Result<Option<MarkedMove>, NoAnswer> {
        let (mut analyst, game) = self.to_review()?;
        Ok(analyst.mark_move(&game, number)?)
    }

    /// The game with every card, in an order that can be won if it is forgiving and has one.
    fn rescued(&self) -> Result<Cow<'_, Game>, NoAnswer> {
        let followed = || self.followed().and_then(FollowedGame::to_game).map(Cow::Owned);
        let mut game =
            self.game().map(Cow::Borrowed).or_else(followed).ok_or(NoAnswer::UnknownCards)?;
        if self.is_forgiving() {
            self.search.analyst().rescue(game.to_mut())?;
        }
        Ok(game)
    }

    /// A forgiving game that a move lost need not have been dealt winnable to have had a chance.
    fn to_review(&self) -> Result<(Analyst, Cow<'_, Game>), NoAnswer> {
        let (mut analyst, mut game) = (self.search.analyst(), self.rescued()?);
        if self.is_forgiving() {
            let game = game.to_mut();
            game.restart();
            analyst.rescue(game)?;
            game.go_to(self.moves().len());
        }
        Ok((analyst, game))
    }
}
