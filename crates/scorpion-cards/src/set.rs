use core::fmt;
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use crate::{Card, Rank, Suit};

/// A set of cards in one machine word, with `|`, `&`, `^`, `-` and `!`.
///
/// ```
/// use scorpion_cards::{CardSet, Rank, Suit};
///
/// let red = CardSet::of_suit(Suit::Diamonds) | CardSet::of_suit(Suit::Hearts);
/// let black_kings = CardSet::of_rank(Rank::King) & !red;
/// assert_eq!(black_kings.to_string(), "KC KS");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    /// No card.
    pub const EMPTY: Self = Self(0);
    /// All 52 cards.
    pub const ALL: Self = Self((1 << 52) - 1);

    /// The thirteen cards of a suit.
    #[inline]
    pub const fn of_suit(suit: Suit) -> Self {
        Self(0x1FFF << (13 * suit as u32))
    }

    /// The four cards of a rank.
    #[inline]
    pub const fn of_rank(rank: Rank) -> Self {
        Self((1 | 1 << 13 | 1 << 26 | 1 << 39) << (rank.number() - 1))
    }

    /// The set that [`to_bits`](CardSet::to_bits) describes. The twelve highest bits are ignored.
    #[inline]
    pub const fn from_bits_truncate(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set as a number, with the bit at each card's [`index`](Card::index) set.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// Whether the card is in the set.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.index() & 1 != 0
    }

    /// Adds a card, and tells whether it is new to the set.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        let is_new = !self.contains(card);
        self.0 |= 1 << card.index();
        is_new
    }

    /// Takes a card out, and tells whether it was in the set.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let was_present = self.contains(card);
        self.0 &= !(1 << card.index());
        was_present
    }

    /// The number of cards.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The [`lower`](Card::lower) card of each card that has one.
    #[inline]
    #[must_use]
    pub const fn one_rank_lower(self) -> Self {
        Self((self.0 & !Self::of_rank(Rank::Ace).0) >> 1)
    }

    /// The cards, in ascending order.
    #[inline]
    pub const fn iter(self) -> CardSetIter {
        CardSetIter(self)
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $OpAssign:ident $op_assign:ident, $bits:expr) => {
        impl $Op for CardSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $OpAssign for CardSet {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
set_operator!(Sub sub, SubAssign sub_assign, |kept: u64, removed: u64| kept & !removed);

impl Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.insert(card);
        }
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cards);
        set
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

/// The cards in ascending order, with spaces between them.
impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().enumerate() {
            write!(f, "{}{card}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The cards of a [`CardSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct CardSetIter(CardSet);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let bits = &mut self.0.0;
        let card = Card::from_index(bits.trailing_zeros() as usize)?;
        *bits &= *bits - 1;
        Some(card)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Card> {
        self.0.0 = without_lowest(self.0.0, skipped.min(52) as u64);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

/// Clears the lowest `count` set bits. Whole bytes go in one step, since
/// the end of a loop over a random count is a branch that no processor predicts.
#[inline]
const fn without_lowest(bits: u64, count: u64) -> u64 {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    const HIGH_BITS: u64 = EACH_BYTE << 7;

    let in_pairs = bits - ((bits >> 1) & (0x55 * EACH_BYTE));
    let in_nibbles = (in_pairs & (0x33 * EACH_BYTE)) + ((in_pairs >> 2) & (0x33 * EACH_BYTE));
    let in_bytes = (in_nibbles + (in_nibbles >> 4)) & (0x0F * EACH_BYTE);
    let up_to_byte = in_bytes.wrapping_mul(EACH_BYTE);
    let bytes_beyond_count = !(((count * EACH_BYTE) | HIGH_BITS) - up_to_byte) & HIGH_BITS;
    if bytes_beyond_count == 0 {
        return 0;
    }
    let first_kept = bytes_beyond_count.trailing_zeros() - 7;

    let mut rest = bits >> first_kept << first_kept;
    let mut left = count - ((up_to_byte << 8 >> first_kept) & 0xFF);
    while left > 0 {
        rest &= rest - 1;
        left -= 1;
    }
    rest
}

impl DoubleEndedIterator for CardSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let card = Card::at(self.0.0.checked_ilog2()? as u8);
        self.0.remove(card);
        Some(card)
    }
}

impl ExactSizeIterator for CardSetIter {}
impl FusedIterator for CardSetIter {}
