//! Ctrl-C, which ends a long search and not the game.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Default)]
pub struct CtrlC(Arc<AtomicBool>);

impl CtrlC {
    /// From now on Ctrl-C is noted here, and does not end the process.
    pub fn catch(&self) -> io::Result<()> {
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&self.0)).map(drop)
    }

    pub fn was_pressed(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn forget(&self) {
        self.0.store(false, Ordering::Relaxed);
    }
}
