use crate::ColumnId;

use super::EACH_BYTE;

/// A byte for each column, which is 1 if the column is empty.
#[derive(Clone, Copy)]
pub(crate) struct EmptyColumns(u64);

impl EmptyColumns {
    /// The columns that end where they start, given where each starts and the last one ends.
    #[inline]
    pub(super) const fn between(bounds: [u8; 8]) -> Self {
        const HIGH_BITS: u64 = (EACH_BYTE >> 8) << 7;
        let bounds = u64::from_le_bytes(bounds);
        let lengths = (bounds >> 8).wrapping_sub(bounds);
        // Only a length of 0 borrows nothing from the high bit of its byte.
        Self((HIGH_BITS.wrapping_sub(lengths) & HIGH_BITS) >> 7)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        (self.0.wrapping_mul(EACH_BYTE) >> 56) as usize
    }

    #[inline]
    pub(crate) const fn first(self) -> Option<ColumnId> {
        ColumnId::from_index(self.0.trailing_zeros() as usize / 8)
    }

    #[inline]
    pub(crate) const fn only(self, column: ColumnId) -> Self {
        Self(self.0 & 1 << (8 * column.index()))
    }

    #[inline]
    pub(crate) const fn remove_first(&mut self) {
        self.0 &= self.0.wrapping_sub(1);
    }
}
