//! Stores something for each hidden place of a view: a card, or a card that may be unknown.

use core::mem;
use core::ops::Range;

use crate::{ColumnId, MOST_FACE_DOWN, RESERVE, Rules, View};

/// A face-down card keeps the slot that it has in an opening, so turning one up moves no other.
/// Unused slots hold a filler, so that derived equality and hashing are right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hidden<T> {
    face_down: [T; MOST_FACE_DOWN],
    reserve: [T; RESERVE],
}

impl<T: Copy> Hidden<T> {
    /// Takes each column's items from the left and from the most buried, and then the reserve's.
    #[inline]
    pub(crate) fn new(view: &View, mut items: impl Iterator<Item = T>, filler: T) -> Self {
        let mut hidden = Self { face_down: [filler; MOST_FACE_DOWN], reserve: [filler; RESERVE] };
        for column in ColumnId::all() {
            for (slot, item) in slots(view, column).zip(&mut items) {
                hidden.face_down[slot] = item;
            }
        }
        for (slot, item) in hidden.reserve.iter_mut().zip(items) {
            *slot = item;
        }
        hidden
    }

    /// The items of an opening, by column and row. Surveys deal millions, and this is the faster way.
    #[inline]
    pub(crate) fn dealt(
        rules: Rules,
        item_at: impl Fn(ColumnId, usize) -> T,
        reserve: [T; RESERVE],
        filler: T,
    ) -> Self {
        let mut face_down = [filler; MOST_FACE_DOWN];
        let mut slots = face_down.iter_mut();
        for column in ColumnId::all() {
            for (row, slot) in (0..rules.face_down_dealt(column)).zip(&mut slots) {
                *slot = item_at(column, row);
            }
        }
        Self { face_down, reserve }
    }

    /// The items in the order that [`Hidden::new`] takes them.
    pub(crate) fn iter(&self, view: &View) -> impl Iterator<Item = T> {
        let face_down = ColumnId::all().flat_map(|column| self.face_down(view, column));
        face_down.chain(self.reserve(view)).copied()
    }

    #[inline]
    pub(crate) fn face_down(&self, view: &View, column: ColumnId) -> &[T] {
        &self.face_down[slots(view, column)]
    }

    #[inline]
    pub(crate) fn reserve(&self, view: &View) -> &[T] {
        &self.reserve[..view.reserve_len()]
    }

    /// Replaces the item of the last face-down card of a column, which must have one.
    #[inline]
    pub(crate) fn replace_last(&mut self, view: &View, column: ColumnId, item: T) -> T {
        mem::replace(&mut self.face_down[slots(view, column).end - 1], item)
    }

    #[inline]
    pub(crate) const fn reserve_mut(&mut self) -> &mut [T; RESERVE] {
        &mut self.reserve
    }

    /// Takes another's items for the places that are hidden in its view.
    pub(crate) fn copy_from(&mut self, other: &Self, its_view: &View) {
        for column in ColumnId::all() {
            self.face_down[slots(its_view, column)]
                .copy_from_slice(other.face_down(its_view, column));
        }
        self.reserve[..its_view.reserve_len()].copy_from_slice(other.reserve(its_view));
    }
}

#[inline]
fn slots(view: &View, column: ColumnId) -> Range<usize> {
    let first = view.rules.face_down().count_before(column);
    first..first + view.tableau.face_down_count(column)
}
