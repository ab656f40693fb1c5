//! What a search may spend, and what stops it.

use alloc::sync::Arc;
use core::fmt;

use scorpion_analysis::Analyst;
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Limits, Solver};

use crate::{Error, ErrorCode};

/// The limits and the cancelling of one call. Its methods are the operations that search.
#[derive(Clone)]
pub struct Search {
    limits: Limits,
    should_cancel: Arc<dyn Fn() -> bool + Send + Sync>,
}

impl Search {
    /// A search with the defaults of the limits that a caller left out.
    pub fn new(max_nodes: Option<u64>, max_memory: Option<u64>) -> Self {
        let defaults = Limits::new();
        let max_memory = max_memory.map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
        defaults
            .with_max_nodes(max_nodes.unwrap_or(defaults.max_nodes()))
            .with_max_memory(max_memory.unwrap_or(defaults.max_memory()))
            .into()
    }

    /// Sets a function that is asked now and then, on the calling thread, whether to stop.
    #[must_use]
    pub fn cancel_when(self, should_cancel: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { should_cancel: Arc::new(should_cancel), ..self }
    }

    pub(crate) fn solver(&self) -> Solver {
        let mut solver = Solver::with_limits(self.limits);
        solver.cancel_when(self.canceller());
        solver
    }

    pub(crate) fn advisor(&self, effort: Effort) -> Advisor {
        let mut advisor = Advisor::with_limits(effort, self.limits);
        advisor.cancel_when(self.canceller());
        advisor
    }

    pub(crate) fn analyst(&self) -> Analyst {
        let mut analyst = Analyst::with_limits(self.limits);
        analyst.cancel_when(self.canceller());
        analyst
    }

    fn canceller(&self) -> impl Fn() -> bool + Send + Sync + 'static {
        let should_cancel = Arc::clone(&self.should_cancel);
        move || should_cancel()
    }
}

impl From<Limits> for Search {
    fn from(limits: Limits) -> Self {
        Self { limits, should_cancel: Arc::new(|| false) }
    }
}

impl Default for Search {
    fn default() -> Self {
        Limits::new().into()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("limits", &self.limits).finish_non_exhaustive()
    }
}

/// For a language that has a null: `None` where a search proves that there is no answer, as for
/// the grade of a lost deal.
///
/// # Errors
///
/// Why the search stopped before it knew.
pub fn optional<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(Error { code: ErrorCode::Unwinnable | ErrorCode::HiddenCards, .. }) => Ok(None),
        answer => answer.map(Some),
    }
}
