//! The entry type, its limits and its cancelling. Each of its answers has a module of its own.

use alloc::sync::Arc;
use core::fmt;

use scorpion_core::Position;
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Limits, Solver, Verdict};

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
#[derive(Default)]
pub struct Analyst {
    pub(crate) solver: Solver,
    /// Shared with the solver and with each advisor.
    should_cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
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
        Self { solver: Solver::with_limits(limits), should_cancel: None }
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
    pub fn cancel_when(&mut self, should_cancel: impl Fn() -> bool + Send + Sync + 'static) {
        let shared = Arc::new(should_cancel);
        self.should_cancel = Some(shared.clone());
        self.solver.cancel_when(move || shared());
    }

    pub(crate) fn check_cancelled(&self) -> Result<(), Cancelled> {
        match &self.should_cancel {
            Some(should_cancel) if should_cancel() => Err(Cancelled),
            _ => Ok(()),
        }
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

    /// An advisor that gives the hints a player would get. Its effort bounds its searches, so it
    /// takes over only the limit of memory.
    pub(crate) fn advisor(&self, effort: Effort) -> Advisor {
        let limits = Limits::new().with_max_memory(self.limits().max_memory());
        let mut advisor = Advisor::with_limits(effort, limits);
        if let Some(should_cancel) = self.should_cancel.clone() {
            advisor.cancel_when(move || should_cancel());
        }
        advisor
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyst").field("limits", &self.limits()).finish_non_exhaustive()
    }
}
