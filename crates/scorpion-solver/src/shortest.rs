//! The shortest winning line: par for a position.

mod beam;
mod line;

use alloc::vec::Vec;

use scorpion_core::{Move, Position};

pub use self::line::ShortestLine;
use crate::budget::Budget;
use crate::one_target::{self, BoundedSearch};
use crate::tidy::Tidier;
use crate::{Interruption, Solver, Verdict};

impl Solver {
    /// Finds the shortest winning line that it can within the limits, and tells whether it is
    /// proved shortest. The deal and idle moves count as moves.
    ///
    /// It starts from the line of [`Solver::solve`], so a limit or a cancellation that comes later
    /// costs only the proof. Nearly every `scorpion` deal is proved within a fraction of a second.
    /// In Wasp and under the other build rules a proof is rarer, and without one the search goes
    /// on to its limits.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_solver::Solver;
    ///
    /// let par = Solver::new().shortest(&Position::deal(3, Rules::SCORPION));
    /// assert_eq!((par.moves().len(), par.is_proved()), (50, true));
    /// ```
    pub fn shortest(&mut self, position: &Position) -> ShortestLine {
        let solution = self.solve(position);
        let (verdict, mut moves) = (solution.verdict(), solution.moves().to_vec());
        let mut proved = false;
        if verdict == Verdict::Winnable {
            let budget = self.release_memory();
            proved = moves.is_empty() || shorten(position, &mut moves, budget) == Ok(true);
            Tidier::default().tidy(position, &mut moves);
        }
        ShortestLine { verdict, moves, nodes: self.nodes(), proved }
    }
}

/// Replaces a winning line with ever shorter ones, and tells whether the last is the shortest.
fn shorten(
    position: &Position,
    line: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<bool, Interruption> {
    if one_target::applies_to(position.rules()) {
        // The beam finds short lines where the slack is too wide to search, so it is left a share.
        let limits = budget.limits;
        let share = (limits.max_nodes() - budget.nodes) / 4;
        budget.limits = limits.with_max_nodes(limits.max_nodes() - share);
        let outcome = lower_the_bound(position, line, budget);
        budget.limits = limits;
        if matches!(outcome, Ok(true) | Err(Interruption::Cancelled)) {
            return outcome;
        }
    }
    beam::shorten(position, line, budget)
}

/// Asks for a line that is one move shorter, until there is none.
fn lower_the_bound(
    position: &Position,
    line: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<bool, Interruption> {
    let mut search = BoundedSearch::default();
    let mut tidier = Tidier::default();
    loop {
        let wanted = line.len() - 1;
        let bound = wanted.min(BoundedSearch::highest_bound(position));
        if !search.can_win(position, bound, budget)? {
            return Ok(bound == wanted);
        }
        line.clone_from(&search.line);
        tidier.tidy(position, line);
    }
}
