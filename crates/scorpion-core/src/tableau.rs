//! Compact storage for the face-up cards. It knows no rule.

use crate::{COLUMNS, Card, CardSet, ColumnId, FILLER, Rank};

const DECK: usize = 52;

/// The face-up cards of all columns, end to end in one array, so that any column can hold all 52.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tableau {
    cards: [Card; DECK],
    /// Column `i` is `cards[bounds[i]..bounds[i + 1]]`.
    bounds: [u8; COLUMNS + 1],
    /// Each card's column number, or 0, with one set per binary digit. A whole pile changes its
    /// column in three operations.
    number_digits: [CardSet; 3],
    /// The last card of each column.
    exposed: CardSet,
}

impl Tableau {
    /// Lays out the columns from the left. The caller sees to it that no card is doubled.
    pub(crate) fn new(columns: impl Iterator<Item = impl Iterator<Item = Card>>) -> Self {
        let mut tableau = Self {
            cards: [FILLER; DECK],
            bounds: [0; COLUMNS + 1],
            number_digits: [CardSet::EMPTY; 3],
            exposed: CardSet::EMPTY,
        };
        let mut end = 0;
        for (column, cards) in ColumnId::all().zip(columns) {
            let mut pile = CardSet::EMPTY;
            for card in cards {
                tableau.cards[end] = card;
                pile.insert(card);
                end += 1;
            }
            tableau.bounds[column.number()] = end as u8;
            tableau.renumber(pile, 0, column.number());
            tableau.exposed |= tableau.card_before(end, column);
        }
        tableau
    }

    #[inline]
    pub(crate) fn column(&self, column: ColumnId) -> &[Card] {
        &self.cards[self.bounds[column.index()].into()..self.end(column)]
    }

    #[inline]
    pub(crate) const fn exposed(&self) -> CardSet {
        self.exposed
    }

    #[inline]
    pub(crate) fn len(&self, column: ColumnId) -> usize {
        self.end(column) - usize::from(self.bounds[column.index()])
    }

    #[inline]
    pub(crate) fn ends_in_ace(&self, column: ColumnId) -> bool {
        !(self.card_before(self.end(column), column) & CardSet::of_rank(Rank::Ace)).is_empty()
    }

    /// One bit for each index of an empty column.
    #[inline]
    pub(crate) fn empty_columns(&self) -> u8 {
        let is_empty = |index: usize| self.bounds[index] == self.bounds[index + 1];
        (0..COLUMNS).fold(0, |bits, index| bits | u8::from(is_empty(index)) << index)
    }

    #[inline]
    pub(crate) fn all_cards(&self) -> CardSet {
        let [ones, twos, fours] = self.number_digits;
        ones | twos | fours
    }

    /// The cards whose next higher card is not in the same column as they are.
    #[inline]
    pub(crate) fn apart_from_higher(&self) -> CardSet {
        let [ones, twos, fours] = self.number_digits.map(|cards| cards ^ cards.one_rank_lower());
        ones | twos | fours
    }

    #[inline]
    pub(crate) fn column_of(&self, card: Card) -> Option<ColumnId> {
        let [ones, twos, fours] = self.number_digits.map(|cards| usize::from(cards.contains(card)));
        ColumnId::from_number(ones | twos << 1 | fours << 2)
    }

    /// Moves a card of `from` and all that lies on it, and returns how many cards that is.
    #[inline]
    pub(crate) fn transfer(&mut self, card: Card, from: ColumnId, to: ColumnId) -> usize {
        let (end, target) = (self.end(from), self.end(to));
        let mut start = end;
        let mut pile = CardSet::EMPTY;
        for &carried in self.cards[..end].iter().rev() {
            start -= 1;
            pile.insert(carried);
            if carried == card {
                break;
            }
        }
        self.exposed ^= self.card_before(start, from) | self.card_before(target, to);
        let (low, middle, high) =
            if target < end { (target, start, end) } else { (start, end, target) };
        self.swap_blocks(low, middle, high);
        self.move_bounds(Some(from), Some(to), end - start);
        self.renumber(pile, from.number(), to.number());
        end - start
    }

    #[inline]
    pub(crate) fn push(&mut self, column: ColumnId, card: Card) {
        let unused = usize::from(self.bounds[COLUMNS]);
        self.exposed ^= self.card_before(self.end(column), column) | card.into();
        self.cards[unused] = card;
        self.swap_blocks(self.end(column), unused, unused + 1);
        self.move_bounds(None, Some(column), 1);
        self.renumber(card.into(), 0, column.number());
    }

    /// Takes the last `count` cards of a column off the table.
    pub(crate) fn remove(&mut self, column: ColumnId, count: usize) {
        let end = self.end(column);
        self.exposed ^= self.card_before(end, column) | self.card_before(end - count, column);
        let removed = &mut self.cards[end - count..end];
        let pile = removed.iter().copied().collect();
        removed.fill(FILLER);
        self.swap_blocks(end - count, end, DECK);
        self.move_bounds(Some(column), None, count);
        self.renumber(pile, column.number(), 0);
    }

    #[inline]
    fn end(&self, column: ColumnId) -> usize {
        self.bounds[column.number()].into()
    }

    /// The card of a column that comes before a place, as a set that is empty if none does.
    #[inline]
    fn card_before(&self, place: usize, column: ColumnId) -> CardSet {
        let card = self.cards[place.wrapping_sub(1).min(DECK - 1)];
        let is_in_column = place > self.bounds[column.index()].into();
        CardSet::from_bits_truncate(u64::from(is_in_column) << card.index())
    }

    /// Exchanges `cards[low..middle]` with `cards[middle..high]`.
    ///
    /// Each copy has a fixed length and overwrites the excess of the one before, which takes no
    /// branch on the lengths, unlike `rotate_left`.
    #[inline]
    fn swap_blocks(&mut self, low: usize, middle: usize, high: usize) {
        let mut old = [FILLER; 2 * DECK];
        old[..DECK].copy_from_slice(&self.cards);
        let mut new = old;
        for (from, to) in [(middle, low), (low, low + high - middle), (high, high)] {
            // This changes no value, but spares the bounds checks.
            let (from, to) = (from.min(DECK), to.min(DECK));
            new[to..to + DECK].copy_from_slice(&old[from..from + DECK]);
        }
        self.cards.copy_from_slice(&new[..DECK]);
    }

    /// Shortens one column and lengthens another, adjusting all eight bounds as one number.
    #[inline]
    fn move_bounds(&mut self, from: Option<ColumnId>, to: Option<ColumnId>, count: usize) {
        let from_end_of = |column: Option<ColumnId>| {
            column.map_or(0, |id| u64::from_le_bytes([count as u8; 8]) << (8 * id.number()))
        };
        let bounds = u64::from_le_bytes(self.bounds) - from_end_of(from) + from_end_of(to);
        self.bounds = bounds.to_le_bytes();
    }

    #[inline]
    fn renumber(&mut self, pile: CardSet, old: usize, new: usize) {
        for (place, cards) in self.number_digits.iter_mut().enumerate() {
            *cards ^= if (old ^ new) >> place & 1 == 1 { pile } else { CardSet::EMPTY };
        }
    }
}
