use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{Card, CardSet, Color, Deck, Rank, Suit};

impl Arbitrary<'_> for Rank {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.choose(&Self::ALL).copied()
    }
}

impl Arbitrary<'_> for Suit {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.choose(&Self::ALL).copied()
    }
}

impl Arbitrary<'_> for Color {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Suit::arbitrary(u).map(Suit::color)
    }
}

impl Arbitrary<'_> for Card {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.int_in_range(0..=51).map(Self::at)
    }
}

impl Arbitrary<'_> for CardSet {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.arbitrary().map(Self::from_bits_truncate)
    }
}

impl Arbitrary<'_> for Deck {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let mut deck = Self::new();
        deck.shuffle_with(|n| u.int_in_range(0..=n - 1).unwrap_or(0));
        Ok(deck)
    }
}
