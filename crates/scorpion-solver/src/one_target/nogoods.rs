//! The latest conflicts, to know them again in nodes that differ only in other cards.

use alloc::vec::Vec;

use scorpion_core::CardSet;

use super::node::{Node, Pattern};
use super::step::Step;

/// One list for the steps of each card, and one for the deal.
const LISTS: usize = 53;
const LONGEST_LIST: usize = 32;
const ROW_BYTES: usize = LISTS * size_of::<Pattern>();

/// Conflicts, each filed under the step that completed it. The oldest of a list makes room.
pub(super) struct Nogoods {
    /// The first pattern of each list, then the second of each, and so on.
    rows: Vec<[Pattern; LISTS]>,
    most_rows: usize,
    /// How many patterns each list has been given.
    given: [u64; LISTS],
}

impl Nogoods {
    /// Forgets all conflicts, and tells how much of `max_bytes` it may take from now on.
    pub(super) fn reset(&mut self, max_bytes: usize) -> usize {
        self.given = [0; LISTS];
        self.most_rows = LONGEST_LIST.min(max_bytes / ROW_BYTES);
        self.most_rows * ROW_BYTES
    }

    /// A known conflict that the step has brought about, in the node with this key.
    pub(super) fn find(&self, step: Step, key: u128) -> Option<CardSet> {
        let list = list_of(step);
        let filled = self.given[list].min(self.most_rows as u64) as usize;
        let mut patterns = self.rows[..filled].iter().map(|row| &row[list]);
        patterns.find(|pattern| pattern.matches(key)).map(Pattern::cards)
    }

    /// Files the conflict of a node under the step that led there.
    pub(super) fn insert(&mut self, step: Step, node: &Node, conflict: CardSet) {
        let list = list_of(step);
        let Some(row) = self.given[list].checked_rem(self.most_rows as u64) else { return };
        let row = row as usize;
        if row == self.rows.len() {
            if self.rows.try_reserve_exact(1).is_err() {
                return;
            }
            self.rows.push([Pattern::default(); LISTS]);
        }
        self.rows[row][list] = node.pattern(conflict);
        self.given[list] += 1;
    }
}

impl Default for Nogoods {
    fn default() -> Self {
        Self { rows: Vec::new(), most_rows: 0, given: [0; LISTS] }
    }
}

const fn list_of(step: Step) -> usize {
    match step {
        Step::Build(card) | Step::Start(card) => card.index(),
        Step::Deal(_) => LISTS - 1,
    }
}
