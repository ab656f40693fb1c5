use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Game, Move, Names, Position, Sentence};

use crate::{Interruption, Solver, Verdict};

/// How many undecided positions a review steps around before it gives up.
const MOST_UNDECIDED: usize = 4;

/// There can be hundreds of moves to try in place of the losing one, so each gets a short search.
const NODES_PER_ALTERNATIVE: u64 = 100_000;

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
        /// A move in its place that keeps the game winnable. Where there is one, it settles the
        /// choice: after it, the losing move is illegal or no longer loses.
        better: Move,
    },
    /// A search that the answer depends on stopped early.
    Unknown(Interruption),
}

impl Sentence for Review {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::NeverWinnable => f.write_str("the game could not be won from the start"),
            Self::StillWinnable => f.write_str("no move has thrown the game away"),
            Self::ThrownAway { number, played, better } => {
                write!(
                    f,
                    "move {number}, {}, lost the game; {} would have kept it winnable",
                    names.of(&played),
                    names.of(&better)
                )
            }
            Self::Unknown(why) => write!(f, "{why}"),
        }
    }

    fn move_number(&self) -> Option<usize> {
        if let Self::ThrownAway { number, .. } = *self { Some(number) } else { None }
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

impl Solver {
    /// Finds the move after which a game could no longer be won.
    ///
    /// It bisects the moves played, so it takes a few searches, each within the limits.
    pub fn find_loss(&mut self, game: &Game) -> Review {
        let mut bisection = Bisection::new(game.moves().len());
        // The first move of the line that wins the last position known to be winnable.
        let mut better = None;
        let mut interruption = Interruption::NodeLimit;
        while !bisection.is_finished() {
            let Some(probe) = bisection.next_probe() else { return Review::Unknown(interruption) };
            let Some(position) = game.position_at(probe) else { break };
            let solution = self.solve(&position);
            match solution.verdict() {
                Verdict::Winnable => {
                    bisection.winnable_below = probe + 1;
                    better = solution.moves().first().copied();
                }
                Verdict::Unwinnable => bisection.lost_from = probe,
                Verdict::Unknown(why) => {
                    let gives_up = bisection.undecided.len() == MOST_UNDECIDED;
                    if gives_up || why == Interruption::Cancelled {
                        return Review::Unknown(why);
                    }
                    bisection.undecided.push(probe);
                    interruption = why;
                }
            }
        }

        let number = bisection.lost_from;
        if number > game.moves().len() {
            return Review::StillWinnable;
        }
        let (Some(winning), Some(before)) = (better, game.position_at(number.wrapping_sub(1)))
        else {
            return Review::NeverWinnable;
        };
        let played = game.moves()[number - 1];
        match self.settling_move(&before, played, winning) {
            Ok(better) => Review::ThrownAway { number, played, better: better.unwrap_or(winning) },
            Err(why) => Review::Unknown(why),
        }
    }

    /// A winning move after which the losing one is illegal or loses no more. It tries a move that
    /// is known to win first, and idle ones last.
    fn settling_move(
        &mut self,
        before: &Position,
        losing: Move,
        winning: Move,
    ) -> Result<Option<Move>, Interruption> {
        let others = before.legal_moves().filter(|&mv| mv != losing && mv != winning);
        let (idle, useful): (Vec<_>, Vec<_>) =
            [winning].into_iter().chain(others).partition(|&mv| before.view().is_idle(mv));
        let limits = self.limits();
        self.set_limits(limits.with_max_nodes(limits.max_nodes().min(NODES_PER_ALTERNATIVE)));
        let found = useful.into_iter().chain(idle).find_map(|mv| {
            let after = before.after(mv).ok()?;
            // If the losing move is still legal, a win after both proves all that is asked.
            match self.decide(&after.after(losing).unwrap_or(after)) {
                Verdict::Winnable => Some(Ok(mv)),
                Verdict::Unknown(why @ Interruption::Cancelled) => Some(Err(why)),
                _ => None,
            }
        });
        self.set_limits(limits);
        found.transpose()
    }
}

/// What is known of a game's positions, each numbered by the moves played before it.
struct Bisection {
    last: usize,
    winnable_below: usize,
    lost_from: usize,
    undecided: Vec<usize>,
}

impl Bisection {
    const fn new(moves: usize) -> Self {
        Self { last: moves, winnable_below: 0, lost_from: moves + 1, undecided: Vec::new() }
    }

    const fn is_finished(&self) -> bool {
        self.winnable_below == self.lost_from
    }

    /// The position to solve next, unless all near the middle are undecided.
    fn next_probe(&self) -> Option<usize> {
        // The two ends come first, since either may settle the matter alone.
        for end in [self.last, 0] {
            if self.is_open(end) {
                return Some(end);
            }
        }
        let middle = self.winnable_below.midpoint(self.lost_from);
        for gap in 0..=MOST_UNDECIDED {
            for probe in [middle + gap, middle.saturating_sub(gap)] {
                if self.is_open(probe) {
                    return Some(probe);
                }
            }
        }
        None
    }

    fn is_open(&self, probe: usize) -> bool {
        (self.winnable_below..self.lost_from).contains(&probe) && !self.undecided.contains(&probe)
    }
}
