//! Runs a search without the GIL, and stops it at the caller's word or on Ctrl-C, which Python
//! tells only to its main thread.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use scorpion_solitaire::{Search, Session};

use crate::argument::{Arg, given};
use crate::error::{Failure, Result};

/// Taking the GIL from a busy thread costs about 5 ms, so the search does it seldom.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Watches over the searches of one call.
pub(crate) struct Watch<'py> {
    py: Python<'py>,
    search: Search,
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
    pub(crate) fn new(
        py: Python<'py>,
        max_nodes: Limit,
        max_memory: Limit,
        cancel: Option<Bound<'py, PyAny>>,
    ) -> Result<Self> {
        let first_wait = match &cancel {
            None => BETWEEN_CHECKS,
            Some(cancel) if cancel.is_callable() => Duration::ZERO,
            Some(other) => return Err(Failure::wrong_type("a function for `cancel`", other)),
        };
        let state = Mutex::new(State::Running { next_check: Instant::now() + first_wait });
        let shared = Arc::new(Shared { cancel: cancel.map(Bound::unbind), state });
        let watched = Arc::clone(&shared);
        let search = scorpion_bindings::search(given(max_nodes), given(max_memory));
        Ok(Self { py, search: search.cancel_when(move || watched.should_stop()), shared })
    }

    /// The search's answer, unless a signal handler or `cancel` raised an exception meanwhile.
    pub(crate) fn run<T: Send>(&self, operation: impl FnOnce(&Search) -> T + Send) -> PyResult<T> {
        let search = &self.search;
        let answer = self.py.detach(|| operation(search));
        match &*self.shared.state() {
            State::Raised(error) => Err(error.clone_ref(self.py)),
            State::Running { .. } | State::Cancelled => Ok(answer),
        }
    }

    /// The same for work on a session, which has the search only meanwhile.
    pub(crate) fn run_on<T: Send>(
        &self,
        session: &mut Session,
        operation: impl FnOnce(&mut Session) -> T + Send,
    ) -> PyResult<T> {
        session.set_search(self.search.clone());
        let answer = self.run(|_| operation(session));
        session.set_search(Search::new());
        answer
    }
}

/// The argument `max_nodes` or `max_memory`.
pub(crate) type Limit = Option<Arg<u64>>;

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
