//! Runs a search without the GIL, and stops it at the caller's word or on Ctrl-C, which Python
//! tells only to its main thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use scorpion_analysis::Analyst;
use scorpion_bindings::{advisor, limits};
use scorpion_hint::Advisor;
use scorpion_solver::{Limits, Solver};

use crate::argument::{Arg, given};
use crate::error::{Failure, Result};

/// Taking the GIL from a busy thread costs about 5 ms, so the search does it seldom.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Watches over the searches of one call.
pub(crate) struct Watch<'py> {
    py: Python<'py>,
    shared: Arc<Shared>,
}

struct Shared {
    cancel: Option<Py<PyAny>>,
    state: Mutex<State>,
}

enum State {
    Running { next_check: Instant },
    Cancelled,
    Raised(PyErr),
}

impl<'py> Watch<'py> {
    /// `cancel` is the caller's function, which is first asked as the search starts.
    pub(crate) fn new(py: Python<'py>, cancel: Option<Bound<'py, PyAny>>) -> Result<Self> {
        let first_wait = match &cancel {
            None => BETWEEN_CHECKS,
            Some(cancel) if cancel.is_callable() => Duration::ZERO,
            Some(other) => return Err(Failure::wrong_type("a function for `cancel`", other)),
        };
        let state = Mutex::new(State::Running { next_check: Instant::now() + first_wait });
        Ok(Self { py, shared: Arc::new(Shared { cancel: cancel.map(Bound::unbind), state }) })
    }

    pub(crate) fn solver(&self, max_nodes: Limit, max_memory: Limit) -> Solver {
        let mut solver = Solver::with_limits(given_limits(max_nodes, max_memory));
        solver.cancel_when(self.question());
        solver
    }

    pub(crate) fn analyst(&self, max_nodes: Limit, max_memory: Limit) -> Analyst {
        let mut analyst = Analyst::with_limits(given_limits(max_nodes, max_memory));
        analyst.cancel_when(self.question());
        analyst
    }

    pub(crate) fn advisor(
        &self,
        effort: Option<Arg<u16>>,
        max_nodes: Limit,
        max_memory: Limit,
    ) -> Advisor {
        let mut advisor = advisor(given(effort), given(max_nodes), given(max_memory));
        advisor.cancel_when(self.question());
        advisor
    }

    /// The search's answer, unless a signal handler or `cancel` raised an exception meanwhile.
    pub(crate) fn run<T: Send>(&self, search: impl FnOnce() -> T + Send) -> PyResult<T> {
        let answer = self.py.detach(search);
        match &*self.shared.state() {
            State::Raised(error) => Err(error.clone_ref(self.py)),
            State::Running { .. } | State::Cancelled => Ok(answer),
        }
    }

    fn question(&self) -> impl Fn() -> bool + Send + Sync + 'static {
        let shared = Arc::clone(&self.shared);
        move || shared.should_stop()
    }
}

/// The argument `max_nodes` or `max_memory`.
pub(crate) type Limit = Option<Arg<u64>>;

fn given_limits(max_nodes: Limit, max_memory: Limit) -> Limits {
    limits(Limits::new(), given(max_nodes), given(max_memory))
}

impl Shared {
    /// Only the calling thread takes this lock, so nothing ever waits for it.
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn should_stop(&self) -> bool {
        let mut state = self.state();
        if matches!(*state, State::Running { next_check } if next_check <= Instant::now()) {
            *state = match Python::try_attach(|py| self.ask(py)) {
                Some(Ok(false)) => State::Running { next_check: Instant::now() + BETWEEN_CHECKS },
                // Without an interpreter to attach to, the program is ending.
                Some(Ok(true)) | None => State::Cancelled,
                Some(Err(error)) => State::Raised(error),
            };
        }
        !matches!(*state, State::Running { .. })
    }

    fn ask(&self, py: Python<'_>) -> PyResult<bool> {
        py.check_signals()?;
        self.cancel.as_ref().map_or(Ok(false), |cancel| cancel.bind(py).call0()?.is_truthy())
    }
}
