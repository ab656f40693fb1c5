//! The keys that a search has visited.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::Interruption;

const FIRST_SLOTS: usize = 256;

/// All that tells one position of a search from another. It is stored whole, since a proof cannot
/// rest on a hash.
pub(crate) trait Key: Copy + Eq {
    fn hash(self) -> u32;
}

/// Whole keys in a list, each with a note, found through an open-addressed index that is at most
/// half full.
///
/// The index restarts small, so a quick search stays quick after a long one, and it is rebuilt
/// from the list, so growing needs no second copy.
pub(crate) struct Seen<K, Note = ()> {
    keys: Vec<K>,
    notes: Vec<Note>,
    /// One more than a place in `keys`, or 0 for a free slot.
    slots: Vec<u32>,
    max_slots: usize,
}

/// The place of a key, to index [`Seen`] with for its note.
#[derive(Clone, Copy)]
pub(crate) struct SeenId(u32);

impl<K: Key, Note: Default> Seen<K, Note> {
    /// Each slot of the index comes with half a key and its note.
    const BYTES_PER_SLOT: usize = size_of::<u32>() + size_of::<K>() / 2 + size_of::<Note>() / 2;

    /// Forgets all keys, and from now on takes at most `max_bytes`.
    pub(crate) fn reset(&mut self, max_bytes: usize) {
        let fitting = (max_bytes / Self::BYTES_PER_SLOT).min(1 << 31);
        self.max_slots = fitting.checked_ilog2().map_or(0, |log| 1 << log);
        self.keys.clear();
        self.notes.clear();
        self.slots.clear();
    }

    /// Finds a key or adds it, and tells whether it is new.
    pub(crate) fn entry(&mut self, key: K) -> Result<(SeenId, bool), Interruption> {
        if 2 * (self.keys.len() + 1) > self.slots.len() {
            self.grow().ok_or(Interruption::MemoryLimit)?;
        }
        let slot = self.find(key);
        let is_new = self.slots[slot] == 0;
        if is_new {
            self.keys.push(key);
            self.notes.push(Note::default());
            self.slots[slot] = self.keys.len() as u32;
        }
        Ok((SeenId(self.slots[slot] - 1), is_new))
    }

    /// The slot that has the key, or else the free one where it belongs.
    fn find(&self, key: K) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.hash() as usize & mask;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) -> Option<()> {
        let slots = self.slots.len().saturating_mul(2).max(FIRST_SLOTS).min(self.max_slots);
        let room = (slots / 2).checked_sub(self.keys.len()).filter(|&room| room > 0)?;
        self.slots.clear();
        self.slots.try_reserve_exact(slots).ok()?;
        self.keys.try_reserve_exact(room).ok()?;
        self.notes.try_reserve_exact(room).ok()?;
        self.slots.resize(slots, 0);
        for (place, &key) in (1..).zip(&self.keys) {
            let slot = self.find(key);
            self.slots[slot] = place;
        }
        Some(())
    }
}

impl<K, Note> Default for Seen<K, Note> {
    fn default() -> Self {
        Self { keys: Vec::new(), notes: Vec::new(), slots: Vec::new(), max_slots: 0 }
    }
}

impl<K, Note> Index<SeenId> for Seen<K, Note> {
    type Output = Note;

    fn index(&self, id: SeenId) -> &Note {
        &self.notes[id.0 as usize]
    }
}

impl<K, Note> IndexMut<SeenId> for Seen<K, Note> {
    fn index_mut(&mut self, id: SeenId) -> &mut Note {
        &mut self.notes[id.0 as usize]
    }
}

impl Key for u128 {
    fn hash(self) -> u32 {
        hash_words([self as u64, (self >> 64) as u64])
    }
}

/// Mixes every bit of the words into every bit of the result.
pub(crate) fn hash_words<const N: usize>(words: [u64; N]) -> u32 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed =
        words.into_iter().fold(0_u64, |all, word| (all.rotate_left(32) ^ word).wrapping_mul(ODD));
    ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> 32) as u32
}
