use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{fmt, iter};

use scorpion_core::{DealId, Move, Position, Rules};

use crate::budget::Budget;
use crate::tidy::Tidier;
use crate::{Interruption, Limits, Solution, Verdict, one_target, several_targets};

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
    budget: Budget,
    search: Search,
    tidier: Tidier,
}

/// The search that the last position needed. Only one is kept, so that the memory limit holds.
enum Search {
    OneTarget(one_target::Search, Vec<Move>),
    SeveralTargets(several_targets::Search),
}

impl Default for Search {
    fn default() -> Self {
        Self::OneTarget(one_target::Search::default(), Vec::new())
    }
}

impl Search {
    fn can_win(&mut self, position: &Position, budget: &mut Budget) -> Result<bool, Interruption> {
        let rules = position.rules();
        match (&*self, one_target::applies_to(rules)) {
            (Self::OneTarget(..), true) | (Self::SeveralTargets(_), false) => {}
            (Self::SeveralTargets(_), true) => *self = Self::default(),
            (Self::OneTarget(..), false) => {
                *self = Self::SeveralTargets(several_targets::Search::new(rules.build()));
            }
        }
        match self {
            Self::OneTarget(search, _) => search.can_win(position, budget),
            Self::SeveralTargets(search) => search.can_win(position, budget),
        }
    }

    /// The line of the win that was just found.
    fn line(&mut self, start: &Position, tidier: &mut Tidier) -> &[Move] {
        match self {
            Self::OneTarget(search, line) => {
                search.write_line(start, line);
                tidier.tidy(start, line);
                line
            }
            Self::SeveralTargets(search) => {
                tidier.tidy(start, &mut search.line);
                &search.line
            }
        }
    }
}

impl Solver {
    /// A solver with the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that spends at most this much on each search.
    pub fn with_limits(limits: Limits) -> Self {
        let mut solver = Self::new();
        solver.budget.limits = limits;
        solver
    }

    /// What each search may spend.
    pub const fn limits(&self) -> Limits {
        self.budget.limits
    }

    /// Sets what each later search may spend. The check of [`Solver::cancel_when`] stays.
    pub fn set_limits(&mut self, limits: Limits) {
        if limits.max_memory() < self.limits().max_memory() {
            self.release_memory();
        }
        self.budget.limits = limits;
    }

    /// Sets a check that every search calls as it starts and every few hundred positions
    /// after that. On `true`, it ends with [`Interruption::Cancelled`].
    ///
    /// The check stays until another is set, so set a new deadline for each search.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// let deadline = Instant::now() + Duration::from_secs(1);
    /// let mut solver = scorpion_solver::Solver::new();
    /// solver.cancel_when(move || Instant::now() > deadline);
    /// ```
    pub fn cancel_when(&mut self, should_cancel: impl FnMut() -> bool + Send + Sync + 'static) {
        self.budget.should_cancel = Some(Box::new(should_cancel));
    }

    /// Calls that check, for work between searches.
    pub fn is_cancelled(&mut self) -> bool {
        self.budget.is_cancelled()
    }

    /// Tells whether a position can be won, without the work of writing out a line.
    pub fn decide(&mut self, position: &Position) -> Verdict {
        self.budget.nodes = 0;
        match self.search.can_win(position, &mut self.budget) {
            Ok(true) => Verdict::Winnable,
            Ok(false) => Verdict::Unwinnable,
            Err(interruption) => Verdict::Unknown(interruption),
        }
    }

    /// Tells whether a position can be won, and how.
    pub fn solve(&mut self, position: &Position) -> Solution<'_> {
        let verdict = self.decide(position);
        let moves = match verdict {
            Verdict::Winnable => self.search.line(position, &mut self.tidier),
            _ => &[],
        };
        Solution { verdict, moves: moves.into(), nodes: self.budget.nodes }
    }

    /// Frees the memory of the last search, and lends what is left of its budget to another.
    pub(crate) fn release_memory(&mut self) -> &mut Budget {
        (self.search, self.tidier) = Default::default();
        &mut self.budget
    }

    /// How many positions the last search visited.
    pub const fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    /// The first deal that is proved winnable, counting on from `from` itself.
    ///
    /// A deal that the limits leave undecided is passed over. Under a colour rule, about one deal
    /// in a thousand outlasts the default limits, so set lower ones where a player waits:
    /// 200,000 positions decide nearly all the rest.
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
