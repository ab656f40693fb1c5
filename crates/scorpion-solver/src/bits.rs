//! Cards as bare indices and bit masks, numbered as `Card::index` numbers them.

use core::ops::{Index, IndexMut};

use scorpion_core::{CardSet, Rank};

pub(crate) const ALL: u64 = CardSet::ALL.to_bits();
const ACES: u64 = CardSet::of_rank(Rank::Ace).to_bits();
pub(crate) const KINGS: u64 = CardSet::of_rank(Rank::King).to_bits();

/// Stands in for a card: under the first card of a pile, and on top of an empty one.
pub(crate) const FLOOR: u8 = 63;

pub(crate) const fn bit(index: u8) -> u64 {
    1 << (index & 63)
}

pub(crate) const fn lowest(mask: u64) -> u8 {
    mask.trailing_zeros() as u8
}

/// The indices of the set bits, from the lowest.
pub(crate) fn each(mut mask: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let index = (mask != 0).then(|| lowest(mask));
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// The cards whose targets these are. A card's target is the next higher card of its suit.
pub(crate) const fn fitting_on(targets: u64) -> u64 {
    CardSet::from_bits_truncate(targets).one_rank_lower().to_bits()
}

/// The Kings of the suits whose Ace is `exposed` and whose other cards are all `linked`.
pub(crate) const fn finished_kings(linked: u64, exposed: u64) -> u64 {
    // The Ace's one carries all the way to the King's bit only through twelve linked cards.
    ((linked & !KINGS) + (exposed & ACES)) & KINGS
}

/// A bit for each suit whose King is among the cards.
pub(crate) const fn suits_of_kings(cards: u64) -> u64 {
    (cards >> 12 & 1) | (cards >> 24 & 2) | (cards >> 36 & 4) | (cards >> 48 & 8)
}

/// A value for each card and for [`FLOOR`]. With 64 places, no index needs a bounds check.
#[derive(Clone, Copy)]
pub(crate) struct PerCard<T>(pub(crate) [T; 64]);

impl<T> Index<u8> for PerCard<T> {
    type Output = T;

    fn index(&self, card: u8) -> &T {
        &self.0[usize::from(card & 63)]
    }
}

impl<T> IndexMut<u8> for PerCard<T> {
    fn index_mut(&mut self, card: u8) -> &mut T {
        &mut self.0[usize::from(card & 63)]
    }
}
