use core::{array, fmt, slice};

use crate::{Card, CardSet};

/// The 52 cards in some order, each exactly once.
///
/// ```
/// use scorpion_cards::Deck;
///
/// let mut deck = Deck::new();
/// deck.reverse();
/// assert_eq!(deck.cards()[0].to_string(), "KS");
/// assert!(Deck::try_from(&deck.cards()[1..]).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck([Card; 52]);

impl Deck {
    /// Clubs from Ace to King, then diamonds, hearts and spades.
    #[inline]
    pub fn new() -> Self {
        Self(array::from_fn(|index| Card::at(index as u8)))
    }

    /// The cards, in the order that they are dealt.
    #[inline]
    pub const fn cards(&self) -> &[Card; 52] {
        &self.0
    }

    /// Iterates over the cards, in the order that they are dealt.
    pub fn iter(&self) -> slice::Iter<'_, Card> {
        self.0.iter()
    }

    /// Shuffles with the caller's source of randomness (Fisher–Yates).
    ///
    /// For `n` from 52 down to 2, the card at `n - 1` is swapped with the one at
    /// `draw_below(n)`. A draw that is not below `n` is taken modulo `n`.
    pub fn shuffle_with(&mut self, mut draw_below: impl FnMut(u32) -> u32) {
        for n in (2..=52).rev() {
            let draw = draw_below(n);
            let other = if draw < n { draw } else { draw % n };
            self.0.swap(n as usize - 1, other as usize);
        }
    }

    /// Reverses the order.
    pub fn reverse(&mut self) {
        self.0.reverse();
    }

    /// Sorts the cards by a key. Cards with equal keys end in ascending order.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(Card) -> K) {
        self.0.sort_unstable_by_key(|&card| (key(card), card));
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

impl TryFrom<&[Card]> for Deck {
    type Error = DeckError;

    fn try_from(cards: &[Card]) -> Result<Self, DeckError> {
        let mut seen = CardSet::EMPTY;
        let doubled: CardSet = cards.iter().copied().filter(|&card| !seen.insert(card)).collect();
        match cards.try_into() {
            Ok(cards) if doubled.is_empty() => Ok(Self(cards)),
            _ => Err(DeckError { doubled, missing: !seen }),
        }
    }
}

impl TryFrom<[Card; 52]> for Deck {
    type Error = DeckError;

    fn try_from(cards: [Card; 52]) -> Result<Self, DeckError> {
        cards.as_slice().try_into()
    }
}

impl IntoIterator for Deck {
    type Item = Card;
    type IntoIter = array::IntoIter<Card, 52>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Deck {
    type Item = &'a Card;
    type IntoIter = slice::Iter<'a, Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The cards in order, with spaces between them.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, rest @ ..] = self.0;
        write!(f, "{first}")?;
        rest.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

/// Why some cards are not a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a deck has each card once (doubled: {doubled:?}, missing: {missing:?})")]
pub struct DeckError {
    doubled: CardSet,
    missing: CardSet,
}

impl DeckError {
    /// The cards that are there more than once.
    pub const fn doubled(&self) -> CardSet {
        self.doubled
    }

    /// The cards that are not there.
    pub const fn missing(&self) -> CardSet {
        self.missing
    }
}
