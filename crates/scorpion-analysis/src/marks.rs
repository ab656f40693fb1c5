//! A mark for every move of a game.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Game, Move};
use scorpion_hint::Effort;
use scorpion_solver::{Interruption, Review};

use crate::judgement::{Judgement, rate};
use crate::{Analyst, Blame, FairReview};

/// How good a move was, by what the player could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mark {
    /// It was the only legal move.
    Forced,
    /// It was the default hint.
    Best,
    /// No move was clearly safer.
    Good,
    /// Another move was clearly safer, but this one is not known to have lost the game.
    Risky,
    /// It lost the game, by a [mistake](Blame::Mistake).
    Mistake,
    /// It lost the game, by [bad luck](Blame::BadLuck).
    BadLuck,
    /// The game was already lost, and the view gave no hope either.
    TooLate,
}

/// The name in lower case, with a hyphen between words: `best`, `bad-luck`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forced => f.pad("forced"),
            Self::Best => f.pad("best"),
            Self::Good => f.pad("good"),
            Self::Risky => f.pad("risky"),
            Self::Mistake => Blame::Mistake.fmt(f),
            Self::BadLuck => Blame::BadLuck.fmt(f),
            Self::TooLate => f.pad("too-late"),
        }
    }
}

/// A move of a game with its [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MarkedMove {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// How good it was.
    pub mark: Mark,
    /// What to play instead of a risky move, or of the one that lost the game.
    pub better: Option<Move>,
}

impl Analyst {
    /// Marks every move of a game, in order. The losing move is marked as the
    /// [review](Analyst::review) blames it.
    ///
    /// Each different position takes about as long as rating its hints.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Mark};
    /// use scorpion_core::{Game, Rules};
    ///
    /// let mut game = Game::deal(19, Rules::SCORPION);
    /// game.play("deal".parse()?)?;
    /// assert_eq!(Analyst::new().marks(&game).map(|marks| marks[0].mark), Ok(Mark::Mistake));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When cancelled, or if the hints need more memory than the limits allow.
    pub fn marks(&mut self, game: &Game) -> Result<Vec<MarkedMove>, Interruption> {
        let review = self.review(game);
        if review.outcome == Review::Unknown(Interruption::Cancelled) {
            return Err(Interruption::Cancelled);
        }
        let mut advisor = self.advisor(Effort::DEFAULT);
        let mut marks = vec![None; game.moves().len()];
        while let Some(first) = marks.iter().position(Option::is_none)
            && let Some(position) = game.position_at(first)
        {
            let view = position.view();
            self.check_cancelled().map_err(|_| Interruption::Cancelled)?;
            let has_choice = view.legal_moves().len() > 1;
            let rated = if has_choice { rate(&mut advisor, view)? } else { Vec::new() };
            // Rating is what takes the time, so one serves every return to this view.
            let is_return = |&place: &usize| game.position_at(place) == Some(position);
            for place in (first..marks.len()).filter(is_return) {
                let mv = game.moves()[place];
                let judgement = Judgement { view, played: mv, rated: &rated };
                let (mark, better) = mark(&judgement, &review, place + 1);
                marks[place] = Some(MarkedMove { mv, mark, better });
            }
        }
        Ok(marks.into_iter().flatten().collect())
    }
}

fn mark(judgement: &Judgement<'_>, review: &FairReview, number: usize) -> (Mark, Option<Move>) {
    if let Review::ThrownAway { number: losing, better, .. } = review.outcome
        && losing == number
    {
        let is_mistake = review.blame == Some(Blame::Mistake);
        return (if is_mistake { Mark::Mistake } else { Mark::BadLuck }, Some(better));
    }
    if judgement.view.legal_moves().len() == 1 {
        return (Mark::Forced, None);
    }
    let was_lost = review.lost_by.is_some_and(|moves| moves < number);
    match judgement.clearly_better().next() {
        Some(better) => (Mark::Risky, Some(better)),
        None if was_lost && judgement.looks_hopeless() => (Mark::TooLate, None),
        None if judgement.follows_hint() => (Mark::Best, None),
        None => (Mark::Good, None),
    }
}
