//! The set of keys that a search has visited.

use alloc::vec::Vec;

const FIRST_SLOTS: usize = 256;

/// Whole keys in a list, found through an open-addressed index that is at most half full.
///
/// The index restarts small, so a quick search stays quick after a long one, and it is rebuilt
/// from the list, so growing needs no second copy.
#[derive(Default)]
pub(crate) struct Seen {
    keys: Vec<u128>,
    /// One more than a place in `keys`, or 0 for a free slot.
    slots: Vec<u32>,
    max_slots: usize,
}

/// The memory limit leaves no room for another key.
pub(crate) struct Full;

impl Seen {
    /// Each slot of the index comes with half a key.
    const BYTES_PER_SLOT: usize = size_of::<u32>() + size_of::<u128>() / 2;

    /// Forgets all keys, and from now on takes at most `max_bytes`.
    pub(crate) fn reset(&mut self, max_bytes: usize) {
        let fitting = (max_bytes / Self::BYTES_PER_SLOT).min(1 << 31);
        self.max_slots = fitting.checked_ilog2().map_or(0, |log| 1 << log);
        self.keys.clear();
        self.slots.clear();
    }

    /// Adds a key, and tells whether it is new.
    pub(crate) fn insert(&mut self, key: u128) -> Result<bool, Full> {
        if 2 * (self.keys.len() + 1) > self.slots.len() {
            self.grow()?;
        }
        let slot = self.find(key);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.keys.push(key);
            self.slots[slot] = self.keys.len() as u32;
        }
        Ok(is_new)
    }

    /// The slot that has the key, or else the free one where it belongs.
    fn find(&self, key: u128) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash(key) as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Full> {
        let slots = self.slots.len().saturating_mul(2).max(FIRST_SLOTS).min(self.max_slots);
        if slots < 2 * (self.keys.len() + 1) {
            return Err(Full);
        }
        self.slots.clear();
        self.slots.try_reserve_exact(slots).map_err(|_| Full)?;
        self.keys.try_reserve_exact(slots / 2 - self.keys.len()).map_err(|_| Full)?;
        self.slots.resize(slots, 0);
        for (place, &key) in (1..).zip(&self.keys) {
            let slot = self.find(key);
            self.slots[slot] = place;
        }
        Ok(())
    }
}

fn hash(key: u128) -> u32 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = (key as u64).wrapping_mul(ODD).rotate_left(32) ^ (key >> 64) as u64;
    let mixed = mixed.wrapping_mul(ODD);
    ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 32) as u32
}
