use core::fmt;
use core::str::FromStr;

use crate::ParseCardError;

/// A card's rank. Aces are low.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// `A`
    Ace = 1,
    /// `2`
    Two,
    /// `3`
    Three,
    /// `4`
    Four,
    /// `5`
    Five,
    /// `6`
    Six,
    /// `7`
    Seven,
    /// `8`
    Eight,
    /// `9`
    Nine,
    /// `T`
    Ten,
    /// `J`
    Jack,
    /// `Q`
    Queen,
    /// `K`
    King,
}

impl Rank {
    /// The thirteen ranks, from Ace to King.
    pub const ALL: [Self; 13] = [
        Self::Ace,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Jack,
        Self::Queen,
        Self::King,
    ];

    /// The rank with this number, from 1 for the Ace to 13 for the King.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1..=13 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// From 1 for the Ace to 13 for the King.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The rank above, unless this is the King.
    #[inline]
    pub const fn higher(self) -> Option<Self> {
        Self::from_number(self.number() + 1)
    }

    /// The rank below, unless this is the Ace.
    #[inline]
    pub const fn lower(self) -> Option<Self> {
        Self::from_number(self.number() - 1)
    }

    /// Reads one of `A23456789TJQK`, in either case.
    pub fn from_char(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.to_char() == letter.to_ascii_uppercase())
    }

    /// One of `A23456789TJQK`.
    pub const fn to_char(self) -> char {
        b"A23456789TJQK"[self as usize - 1] as char
    }

    pub(crate) fn parse_prefix(text: &str) -> Result<(Self, &str), ParseCardError> {
        if let Some(rest) = text.strip_prefix("10") {
            return Ok((Self::Ten, rest));
        }
        let mut chars = text.chars();
        let rank = chars.next().and_then(Self::from_char).ok_or(ParseCardError::Rank)?;
        Ok((rank, chars.as_str()))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

/// Reads one of `A23456789TJQK` in either case, or `10`.
impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse_prefix(text).and_then(crate::card::whole)
    }
}
