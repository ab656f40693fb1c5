//! Compact storage for the columns, as the player sees them. It knows no rule.

mod empty_columns;

use core::hint::select_unpredictable;

pub(crate) use empty_columns::EmptyColumns;

use crate::{COLUMNS, Card, CardSet, ColumnId, FILLER, RUN, Rank};

const DECK: usize = 52;
/// Taking a place modulo this changes no value, but spares the bounds checks in a [`Padded`].
const PLACES: usize = DECK.next_power_of_two();
const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);

/// The cards twice over, so that a whole deck can be read from any place, wrapping round.
type Padded = [Card; PLACES + DECK];

/// All columns end to end in one array, so that any column can hold all 52 cards. A face-down card
/// has its place there, but no name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Tableau {
    cards: [Card; DECK],
    /// Column `i` is `cards[bounds[i]..bounds[i + 1]]`.
    bounds: [u8; COLUMNS + 1],
    /// How many face-down cards each column has, in four bits each from the left.
    face_down: u32,
    /// Each face-up card's column number, or 0, with one set per binary digit. A whole pile changes
    /// its column in three operations.
    number_digits: [CardSet; 3],
    /// The last card of each column, if it is face up.
    exposed: CardSet,
}

/// What a transfer of cards did.
#[derive(Clone, Copy)]
pub(crate) struct Transfer {
    pub(crate) count: usize,
    /// Whether the old column is left without a face-up card.
    pub(crate) took_all: bool,
    /// Whether either column now ends in an Ace, and has enough face-up cards for a whole run.
    pub(crate) may_end_in_run: bool,
}

impl Tableau {
    /// Lays out the columns from the left, each from its number of face-down cards and its face-up
    /// cards. The caller sees to it that they are those of a valid table.
    #[inline]
    pub(crate) fn new(columns: impl Iterator<Item = (usize, impl Iterator<Item = Card>)>) -> Self {
        let mut tableau = Self {
            cards: [FILLER; DECK],
            bounds: [0; COLUMNS + 1],
            face_down: 0,
            number_digits: [CardSet::EMPTY; 3],
            exposed: CardSet::EMPTY,
        };
        let mut end = 0;
        for (column, (face_down, face_up)) in ColumnId::all().zip(columns) {
            tableau.face_down |= (face_down as u32) << (4 * column.index());
            end += face_down;
            let (mut pile, mut last) = (CardSet::EMPTY, CardSet::EMPTY);
            for card in face_up {
                tableau.cards[end] = card;
                last = card.into();
                pile |= last;
                end += 1;
            }
            tableau.bounds[column.number()] = end as u8;
            tableau.renumber(pile, 0, column.number());
            tableau.exposed |= last;
        }
        tableau
    }

    #[inline]
    pub(crate) fn face_up(&self, column: ColumnId) -> &[Card] {
        &self.cards[self.first_face_up(column)..self.end(column)]
    }

    #[inline]
    pub(crate) fn face_up_count(&self, column: ColumnId) -> usize {
        self.end(column) - self.first_face_up(column)
    }

    #[inline]
    pub(crate) fn face_down_count(&self, column: ColumnId) -> usize {
        (self.face_down >> (4 * column.index()) & 0xF) as usize
    }

    #[inline]
    pub(crate) const fn exposed(&self) -> CardSet {
        self.exposed
    }

    #[inline]
    pub(crate) const fn empty_columns(&self) -> EmptyColumns {
        EmptyColumns::between(self.bounds)
    }

    #[inline]
    pub(crate) fn is_empty(&self, column: ColumnId) -> bool {
        self.bounds[column.index()] == self.bounds[column.number()]
    }

    /// The face-up cards of all columns.
    #[inline]
    pub(crate) fn all_cards(&self) -> CardSet {
        let [ones, twos, fours] = self.number_digits;
        ones | twos | fours
    }

    /// The face-up cards of one column.
    #[inline]
    pub(crate) fn cards_in(&self, column: ColumnId) -> CardSet {
        let mut cards = CardSet::ALL;
        for (place, &with_digit) in self.number_digits.iter().enumerate() {
            cards &= if column.number() >> place & 1 == 1 { with_digit } else { !with_digit };
        }
        cards
    }

    /// The cards whose next higher card is not in the same column as they are, and some Kings.
    #[inline]
    pub(crate) fn apart_from_higher(&self) -> CardSet {
        let digits = self.number_digits.map(CardSet::to_bits);
        let [ones, twos, fours] = digits.map(|cards| cards ^ (cards >> 1));
        CardSet::from_bits_truncate(ones | twos | fours)
    }

    #[inline]
    pub(crate) fn column_of(&self, card: Card) -> Option<ColumnId> {
        let [ones, twos, fours] = self.number_digits.map(|cards| usize::from(cards.contains(card)));
        ColumnId::from_number(ones | twos << 1 | fours << 2)
    }

    /// Moves a face-up card of `from` and all that lies on it, onto the `covered` card of `to`.
    #[inline]
    pub(crate) fn transfer(
        &mut self,
        card: Card,
        from: ColumnId,
        to: ColumnId,
        covered: CardSet,
    ) -> Transfer {
        // Copied first, so that the processor has stored it by the time that it is read again.
        let old = self.padded();
        let (end, target) = (self.end(from), self.end(to));
        let mut start = end;
        let mut pile = CardSet::EMPTY;
        loop {
            start -= 1;
            pile.insert(old[start % PLACES]);
            if old[start % PLACES] == card {
                break;
            }
        }
        let (count, left) = (end - start, start - self.first_face_up(from));
        let uncovered = self.face_up_before(&old, start, from);
        let may_end_in_run = may_be_run(uncovered, left)
            | may_be_run(self.exposed & pile, self.face_up_count(to) + count);
        self.exposed ^= uncovered | covered;
        let (low, middle, high) =
            if target < end { (target, start, end) } else { (start, end, target) };
        self.swap_blocks(&old, low, middle, high);
        self.move_bounds(Some(from), Some(to), count);
        self.renumber(pile, from.number(), to.number());
        Transfer { count, took_all: left == 0, may_end_in_run }
    }

    /// Names the last card of a column, which is face down.
    #[inline]
    pub(crate) fn turn_up(&mut self, column: ColumnId, card: Card) {
        self.face_down -= 1 << (4 * column.index());
        self.cards[self.end(column) - 1] = card;
        self.exposed.insert(card);
        self.renumber(card.into(), 0, column.number());
    }

    /// Adds a face-up card to the end of a column.
    #[inline]
    pub(crate) fn push(&mut self, column: ColumnId, card: Card) {
        let unused = usize::from(self.bounds[COLUMNS]);
        self.cards[unused] = card;
        let old = self.padded();
        self.exposed ^= self.face_up_before(&old, self.end(column), column) | card.into();
        self.swap_blocks(&old, self.end(column), unused, unused + 1);
        self.move_bounds(None, Some(column), 1);
        self.renumber(card.into(), 0, column.number());
    }

    /// Takes the last `count` face-up cards of a column off the table, and returns them.
    pub(crate) fn remove(&mut self, column: ColumnId, count: usize) -> CardSet {
        let end = self.end(column);
        let start = end - count;
        let pile: CardSet = self.cards[start..end].iter().copied().collect();
        self.cards[start..end].fill(FILLER);
        let old = self.padded();
        self.exposed = (self.exposed - pile) | self.face_up_before(&old, start, column);
        self.swap_blocks(&old, start, end, DECK);
        self.move_bounds(Some(column), None, count);
        self.renumber(pile, column.number(), 0);
        pile
    }

    #[inline]
    fn first_face_up(&self, column: ColumnId) -> usize {
        usize::from(self.bounds[column.index()]) + self.face_down_count(column)
    }

    #[inline]
    fn end(&self, column: ColumnId) -> usize {
        self.bounds[column.number()].into()
    }

    #[inline]
    fn padded(&self) -> Padded {
        let mut padded = [FILLER; PLACES + DECK];
        padded[..DECK].copy_from_slice(&self.cards);
        padded[DECK..2 * DECK].copy_from_slice(&self.cards);
        padded
    }

    /// The face-up card of a column that comes before a place, as a set that is empty if none does.
    #[inline]
    fn face_up_before(&self, cards: &Padded, place: usize, column: ColumnId) -> CardSet {
        let card = cards[place.wrapping_sub(1) % PLACES];
        CardSet::from_bits_truncate(u64::from(place > self.first_face_up(column)) << card.index())
    }

    /// Takes the `old` cards, with `old[low..middle]` and `old[middle..high]` exchanged.
    ///
    /// Each place chooses among three cards at fixed distances, which compiles to a few vector
    /// instructions. A plain `if` does not, and `rotate_left` branches on the lengths.
    #[inline]
    fn swap_blocks(&mut self, old: &Padded, low: usize, middle: usize, high: usize) {
        let (first_len, second_len) = (middle - low, high - middle);
        let shifted_down = &old[first_len % PLACES..][..DECK];
        let shifted_up = &old[(DECK - second_len) % PLACES..][..DECK];
        for place in 0..DECK {
            // Below `low` this wraps round, and so lies beyond both blocks.
            let offset = (place as u8).wrapping_sub(low as u8);
            let (in_second, in_either) = (offset < second_len as u8, offset < (high - low) as u8);
            let moved = select_unpredictable(in_second, shifted_down[place], shifted_up[place]);
            self.cards[place] = select_unpredictable(in_either, moved, old[place]);
        }
    }

    /// Shortens one column and lengthens another, adjusting all eight bounds as one number.
    #[inline]
    fn move_bounds(&mut self, from: Option<ColumnId>, to: Option<ColumnId>, count: usize) {
        let after =
            |column: Option<ColumnId>| column.map_or(0, |id| EACH_BYTE << (8 * id.number()));
        let change = after(to).wrapping_sub(after(from)).wrapping_mul(count as u64);
        self.bounds = u64::from_le_bytes(self.bounds).wrapping_add(change).to_le_bytes();
    }

    #[inline]
    fn renumber(&mut self, pile: CardSet, old: usize, new: usize) {
        for (place, cards) in self.number_digits.iter_mut().enumerate() {
            *cards ^= if (old ^ new) >> place & 1 == 1 { pile } else { CardSet::EMPTY };
        }
    }
}

#[inline]
#[expect(clippy::needless_bitwise_bool, reason = "the branch of `&&` predicts badly here")]
fn may_be_run(last: CardSet, length: usize) -> bool {
    !(last & CardSet::of_rank(Rank::Ace)).is_empty() & (length >= RUN)
}
