use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use scorpion_cards::Deck;

use crate::shuffle;

/// The width that PySolFC pads the number of a game to.
const PYSOL_DIGITS: usize = 20;

/// A numbering of deals, with its own shuffle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Series {
    Numbered,
    Pysol,
    PysolMicrosoft,
}

impl Series {
    pub(crate) const fn numbers(self) -> RangeInclusive<u128> {
        match self {
            Self::Numbered => 0..=u64::MAX as u128,
            Self::Pysol => 1..=u128::MAX,
            Self::PysolMicrosoft => 1..=(1 << 33) - 1,
        }
    }

    pub(crate) fn id(self, number: u128) -> Result<DealId, DealIdError> {
        if self.numbers().contains(&number) {
            Ok(DealId { series: self, number })
        } else {
            Err(self.out_of_range())
        }
    }

    pub(crate) fn parse_number(self, digits: &str) -> Result<DealId, DealIdError> {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(DealIdError::Malformed);
        }
        self.id(digits.parse().map_err(|_| self.out_of_range())?)
    }

    const fn out_of_range(self) -> DealIdError {
        DealIdError::OutOfRange { min: *self.numbers().start(), max: *self.numbers().end() }
    }
}

/// The name of one order of the deck: `3`, `pysol:123` or `pysol:ms617`.
///
/// An id gives away every card, so keep it from players who must not know them.
///
/// ```
/// use scorpion_deal::DealId;
///
/// assert_eq!("#007".parse(), Ok(DealId::new(7)));
/// assert_eq!(DealId::pysol(123)?.to_string(), "pysol:123");
/// # Ok::<(), scorpion_deal::DealIdError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealId {
    pub(crate) series: Series,
    pub(crate) number: u128,
}

impl DealId {
    /// The numbered deal `N`.
    pub const fn new(number: u64) -> Self {
        Self { series: Series::Numbered, number: number as u128 }
    }

    /// `pysol:N`, the game of that number in PySolFC.
    ///
    /// # Errors
    ///
    /// If the number is 0.
    pub fn pysol(number: u128) -> Result<Self, DealIdError> {
        Series::Pysol.id(number)
    }

    /// `pysol:msN`, the game `msN` in PySolFC.
    ///
    /// # Errors
    ///
    /// If the number is not from 1 to 2^33 − 1.
    pub fn pysol_ms(number: u64) -> Result<Self, DealIdError> {
        Series::PysolMicrosoft.id(number.into())
    }

    /// The number within its series: 123 for both `123` and `pysol:123`.
    pub const fn number(self) -> u128 {
        self.number
    }

    /// The order of the deck that this id names.
    pub fn deck(self) -> Deck {
        match self.series {
            Series::Numbered => shuffle::numbered(self.number as u64),
            Series::Pysol => shuffle::pysol(self.number),
            Series::PysolMicrosoft => shuffle::microsoft(self.number as u64),
        }
    }

    /// The id that many deals later in the same series, unless the series ends before it.
    pub fn checked_add(self, deals: u64) -> Option<Self> {
        self.series.id(self.number.checked_add(deals.into())?).ok()
    }
}

impl From<u64> for DealId {
    fn from(number: u64) -> Self {
        Self::new(number)
    }
}

impl fmt::Display for DealId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.series {
            Series::Numbered => self.number.fmt(f),
            Series::Pysol => write!(f, "pysol:{}", self.number),
            Series::PysolMicrosoft => write!(f, "pysol:ms{}", self.number),
        }
    }
}

impl fmt::Debug for DealId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DealId({self})")
    }
}

/// Reads an id in any case, with or without a leading `#`, leading zeros and stray spaces.
///
/// Twenty digits after a `#`, or padded with zeros, are how PySolFC shows its own numbers, and
/// are [ambiguous](DealIdError::Ambiguous) without `pysol:`.
impl FromStr for DealId {
    type Err = DealIdError;

    fn from_str(text: &str) -> Result<Self, DealIdError> {
        let has_hash = text.trim().starts_with('#');
        let text = without_hash(text);
        match text.split_once(':') {
            None => {
                let id = Series::Numbered.parse_number(text)?;
                let is_as_pysol_shows =
                    text.len() == PYSOL_DIGITS && (has_hash || text.starts_with('0'));
                if is_as_pysol_shows && Self::pysol(id.number).is_ok() {
                    return Err(DealIdError::Ambiguous { number: id.number as u64 });
                }
                Ok(id)
            }
            Some((series, number)) if series.trim().eq_ignore_ascii_case("pysol") => {
                let number = without_hash(number);
                match without_ms(number) {
                    Some(digits) => Series::PysolMicrosoft.parse_number(digits),
                    None => Series::Pysol.parse_number(number),
                }
            }
            Some(_) => Err(DealIdError::Malformed),
        }
    }
}

pub(crate) fn without_hash(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('#').map_or(text, str::trim_start)
}

pub(crate) fn without_ms(text: &str) -> Option<&str> {
    let (prefix, digits) = text.split_at_checked(2)?;
    prefix.eq_ignore_ascii_case("ms").then_some(digits)
}

/// Why a text or a number is not a deal id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DealIdError {
    /// The text has none of the forms of an id.
    #[error("a deal id is a whole number, or `pysol:N` or `pysol:msN` for a game of PySolFC")]
    Malformed,
    /// The series has no deal of that number.
    #[error("these deals are numbered from {min} to {max}{}",
        if *min == 0 { "; a game of PySolFC is written `pysol:N`" } else { "" })]
    OutOfRange {
        /// The first number of the series.
        min: u128,
        /// The last number of the series.
        max: u128,
    },
    /// The number is written as PySolFC shows its own, and is also a numbered deal.
    #[error("write `pysol:{number}` for PySolFC's game, or `{number}` for the numbered deal")]
    Ambiguous {
        /// The number, in either series.
        number: u64,
    },
}
