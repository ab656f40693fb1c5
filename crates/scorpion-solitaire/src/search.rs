//! How hard to look, and what stops the looking.

use alloc::sync::Arc;
use core::fmt;

use scorpion_analysis::Analyst;
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Limits, Solver};

/// The effort of hints, and the limits and the cancelling of all slow work.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use scorpion_solitaire::{Rules, Search, Session};
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let is_stopped = Arc::clone(&stop);
/// let mut copy = Session::deal(3, Rules::SCORPION);
/// copy.set_search(Search::new().cancel_when(move || is_stopped.load(Ordering::Relaxed)));
///
/// let worker = std::thread::spawn(move || copy.hint());
/// stop.store(true, Ordering::Relaxed);
/// assert!(worker.join().unwrap().is_some()); // the best hint so far
/// ```
#[derive(Clone, Default)]
pub struct Search {
    effort: Effort,
    limits: Limits,
    should_cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Search {
    /// The default effort and limits, and nothing that cancels.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how hard hints and cautions look. Reviews and marks always judge by the default.
    #[must_use]
    pub const fn with_effort(mut self, effort: Effort) -> Self {
        self.effort = effort;
        self
    }

    /// Sets what each search may spend.
    #[must_use]
    pub const fn with_limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Sets a check that the work calls about once a millisecond. On `true`, a hint is the best so
    /// far, and any other answer says that it was cancelled.
    #[must_use]
    pub fn cancel_when(mut self, should_cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.should_cancel = Some(Arc::new(should_cancel));
        self
    }

    /// What each search may spend.
    pub const fn limits(&self) -> Limits {
        self.limits
    }

    /// A solver with these settings.
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::with_limits(self.limits);
        if let Some(should_cancel) = self.should_cancel.clone() {
            solver.cancel_when(move || should_cancel());
        }
        solver
    }

    /// An advisor with these settings.
    pub fn advisor(&self) -> Advisor {
        Advisor::with_solver(self.effort, self.solver())
    }

    /// An analyst with these settings.
    pub fn analyst(&self) -> Analyst {
        self.solver().into()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("effort", &self.effort)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
