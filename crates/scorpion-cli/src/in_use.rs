//! Waits for a file that Windows holds back because another program has it open.

use std::io;
use std::time::{Duration, Instant};

/// Repeats `step` while its file is in use, for a second at most. A virus scanner, or another game
/// that reads or saves the file, lets go of it sooner than that.
pub fn retry_while_in_use<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const LONGEST_WAIT: Duration = Duration::from_secs(1);

    let started = Instant::now();
    loop {
        match step() {
            Err(error) if may_be_in_use(&error) && started.elapsed() < LONGEST_WAIT => {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
}

fn may_be_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;

    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}
