use core::fmt;
use core::str::FromStr;

use crate::ParseCardError;

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `C`, ♣
    Clubs,
    /// `D`, ♦
    Diamonds,
    /// `H`, ♥
    Hearts,
    /// `S`, ♠
    Spades,
}

impl Suit {
    /// The four suits, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Red for diamonds and hearts, black for clubs and spades.
    pub const fn color(self) -> Color {
        match self {
            Self::Diamonds | Self::Hearts => Color::Red,
            Self::Clubs | Self::Spades => Color::Black,
        }
    }

    /// Reads one of `CDHS` in either case, or a filled or outlined suit symbol.
    pub const fn from_char(letter: char) -> Option<Self> {
        match letter {
            'C' | 'c' | '♣' | '♧' => Some(Self::Clubs),
            'D' | 'd' | '♦' | '♢' => Some(Self::Diamonds),
            'H' | 'h' | '♥' | '♡' => Some(Self::Hearts),
            'S' | 's' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }

    /// One of `CDHS`.
    pub const fn to_char(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// One of `♣♦♥♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The English name in lower case, such as `"hearts"`.
    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    pub(crate) fn parse_prefix(text: &str) -> Result<(Self, &str), ParseCardError> {
        // Phone keyboards add one of these to choose between a symbol's text and emoji looks.
        const VARIATION_SELECTORS: [char; 2] = ['\u{FE0E}', '\u{FE0F}'];

        let mut chars = text.chars();
        let suit = chars.next().and_then(Self::from_char).ok_or(ParseCardError::Suit)?;
        let rest = chars.as_str();
        Ok((suit, rest.strip_prefix(VARIATION_SELECTORS).unwrap_or(rest)))
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

/// Reads what [`Suit::from_char`] does, with or without an emoji variation selector.
impl FromStr for Suit {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_prefix(text).and_then(crate::card::whole)
    }
}

/// The colour of a suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Color {
    /// Clubs and spades.
    Black,
    /// Diamonds and hearts.
    Red,
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "black",
            Self::Red => "red",
        })
    }
}
