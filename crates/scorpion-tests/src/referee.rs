//! Judges the solver by the engine and by the unpruned search.

use scorpion_core::{Move, Position, Status};
use scorpion_solver::{Limits, Solver, Verdict};

use crate::unpruned;

/// Checks verdicts, and counts those that it could confirm.
#[derive(Debug)]
pub struct Referee {
    solver: Solver,
    won: usize,
    lost: usize,
}

impl Default for Referee {
    fn default() -> Self {
        Self { solver: Solver::with_limits(Limits::new().with_max_nodes(200_000)), won: 0, lost: 0 }
    }
}

impl Referee {
    /// Solves a position. A line must win and have no needless move; a loss must stand up to an
    /// unpruned search of `limit` positions.
    pub fn check(&mut self, position: &Position, limit: usize) {
        let solution = self.solver.solve(position);
        let line = solution.moves();
        match solution.verdict() {
            Verdict::Winnable => {
                assert!(wins(position, line.iter().copied()), "{position}: {line:?}");
                for dropped in 0..line.len() {
                    let rest = line[..dropped].iter().chain(&line[dropped + 1..]).copied();
                    assert!(!wins(position, rest), "{position}: {line:?} without move {dropped}");
                }
                self.won += 1;
            }
            Verdict::Unwinnable => {
                let reference = unpruned::can_win(position, limit);
                assert_ne!(reference, Some(true), "{position}");
                self.lost += usize::from(reference.is_some());
            }
            Verdict::Unknown(_) => {}
        }
    }

    /// Fails if too few verdicts of either kind were confirmed for the checks to mean much.
    pub fn assert_saw(&self, won: usize, lost: usize) {
        assert!(self.won >= won && self.lost >= lost, "{} won, {} lost", self.won, self.lost);
    }
}

fn wins(start: &Position, moves: impl IntoIterator<Item = Move>) -> bool {
    let end = moves.into_iter().try_fold(*start, |position, mv| position.after(mv));
    end.is_ok_and(|end| end.status() == Status::Won)
}
