use core::fmt;
use core::iter::FusedIterator;
use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::id::{Series, without_hash, without_ms};
use crate::{DealId, DealIdError};

/// One or more consecutive deals of a series, with both ends included: `1..20000`,
/// `pysol:1..2000`.
///
/// ```
/// use scorpion_deal::DealRange;
///
/// let range: DealRange = "pysol:8..10".parse()?;
/// let ids: Vec<String> = range.into_iter().map(|id| id.to_string()).collect();
/// assert_eq!(ids, ["pysol:8", "pysol:9", "pysol:10"]);
/// # Ok::<(), scorpion_deal::DealRangeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealRange {
    first: DealId,
    last: DealId,
}

impl DealRange {
    /// The deals from `first` to `last`.
    ///
    /// # Errors
    ///
    /// If the two are of different series, or `last` comes before `first`.
    pub fn new(first: impl Into<DealId>, last: impl Into<DealId>) -> Result<Self, DealRangeError> {
        let (first, last) = (first.into(), last.into());
        if first.series != last.series {
            Err(DealRangeError::MixedSeries)
        } else if last < first {
            Err(DealRangeError::Backwards)
        } else {
            Ok(Self { first, last })
        }
    }

    /// The first deal.
    pub const fn first(self) -> DealId {
        self.first
    }

    /// The last deal.
    pub const fn last(self) -> DealId {
        self.last
    }

    /// The number of deals, at least 1.
    pub const fn count(self) -> u128 {
        self.last.number - self.first.number + 1
    }
}

impl IntoIterator for DealRange {
    type Item = DealId;
    type IntoIter = DealRangeIter;

    fn into_iter(self) -> DealRangeIter {
        DealRangeIter { first: self.first, numbers: self.first.number..=self.last.number }
    }
}

impl fmt::Display for DealRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last.number)
    }
}

/// Reads `A..B`, where `B` may repeat the series of `A`, or a single id.
impl FromStr for DealRange {
    type Err = DealRangeError;

    fn from_str(text: &str) -> Result<Self, DealRangeError> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let first: DealId = first.parse()?;
        let last = without_hash(last.strip_prefix('=').unwrap_or(last));
        let last = match without_ms(last) {
            Some(digits) => Series::PysolMicrosoft.parse_number(digits)?,
            None if last.contains(':') => last.parse()?,
            None => first.series.parse_number(last)?,
        };
        Self::new(first, last)
    }
}

/// The deals of a [`DealRange`], in order.
#[derive(Clone, Debug)]
pub struct DealRangeIter {
    first: DealId,
    numbers: RangeInclusive<u128>,
}

impl Iterator for DealRangeIter {
    type Item = DealId;

    fn next(&mut self) -> Option<DealId> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<DealId> {
        self.numbers.nth(skipped).map(|number| DealId { number, ..self.first })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl FusedIterator for DealRangeIter {}

/// Why a text or a pair of ids is not a range of deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DealRangeError {
    /// One end is not a deal id.
    #[error("a range is two deal ids, as in `1..20000`, and {0}")]
    End(DealIdError),
    /// The ends belong to different series.
    #[error("both ends of a range must be of one series, as in `pysol:1..2000`")]
    MixedSeries,
    /// The last deal comes before the first.
    #[error("a range goes from the lower number to the higher")]
    Backwards,
}

impl From<DealIdError> for DealRangeError {
    fn from(error: DealIdError) -> Self {
        Self::End(error)
    }
}
