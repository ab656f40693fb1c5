use core::fmt;
use core::num::NonZeroU8;
use core::str::FromStr;

use crate::{CardSet, Color, Rank, Suit};

/// One of the 52 cards. It takes one byte, and so does an `Option<Card>`.
///
/// Cards are ordered by suit and then by rank, as [`Card::index`] numbers them.
///
/// ```
/// use scorpion_cards::{Card, Rank, Suit};
///
/// let queen = Card::new(Rank::Queen, Suit::Spades);
/// assert_eq!(queen.to_string(), "QS");
/// assert_eq!(queen.higher(), "k♠".parse().ok());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(NonZeroU8);

impl Card {
    /// The card of this rank and suit.
    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self::at(suit as u8 * 13 + rank.number() - 1)
    }

    /// The card with this [`index`](Card::index), if it is below 52.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 52 { Some(Self::at(index as u8)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    /// From 0 to 51: clubs from Ace to King, then diamonds, hearts and spades.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The card's rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.index() % 13]
    }

    /// The card's suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() / 13]
    }

    /// The colour of the card's suit.
    #[inline]
    pub const fn color(self) -> Color {
        self.suit().color()
    }

    /// The card of the same suit and one rank higher, unless this is a King.
    #[inline]
    pub const fn higher(self) -> Option<Self> {
        const KINGS: CardSet = CardSet::of_rank(Rank::King);
        if KINGS.contains(self) { None } else { Some(Self::at(self.index() as u8 + 1)) }
    }

    /// The card of the same suit and one rank lower, unless this is an Ace.
    #[inline]
    pub const fn lower(self) -> Option<Self> {
        const ACES: CardSet = CardSet::of_rank(Rank::Ace);
        if ACES.contains(self) { None } else { Some(Self::at(self.index() as u8 - 1)) }
    }

    /// Reads a card from the start of `text`, and returns it with the text that follows.
    ///
    /// ```
    /// # use scorpion_cards::Card;
    /// assert_eq!(Card::parse_prefix("10h9h")?, ("TH".parse()?, "9h"));
    /// # Ok::<(), scorpion_cards::ParseCardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text does not start with a rank and a suit.
    pub fn parse_prefix(text: &str) -> Result<(Self, &str), ParseCardError> {
        let (rank, rest) = Rank::parse_prefix(text)?;
        let (suit, rest) = Suit::parse_prefix(rest)?;
        Ok((Self::new(rank, suit), rest))
    }
}

/// The rank and the suit, as in `TH`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [self.rank().to_char() as u8, self.suit().to_char() as u8];
        f.pad(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `TH`, and also `th`, `10H`, `T♥` and `T♡`.
impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_prefix(text).and_then(whole)
    }
}

/// Accepts a value read from the start of a text only if nothing follows it.
pub(crate) fn whole<T>((value, rest): (T, &str)) -> Result<T, ParseCardError> {
    if rest.is_empty() { Ok(value) } else { Err(ParseCardError::TrailingText) }
}

/// Why a text is not a card, a rank or a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCardError {
    /// The rank is missing or unknown.
    #[error("a rank is one of A, 2 to 9, T (or 10), J, Q and K")]
    Rank,
    /// The suit is missing or unknown.
    #[error("a suit is one of C, D, H and S")]
    Suit,
    /// More text follows.
    #[error("a card is one rank and one suit, with nothing after them")]
    TrailingText,
}
