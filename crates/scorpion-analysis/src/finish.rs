//! Playing out a game that hides no card.

use alloc::vec::Vec;

use scorpion_core::{Move, Position, View};
use scorpion_solver::{Interruption, Solution, Verdict};

use crate::Analyst;

/// Enough to prove nearly every ending shortest, and few enough to ask after every move.
const NODES_TO_SHORTEN: u64 = 10_000;

impl Analyst {
    /// The moves that win a game in which no card is hidden, however hard they are to find. To
    /// finish a game unasked, wait until it [is a formality](Analyst::is_formality).
    ///
    /// The line is a shortest one wherever a search of 10,000 positions can prove that, as it can
    /// in nearly every ending. Otherwise it is the shortest that was found.
    ///
    /// It returns at once while a card is hidden. A game that is already won takes no moves.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, NoFinish};
    /// use scorpion_core::{Game, Rules};
    ///
    /// let game = Game::deal(3, Rules::SCORPION);
    /// assert_eq!(Analyst::new().finish(game.view()), Err(NoFinish::CardsHidden));
    /// ```
    ///
    /// # Errors
    ///
    /// If a card is hidden, or no win is found.
    pub fn finish(&mut self, view: &View) -> Result<Vec<Move>, NoFinish> {
        let position = Position::from_view(view, &[]).map_err(|_| NoFinish::CardsHidden)?;
        let line = self.briefly(NODES_TO_SHORTEN, |solver| solver.shortest(&position));
        let solution = match line.verdict() {
            Verdict::Unknown(Interruption::NodeLimit | Interruption::MemoryLimit) => {
                self.solver.solve(&position)
            }
            // A cancelled search keeps its line, whose length would then depend on the moment.
            Verdict::Winnable if !line.is_proved() && self.check_cancelled().is_err() => {
                return Err(NoFinish::Interrupted(Interruption::Cancelled));
            }
            _ => Solution::from(line),
        };
        match solution.verdict() {
            Verdict::Winnable => Ok(solution.moves().to_vec()),
            Verdict::Unwinnable => Err(NoFinish::Unwinnable),
            Verdict::Unknown(why) => Err(NoFinish::Interrupted(why)),
        }
    }
}

/// Why [`Analyst::finish`] cannot finish a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum NoFinish {
    /// A card is face down or in the reserve.
    #[error("some cards are still hidden")]
    CardsHidden,
    /// No line wins.
    #[error("the game cannot be won from here")]
    Unwinnable,
    /// The search stopped before it knew.
    #[error("no way to win was found: {0}")]
    Interrupted(Interruption),
}
