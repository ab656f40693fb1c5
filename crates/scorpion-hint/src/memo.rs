//! Remembers the latest instant hints of playouts, which pass through the same views again and
//! again: fillings differ only from the first card that they turn up, and the race for the next move
//! draws the same fillings unless this one shows a card.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use scorpion_core::{Move, View};

use crate::instant::best_move;

const ENTRIES: usize = 4096;
const SLOTS: usize = 4 * ENTRIES;
/// All that a memo holds.
pub(crate) const BYTES: usize = ENTRIES * size_of::<Entry>() + SLOTS * size_of::<u16>();

struct Entry {
    view: View,
    best: Option<Move>,
    work: u64,
}

/// It changes no answer: a view that it knows counts as much work as it did the first time.
#[derive(Default)]
pub(crate) struct Memo {
    /// For each hash, the place of its latest entry. Without room, there are none.
    slots: Vec<u16>,
    entries: Vec<Entry>,
    /// Where the next entry goes, in place of the oldest.
    next: usize,
}

impl Memo {
    /// Takes its memory, if the heap has that much. Until then it remembers nothing.
    pub(crate) fn make_room(&mut self) {
        if self.slots.is_empty()
            && self.entries.try_reserve_exact(ENTRIES).is_ok()
            && self.slots.try_reserve_exact(SLOTS).is_ok()
        {
            self.slots.resize(SLOTS, 0);
        }
    }

    /// As [`best_move`].
    pub(crate) fn best_move(&mut self, view: &View, work: &mut u64) -> Option<Move> {
        let Some(slot) = self.slots.get_mut(slot_of(view)) else { return best_move(view, work) };
        if let Some(entry) = self.entries.get(usize::from(*slot)).filter(|it| it.view == *view) {
            *work += entry.work;
            return entry.best;
        }
        let before = *work;
        let best = best_move(view, work);
        let entry = Entry { view: *view, best, work: *work - before };
        match self.entries.get_mut(self.next) {
            Some(oldest) => *oldest = entry,
            None => self.entries.push(entry),
        }
        *slot = self.next as u16;
        self.next = (self.next + 1) % ENTRIES;
        best
    }
}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memo").finish_non_exhaustive()
    }
}

fn slot_of(view: &View) -> usize {
    let mut hasher = WordHasher(0);
    view.hash(&mut hasher);
    (hasher.finish() >> 40) as usize % SLOTS
}

/// Mixes only the card sets of a view, which nearly always tell it from others.
struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, _: &[u8]) {}

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(26) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
