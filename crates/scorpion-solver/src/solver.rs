use alloc::boxed::Box;
use core::{fmt, iter};

use scorpion_core::{DealId, Position, Rules};

use crate::line::Line;
use crate::search::Search;
use crate::table::Table;
use crate::{Interruption, Limits, Solution, Verdict};

/// An exact search that sees every card.
///
/// Keep one for many positions: it holds on to its memory, and allocates only when a search is
/// larger than all before it. No result depends on earlier searches or on the platform.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_solver::{Solver, Verdict};
///
/// let mut solver = Solver::new();
/// let winnable = (1..=20)
///     .filter(|&deal| solver.decide(&Position::deal(deal, Rules::SCORPION)) == Verdict::Winnable);
/// assert_eq!(winnable.collect::<Vec<u64>>(), [3, 4, 17, 19]);
/// ```
#[derive(Default)]
pub struct Solver {
    search: Search,
    line: Line,
}

impl Solver {
    /// A solver with the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that spends at most this much on each search.
    pub fn with_limits(limits: Limits) -> Self {
        let mut solver = Self::new();
        solver.search.limits = limits;
        solver
    }

    /// What each search may spend.
    pub const fn limits(&self) -> Limits {
        self.search.limits
    }

    /// Sets a question that every search asks as it starts and about once a millisecond after
    /// that. On `true`, it ends with [`Interruption::Cancelled`].
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let deadline = Instant::now() + Duration::from_secs(1);
    /// let mut solver = scorpion_solver::Solver::new();
    /// solver.cancel_when(move || Instant::now() > deadline);
    /// ```
    pub fn cancel_when(&mut self, should_cancel: impl FnMut() -> bool + Send + 'static) {
        self.search.should_cancel = Some(Box::new(should_cancel));
    }

    /// Tells whether a position can be won, without the work of writing out a line.
    pub fn decide(&mut self, position: &Position) -> Verdict {
        match self.search.can_win(&Table::new(position)) {
            Ok(true) => Verdict::Winnable,
            Ok(false) => Verdict::Unwinnable,
            Err(interruption) => Verdict::Unknown(interruption),
        }
    }

    /// Tells whether a position can be won, and how.
    pub fn solve(&mut self, position: &Position) -> Solution<'_> {
        let verdict = self.decide(position);
        let moves = match verdict {
            Verdict::Winnable => self.line.write(position, &self.search.path),
            _ => &[],
        };
        Solution { verdict, moves: moves.into(), nodes: self.search.nodes }
    }

    /// How many positions the last search visited.
    pub const fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// The first deal that is proved winnable, counting on from `from` itself.
    ///
    /// A deal that the limits leave undecided is passed over. Returns `None` after 100 of those,
    /// at the end of the series, or when cancelled.
    pub fn next_winnable(&mut self, from: impl Into<DealId>, rules: Rules) -> Option<DealId> {
        let mut undecided_left = 100;
        for id in iter::successors(Some(from.into()), |id| id.checked_add(1)) {
            match self.decide(&Position::deal(id, rules)) {
                Verdict::Winnable => return Some(id),
                Verdict::Unwinnable => {}
                Verdict::Unknown(why) if why == Interruption::Cancelled || undecided_left == 1 => {
                    break;
                }
                Verdict::Unknown(_) => undecided_left -= 1,
            }
        }
        None
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits()).finish_non_exhaustive()
    }
}
