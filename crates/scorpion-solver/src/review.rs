use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Game, Move};

use crate::{Interruption, Solver, Verdict};

/// How many undecided positions a review steps around before it gives up.
const MOST_UNDECIDED: usize = 4;

/// Where a game was lost, for a player who sees every card. `Display` says it in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Review {
    /// The game could not be won from its start.
    NeverWinnable,
    /// The game is won, or still can be.
    StillWinnable,
    /// The game could be won until one move.
    ThrownAway {
        /// The place of that move in the game, from 1.
        number: usize,
        /// That move.
        played: Move,
        /// A move in its place that keeps the game winnable.
        better: Move,
    },
    /// A search that the answer depends on stopped early.
    Unknown(Interruption),
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverWinnable => f.write_str("the game could not be won from the start"),
            Self::StillWinnable => f.write_str("no move has thrown the game away"),
            Self::ThrownAway { number, played, better } => {
                write!(
                    f,
                    "move {number}, {played}, lost the game; {better} would have kept it winnable"
                )
            }
            Self::Unknown(why) => why.fmt(f),
        }
    }
}

impl Solver {
    /// Finds the move after which a game could no longer be won.
    ///
    /// It bisects the moves played, so it takes a few searches, each within the limits.
    pub fn review(&mut self, game: &Game) -> Review {
        let played = game.moves();
        // Counted in moves played, positions below `low` are winnable and those from `high` on lost.
        let (mut low, mut high) = (0, played.len() + 1);
        let mut better = None;
        let mut undecided = Vec::new();
        let mut interruption = Interruption::NodeLimit;
        while low < high {
            // The two ends come first, since either may settle the matter alone.
            let middle = low.midpoint(high);
            let nearby =
                (0..=MOST_UNDECIDED).flat_map(|gap| [middle + gap, middle.wrapping_sub(gap)]);
            let mut probes = [played.len(), 0].into_iter().chain(nearby);
            let probe =
                probes.find(|probe| (low..high).contains(probe) && !undecided.contains(probe));
            let Some((probe, position)) = probe.and_then(|at| Some((at, game.position_at(at)?)))
            else {
                return Review::Unknown(interruption);
            };
            let solution = self.solve(&position);
            match solution.verdict() {
                Verdict::Winnable => (low, better) = (probe + 1, solution.moves().first().copied()),
                Verdict::Unwinnable => high = probe,
                Verdict::Unknown(why) => {
                    if why == Interruption::Cancelled || undecided.len() == MOST_UNDECIDED {
                        return Review::Unknown(why);
                    }
                    undecided.push(probe);
                    interruption = why;
                }
            }
        }
        match better {
            _ if low > played.len() => Review::StillWinnable,
            Some(better) => Review::ThrownAway { number: low, played: played[low - 1], better },
            None => Review::NeverWinnable,
        }
    }
}
