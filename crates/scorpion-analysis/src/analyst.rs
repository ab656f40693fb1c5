//! The entry type, its limits and its cancelling. Each of its answers has a module of its own.

use core::mem;

use scorpion_core::Position;
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Interruption, Limits, Solver, Verdict};

/// Grades and picks deals, reviews and finishes games, and surveys ranges of deals.
///
/// Keep one for many calls: it holds on to its solver's memory. No answer depends on earlier
/// ones or on the platform.
///
/// ```
/// use scorpion_analysis::{Analyst, NoGrade};
/// use scorpion_core::{Position, Rules};
///
/// let mut analyst = Analyst::new();
/// assert_eq!(analyst.grade(&Position::deal(1, Rules::SCORPION)), Err(NoGrade::Unwinnable));
/// ```
#[derive(Debug, Default)]
pub struct Analyst {
    pub(crate) solver: Solver,
}

/// The caller's cancel check answered `true`.
pub(crate) struct Cancelled;

impl Analyst {
    /// An analyst with the default [`Limits`].
    pub fn new() -> Self {
        Self::default()
    }

    /// An analyst that spends at most this much on each search.
    pub fn with_limits(limits: Limits) -> Self {
        Solver::with_limits(limits).into()
    }

    /// What each search may spend.
    pub const fn limits(&self) -> Limits {
        self.solver.limits()
    }

    /// Changes what each search may spend.
    pub fn set_limits(&mut self, limits: Limits) {
        self.solver.set_limits(limits);
    }

    /// Sets a check that all work calls as it starts, and often after that. On `true`, the work
    /// ends and its result says that it was cancelled.
    ///
    /// The check stays until another is set, so set a new deadline for each call.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Grade, NoDeal};
    /// use scorpion_core::Rules;
    ///
    /// let mut analyst = Analyst::new();
    /// analyst.cancel_when(|| true);
    /// assert_eq!(analyst.pick(1, Rules::WASP, Grade::Hard), Err(NoDeal::Cancelled));
    /// ```
    pub fn cancel_when(&mut self, should_cancel: impl FnMut() -> bool + Send + Sync + 'static) {
        self.solver.cancel_when(should_cancel);
    }

    pub(crate) fn check_cancelled(&mut self) -> Result<(), Cancelled> {
        if self.solver.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    /// Runs a search with at most `nodes` positions, or fewer if the limits say so.
    pub(crate) fn briefly<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Solver) -> T) -> T {
        let limits = self.limits();
        self.set_limits(limits.with_max_nodes(nodes.min(limits.max_nodes())));
        let found = search(&mut self.solver);
        self.set_limits(limits);
        found
    }

    pub(crate) fn decide_briefly(&mut self, position: &Position, nodes: u64) -> Verdict {
        self.briefly(nodes, |solver| solver.decide(position))
    }

    /// Asks for the advice that a player would get, whose effort bounds its searches. Advice that
    /// was cut short need not be that, and so is an error.
    pub(crate) fn ask<T>(
        &mut self,
        effort: Effort,
        question: impl FnOnce(&mut Advisor) -> T,
    ) -> Result<T, Interruption> {
        let limits = self.limits();
        let mut advisor = Advisor::with_solver(effort, mem::take(&mut self.solver));
        advisor.set_limits(Limits::new().with_max_memory(limits.max_memory()));
        let (answer, interruption) = (question(&mut advisor), advisor.interruption());
        self.solver = advisor.into_solver();
        self.set_limits(limits);
        match interruption {
            Some(why @ (Interruption::Cancelled | Interruption::MemoryLimit)) => Err(why),
            _ => Ok(answer),
        }
    }
}

/// Takes over a solver, with its limits and its cancel check.
impl From<Solver> for Analyst {
    fn from(solver: Solver) -> Self {
        Self { solver }
    }
}
