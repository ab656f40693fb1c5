//! What the search needs of cards beyond [`Card`] and [`CardSet`].

use core::ops::{Index, IndexMut};

use scorpion_core::{Card, CardSet, Rank};

const ACES: CardSet = CardSet::of_rank(Rank::Ace);
pub(super) const KINGS: CardSet = CardSet::of_rank(Rank::King);

/// What a card lies on: another card, or the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Base(u8);

impl Base {
    /// The bits that tell all bases apart.
    pub(super) const BITS: u32 = 6;
    const COUNT: usize = 1 << Self::BITS;

    /// What the head of a pile lies on.
    pub(super) const FLOOR: Self = Self(Self::COUNT as u8 - 1);

    /// The target of a card that is not a King.
    pub(super) const fn target_of(card: Card) -> Self {
        Self(card.index() as u8 + 1)
    }

    /// The first card of a set, or the floor if it has none.
    pub(super) const fn first_of(cards: CardSet) -> Self {
        Self((cards.to_bits() | 1 << Self::FLOOR.0).trailing_zeros() as u8)
    }

    /// The card alone, or no card for the floor.
    pub(super) const fn to_set(self) -> CardSet {
        CardSet::from_bits_truncate(1 << self.index())
    }

    pub(super) const fn is_in(self, cards: CardSet) -> bool {
        cards.to_bits() >> self.index() & 1 == 1
    }

    /// The remainder changes nothing, but spares the bounds checks.
    pub(super) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

impl From<Card> for Base {
    fn from(card: Card) -> Self {
        Self(card.index() as u8)
    }
}

/// A value for each card, and one for the floor.
#[derive(Clone, Copy)]
pub(super) struct PerCard<T>([T; Base::COUNT]);

impl<T: Copy> PerCard<T> {
    pub(super) const fn filled_with(value: T) -> Self {
        Self([value; Base::COUNT])
    }
}

impl<T, B: Into<Base>> Index<B> for PerCard<T> {
    type Output = T;

    fn index(&self, card: B) -> &T {
        &self.0[card.into().index()]
    }
}

impl<T, B: Into<Base>> IndexMut<B> for PerCard<T> {
    fn index_mut(&mut self, card: B) -> &mut T {
        &mut self.0[card.into().index()]
    }
}

/// The cards whose targets these are.
pub(super) const fn fitting_on(targets: CardSet) -> CardSet {
    targets.one_rank_lower()
}

/// The Kings of the suits whose Ace is `exposed` and whose other cards are all `built`.
pub(super) fn finished_kings(built: CardSet, exposed: CardSet) -> CardSet {
    // The Ace's one carries all the way to the King's bit only through twelve built cards.
    let sum = (built - KINGS).to_bits() + (exposed & ACES).to_bits();
    CardSet::from_bits_truncate(sum) & KINGS
}

/// The cards if the condition holds, and else none. In a hot loop this takes no branch.
pub(super) fn only_if(condition: bool, cards: CardSet) -> CardSet {
    core::hint::select_unpredictable(condition, cards, CardSet::EMPTY)
}

/// Those of the cards that are preferred, or all of them if none is.
pub(super) fn preferring(cards: CardSet, preferred: CardSet) -> CardSet {
    if (cards & preferred).is_empty() { cards } else { cards & preferred }
}
