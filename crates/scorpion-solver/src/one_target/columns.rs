//! Sets of columns.

use core::ops::{BitAnd, BitOr};
use core::{array, iter};

use scorpion_core::ColumnId;

pub(super) const COLUMNS: usize = 7;
pub(super) const RESERVE: usize = 3;

/// The columns that the reserve lands on, in its order.
pub(super) fn under_reserve() -> [ColumnId; RESERVE] {
    const LEFTMOST: ColumnId = ColumnId::from_index(0).unwrap();
    array::from_fn(|index| ColumnId::from_index(index).unwrap_or(LEFTMOST))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ColumnSet(u8);

impl ColumnSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const UNDER_RESERVE: Self = Self((1 << RESERVE) - 1);

    /// The columns whose index passes a test.
    pub(super) fn from_fn(is_member: impl Fn(usize) -> bool) -> Self {
        Self((0..COLUMNS).fold(0, |bits, index| bits | u8::from(is_member(index)) << index))
    }

    pub(super) const fn to_bits(self) -> u8 {
        self.0
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) const fn contains(self, column: ColumnId) -> bool {
        self.0 >> column.index() & 1 == 1
    }

    pub(super) const fn leftmost(self) -> Option<ColumnId> {
        ColumnId::from_index(self.0.trailing_zeros() as usize)
    }

    pub(super) const fn insert(&mut self, column: ColumnId) {
        self.0 |= 1 << column.index();
    }

    pub(super) const fn remove(&mut self, column: ColumnId) {
        self.0 &= !(1 << column.index());
    }

    /// The columns, from the left.
    pub(super) fn iter(mut self) -> impl Iterator<Item = ColumnId> {
        iter::from_fn(move || self.leftmost().inspect(|&column| self.remove(column)))
    }
}

impl BitOr for ColumnSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for ColumnSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
