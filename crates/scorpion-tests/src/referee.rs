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
    /// Solves a position. A line must win, have no needless move and return to no position; a loss
    /// must stand up to an unpruned search of `limit` positions.
    pub fn check(&mut self, position: &Position, limit: usize) {
        let solution = self.solver.solve(position);
        let line = solution.moves();
        match solution.verdict() {
            Verdict::Winnable => {
                assert_tidy_win(position, line);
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

/// The line wins, needs each of its moves, and never returns to an earlier position.
pub fn assert_tidy_win(start: &Position, line: &[Move]) {
    let mut earlier = Vec::new();
    let mut position = *start;
    for (place, &mv) in line.iter().enumerate() {
        assert!(!wins(&position, &line[place + 1..]), "{start}: {line:?} without move {place}");
        earlier.push(position);
        position.play(mv).unwrap_or_else(|error| panic!("{start}: {line:?}: {error}"));
        assert!(!earlier.contains(&position), "{start}: {line:?} returns at move {place}");
    }
    assert_eq!(position.status(), Status::Won, "{start}: {line:?}");
}

fn wins(start: &Position, moves: &[Move]) -> bool {
    let mut position = *start;
    moves.iter().all(|&mv| position.play(mv).is_ok()) && position.status() == Status::Won
}
