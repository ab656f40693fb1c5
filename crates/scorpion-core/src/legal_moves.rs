use core::fmt;
use core::iter::FusedIterator;

use crate::{CardSet, ColumnId, Move};

/// The legal moves of a [`View`](crate::View), as an iterator that neither allocates nor borrows.
///
/// Moves onto cards come first, in the order of the cards; then the moves to each empty column
/// from the left; then the deal.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct LegalMoves {
    /// The cards that can go onto their next higher card.
    pub(crate) onto_card: CardSet,
    /// The cards that can go to any empty column.
    pub(crate) to_empty: CardSet,
    /// Those of `to_empty` not yet listed for the first of `empty_columns`.
    to_first_empty: CardSet,
    /// One bit for each index of an empty column.
    empty_columns: u8,
    pub(crate) deal: bool,
}

impl LegalMoves {
    #[inline]
    pub(crate) fn new(onto_card: CardSet, starters: CardSet, empty_columns: u8) -> Self {
        let to_empty = if empty_columns == 0 { CardSet::EMPTY } else { starters };
        Self { onto_card, to_empty, to_first_empty: to_empty, empty_columns, deal: false }
    }

    /// Whether no move is left to list.
    #[inline]
    pub fn is_empty(&self) -> bool {
        (self.onto_card | self.to_first_empty).is_empty() && !self.deal
    }

    #[inline]
    fn finish_first_empty(&mut self) {
        self.empty_columns &= self.empty_columns - 1;
        self.to_first_empty = if self.empty_columns == 0 { CardSet::EMPTY } else { self.to_empty };
    }
}

/// Takes up to `count` of the lowest cards out of a set, and counts them off.
#[inline]
fn skip(cards: &mut CardSet, count: &mut usize) {
    let mut bits = cards.to_bits();
    while *count > 0 && bits != 0 {
        bits &= bits - 1;
        *count -= 1;
    }
    *cards = CardSet::from_bits_truncate(bits);
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if let Some(card) = self.onto_card.iter().next() {
            self.onto_card.remove(card);
            return card.higher().map(|target| Move::OntoCard { card, target });
        }
        if let Some(card) = self.to_first_empty.iter().next() {
            let column = ColumnId::from_index(self.empty_columns.trailing_zeros() as usize)?;
            self.to_first_empty.remove(card);
            if self.to_first_empty.is_empty() {
                self.finish_first_empty();
            }
            return Some(Move::ToEmpty { card, column });
        }
        core::mem::take(&mut self.deal).then_some(Move::Deal)
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Move> {
        skip(&mut self.onto_card, &mut skipped);
        while skipped > 0 && !self.to_first_empty.is_empty() {
            skip(&mut self.to_first_empty, &mut skipped);
            if self.to_first_empty.is_empty() {
                self.finish_first_empty();
            }
        }
        self.deal &= skipped == 0;
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let mut len = self.onto_card.len() + usize::from(self.deal);
        if !self.to_first_empty.is_empty() {
            let later_columns = self.empty_columns.count_ones() as usize - 1;
            len += self.to_first_empty.len() + later_columns * self.to_empty.len();
        }
        (len, Some(len))
    }
}

impl ExactSizeIterator for LegalMoves {}
impl FusedIterator for LegalMoves {}

impl fmt::Debug for LegalMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
