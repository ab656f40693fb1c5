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

    /// Sets a question that every search asks as it starts and every few hundred positions
    /// after that. On `true`, it ends with [`Interruption::Cancelled`].
    ///
    /// The question stays until another is set, so set a new deadline for each search.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let deadline = Instant::now() + Duration::from_secs(1);
    /// let mut solver = scorpion_solver::Solver::new();
    /// solver.cancel_when(move || Instant::now() > deadline);
    /// ```
    pub fn cancel_when(&mut self, should_cancel: impl FnMut() -> bool + Send + Sync + 'static) {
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
    /// A deal that the limits leave undecided is passed over.
    ///
    /// # Errors
    ///
    /// At the end of the series, when cancelled, or after 100 undecided deals.
    pub fn next_winnable(
        &mut self,
        from: impl Into<DealId>,
        rules: Rules,
    ) -> Result<DealId, NoWinnableDeal> {
        let mut undecided_left = 100;
        for id in iter::successors(Some(from.into()), |id| id.checked_add(1)) {
            match self.decide(&Position::deal(id, rules)) {
                Verdict::Winnable => return Ok(id),
                Verdict::Unwinnable => {}
                Verdict::Unknown(why) if why == Interruption::Cancelled || undecided_left == 1 => {
                    return Err(NoWinnableDeal::Interrupted(why));
                }
                Verdict::Unknown(_) => undecided_left -= 1,
            }
        }
        Err(NoWinnableDeal::SeriesEnded)
    }
}

/// Why [`Solver::next_winnable`] found no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum NoWinnableDeal {
    /// The series has no more deals.
    #[error("the series of deals ends before a winnable one")]
    SeriesEnded,
    /// The search was cancelled, or the limits left too many deals undecided.
    #[error("no winnable deal was found: {0}")]
    Interrupted(Interruption),
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits()).finish_non_exhaustive()
    }
}
