//! What a search may still spend.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::{Interruption, Limits};

const NODES_BETWEEN_POLLS: u64 = 256;

/// The memory set aside for the part of a line that takes no stack.
const LINE_BYTES: usize = 4096;

/// Counts the positions of one search against the limits, and asks whether to cancel it.
#[derive(Default)]
pub(crate) struct Budget {
    pub(crate) limits: Limits,
    pub(crate) should_cancel: Option<Box<dyn FnMut() -> bool + Send + Sync>>,
    pub(crate) nodes: u64,
}

impl Budget {
    pub(crate) fn is_cancelled(&mut self) -> bool {
        self.should_cancel.as_mut().is_some_and(|should_cancel| should_cancel())
    }

    /// Counts one more position, unless the search must stop.
    pub(crate) fn count_node(&mut self) -> Result<(), Interruption> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && self.is_cancelled() {
            return Err(Interruption::Cancelled);
        }
        if self.nodes == self.limits.max_nodes() {
            return Err(Interruption::NodeLimit);
        }
        self.nodes += 1;
        Ok(())
    }

    /// The stack gets a quarter of the memory.
    const fn stack_bytes(&self) -> usize {
        self.limits.max_memory().saturating_sub(LINE_BYTES) / 4
    }

    /// The seen positions get the rest.
    pub(crate) const fn seen_bytes(&self) -> usize {
        self.stack_bytes() * 3
    }

    /// Sees to it that one more frame fits, with each charged `frame_bytes`.
    pub(crate) fn make_room_on_stack<Frame>(
        &self,
        stack: &mut Vec<Frame>,
        frame_bytes: usize,
    ) -> Result<(), Interruption> {
        let depth = stack.len();
        let room = (self.stack_bytes() / frame_bytes).saturating_sub(depth);
        let is_full = depth == stack.capacity();
        if room == 0 || is_full && stack.try_reserve_exact(depth.max(64).min(room)).is_err() {
            return Err(Interruption::MemoryLimit);
        }
        Ok(())
    }
}
