//! Another Rust static library, with its own copy of `std`.

use std::panic::{catch_unwind, resume_unwind};

/// Unwinding needs the symbols that two such libraries have in common.
#[unsafe(no_mangle)]
pub extern "C" fn neighbour_catches_a_panic() -> bool {
    catch_unwind(|| resume_unwind(Box::new(()))).is_err()
}
