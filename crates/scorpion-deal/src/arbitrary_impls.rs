use arbitrary::{Arbitrary, Error, Result, Unstructured};

use crate::id::Series;
use crate::{DealId, DealRange};

impl Arbitrary<'_> for DealId {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let series = *u.choose(&[Series::Numbered, Series::Pysol, Series::PysolMicrosoft])?;
        let (min, max) = series.numbers().into_inner();
        // Numbers of every length are as likely, since the shuffles depend on the length.
        let max = (max >> u.int_in_range(0..=max.ilog2())?).max(min);
        Ok(Self { series, number: u.int_in_range(min..=max)? })
    }
}

impl Arbitrary<'_> for DealRange {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let first = DealId::arbitrary(u)?;
        let last = first.checked_add(u.arbitrary()?).unwrap_or(first);
        Self::new(first, last).map_err(|_| Error::IncorrectFormat)
    }
}
