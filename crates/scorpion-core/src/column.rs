use core::fmt;

use crate::{BuildRule, COLUMNS, Card, RUN};

/// Which column. Players and the notation count from 1; [`index`](ColumnId::index) counts from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColumnId(u8);

impl ColumnId {
    /// The column with this number, counting from 1 on the left.
    #[inline]
    pub const fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1))
    }

    /// The column with this index, counting from 0 on the left.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < COLUMNS { Some(Self(index as u8)) } else { None }
    }

    /// The number that players know the column by, from 1.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..COLUMNS as u8).map(Self)
    }
}

/// The column's number.
impl fmt::Display for ColumnId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for ColumnId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {self}")
    }
}

/// One column as the player sees it, borrowed from a [`View`](crate::View).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Column<'a> {
    pub(crate) id: ColumnId,
    pub(crate) face_down: usize,
    pub(crate) face_up: &'a [Card],
}

impl<'a> Column<'a> {
    /// Which column this is.
    #[inline]
    pub const fn id(self) -> ColumnId {
        self.id
    }

    /// How many face-down cards lie under the face-up ones.
    #[inline]
    pub const fn face_down(self) -> usize {
        self.face_down
    }

    /// The face-up cards, from the most buried to the exposed one.
    #[inline]
    pub const fn face_up(self) -> &'a [Card] {
        self.face_up
    }

    /// The card with nothing on it, unless the column is empty.
    #[inline]
    pub const fn exposed(self) -> Option<Card> {
        self.face_up.last().copied()
    }

    /// The number of cards, face down and face up.
    #[inline]
    pub const fn len(self) -> usize {
        self.face_down + self.face_up.len()
    }

    /// Whether the column has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.face_up.is_empty()
    }

    /// The card that takes the whole column with it when it moves.
    #[inline]
    pub(crate) fn head(self) -> Option<Card> {
        self.face_up.first().copied().filter(|_| self.face_down == 0)
    }

    pub(crate) fn is_one_run(self, build: BuildRule) -> bool {
        self.len() == RUN && build.ends_in_finished_run(self.face_up)
    }
}
