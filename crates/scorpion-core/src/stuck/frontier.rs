//! The positions that the search for progress has found, within a limit of memory.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{COLUMNS, Column, Position, View};

/// What one position is charged, the growth of the lists included. It is a constant so that the
/// limit is reached at the same position on every platform.
const BYTES_PER_POSITION: usize = 512;

/// The faces of each column's cards and a mark for its end, with the columns in a fixed order.
type Key = [u8; 52 + COLUMNS];

pub(super) struct Frontier {
    most_positions: usize,
    positions: Vec<Position>,
    sorted_keys: Vec<Key>,
    /// The score and the place of each position that is still to be searched.
    waiting: BinaryHeap<(u32, Reverse<usize>)>,
}

impl Frontier {
    pub(super) const fn new(max_bytes: usize) -> Self {
        Self {
            most_positions: max_bytes / BYTES_PER_POSITION,
            positions: Vec::new(),
            sorted_keys: Vec::new(),
            waiting: BinaryHeap::new(),
        }
    }

    /// Adds a position, unless one like it was added before. `None` if the memory is used up.
    pub(super) fn add(&mut self, position: &Position, score: u32) -> Option<()> {
        let key = key(position.view());
        let Err(place) = self.sorted_keys.binary_search(&key) else { return Some(()) };
        if self.positions.len() == self.most_positions {
            return None;
        }
        self.positions.try_reserve(1).ok()?;
        self.sorted_keys.try_reserve(1).ok()?;
        self.waiting.try_reserve(1).ok()?;
        self.sorted_keys.insert(place, key);
        self.waiting.push((score, Reverse(self.positions.len())));
        self.positions.push(*position);
        Some(())
    }

    /// The waiting position with the highest score, and of those the first.
    pub(super) fn take_best(&mut self) -> Option<Position> {
        self.waiting.pop().map(|(_, Reverse(place))| self.positions[place])
    }
}

/// Once the reserve is dealt, neither the order of the columns matters, nor which twin is which.
fn key(view: &View) -> Key {
    let mut columns: Vec<_> = view.columns().collect();
    columns.sort_unstable_by(|&one, &other| bytes_of(view, one).cmp(bytes_of(view, other)));
    let mut key = [0; size_of::<Key>()];
    let mut end = 0;
    for column in columns {
        bytes_of(view, column).for_each(|byte| {
            key[end] = byte;
            end += 1;
        });
    }
    key
}

fn bytes_of(view: &View, column: Column<'_>) -> impl Iterator<Item = u8> {
    let faces = column.face_up().iter().map(|&card| view.rules.build().face(card).index() as u8);
    faces.chain([u8::MAX - u8::from(column.face_down() > 0)])
}
