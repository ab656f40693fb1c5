//! The limits of a search.

use std::ffi::c_void;

use scorpion_bindings::{self as bindings, Error, ErrorCode};
use scorpion_solitaire::{Effort, Search};

/// The usual effort of a hint. 0 answers at once, more looks harder, and the most is 65535.
pub const SCORPION_DEFAULT_EFFORT: i32 = 10;

const _: () = assert!(Effort::DEFAULT.level() as i32 == SCORPION_DEFAULT_EFFORT);

/// What a search may spend. A field that is 0 has its default, and a NULL pointer to limits
/// stands for all the defaults.
#[repr(C)]
pub struct ScorpionLimits {
    /// The most positions that each search of a call visits.
    pub max_nodes: u64,
    /// The most bytes that a search holds.
    pub max_memory: u64,
    /// Asked often during the call, on the calling thread: anything but 0 cancels the search. It
    /// must return, and must not change or free the call's arguments.
    pub should_cancel: Option<unsafe extern "C" fn(context: *mut c_void) -> i32>,
    /// Passed to `should_cancel`.
    pub context: *mut c_void,
    /// Must be zeros.
    pub reserved: [u64; 4],
}

/// The caller's `should_cancel`, with its context.
#[derive(Clone, Copy)]
struct CancelQuestion {
    function: unsafe extern "C" fn(*mut c_void) -> i32,
    context: *mut c_void,
}

// SAFETY: a search starts no thread, and no handle keeps one after the call that made it, so the
// question stays on the caller's thread. The bounds are those of `cancel_when`.
unsafe impl Send for CancelQuestion {}
// SAFETY: as for `Send`.
unsafe impl Sync for CancelQuestion {}

impl CancelQuestion {
    fn ask(self) -> bool {
        // SAFETY: the caller gave this function for this context, and its call is still running.
        unsafe { (self.function)(self.context) != 0 }
    }
}

pub fn search(given: Option<&ScorpionLimits>) -> Result<Search, Error> {
    let Some(given) = given else { return Ok(Search::default()) };
    if given.reserved != [0; 4] {
        return Err(Error::new(ErrorCode::BadArgument, "the limits' `reserved` is not all zeros"));
    }
    let search = bindings::search(Some(given.max_nodes), Some(given.max_memory));
    let Some(function) = given.should_cancel else { return Ok(search) };
    let question = CancelQuestion { function, context: given.context };
    Ok(search.cancel_when(move || question.ask()))
}
