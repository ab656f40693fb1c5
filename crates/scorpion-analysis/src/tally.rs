//! The counts of a survey, and what they say about all deals.

use core::iter::Sum;
use core::ops::{Add, AddAssign};

use scorpion_solver::Verdict;

use crate::{Finding, Grade};

/// The counts of a [survey](crate::Analyst::survey). Tallies add up, in any order.
///
/// ```
/// use scorpion_analysis::{Analyst, Question};
/// use scorpion_core::{DealRange, Rules};
///
/// let survey = |first: u64, last: u64| {
///     let deals = DealRange::new(first, last).unwrap();
///     Analyst::new().survey(deals, Rules::SCORPION, Question::Winnable).unwrap()
/// };
/// let tally = survey(1, 50) + survey(51, 200);
/// assert_eq!(tally, survey(1, 200));
/// let share = tally.winnable_share();
/// assert!(share.low < 0.124 && 0.124 < share.high);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    winnable: u64,
    unwinnable: u64,
    unknown: u64,
    nodes: u64,
    won_by_hints: u64,
    /// In the order of [`Grade::ALL`].
    graded: [u64; Grade::ALL.len()],
}

impl Tally {
    /// How many deals were counted.
    pub const fn deals(&self) -> u64 {
        self.winnable.saturating_add(self.unwinnable).saturating_add(self.unknown)
    }

    /// How many can be won.
    pub const fn winnable(&self) -> u64 {
        self.winnable
    }

    /// How many cannot.
    pub const fn unwinnable(&self) -> u64 {
        self.unwinnable
    }

    /// How many the limits left undecided.
    pub const fn unknown(&self) -> u64 {
        self.unknown
    }

    /// How many positions the solver visited in all.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How many the hints won, if [that was asked](crate::Question::Hints).
    pub const fn won_by_hints(&self) -> u64 {
        self.won_by_hints
    }

    /// How many have a grade, if [that was asked](crate::Question::Grades).
    pub const fn graded(&self, grade: Grade) -> u64 {
        self.graded[grade as usize]
    }

    /// The share of all deals that can be won. An undecided deal may be either, so it widens the
    /// interval.
    pub fn winnable_share(&self) -> Share {
        Share::new(self.winnable, self.winnable.saturating_add(self.unknown), self.deals())
    }

    /// The share of all deals that the hints win.
    pub fn won_share(&self) -> Share {
        Share::new(self.won_by_hints, self.won_by_hints, self.deals())
    }
}

/// The tally of one deal.
impl From<Finding> for Tally {
    fn from(finding: Finding) -> Self {
        Self {
            winnable: (finding.verdict == Verdict::Winnable).into(),
            unwinnable: (finding.verdict == Verdict::Unwinnable).into(),
            unknown: matches!(finding.verdict, Verdict::Unknown(_)).into(),
            nodes: finding.nodes,
            won_by_hints: (finding.won_by_hints == Some(true)).into(),
            graded: Grade::ALL.map(|grade| (finding.grade == Some(grade)).into()),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            winnable: self.winnable.saturating_add(other.winnable),
            unwinnable: self.unwinnable.saturating_add(other.unwinnable),
            unknown: self.unknown.saturating_add(other.unknown),
            nodes: self.nodes.saturating_add(other.nodes),
            won_by_hints: self.won_by_hints.saturating_add(other.won_by_hints),
            graded: Grade::ALL.map(|grade| self.graded(grade).saturating_add(other.graded(grade))),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}

/// A share from 0 to 1 as a survey measured it, with its 95% Wilson score interval.
///
/// With no deals, the estimate is 0 and the interval is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Share {
    /// The share among the deals that were counted.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Share {
    fn new(least: u64, most: u64, deals: u64) -> Self {
        if deals == 0 {
            return Self { estimate: 0.0, low: 0.0, high: 1.0 };
        }
        let (low, _) = wilson(least, deals);
        let (_, high) = wilson(most, deals);
        Self { estimate: ratio(least, deals), low, high }
    }
}

#[expect(clippy::cast_precision_loss, reason = "a share needs no more than 53 bits")]
fn ratio(part: u64, whole: u64) -> f64 {
    part.min(whole) as f64 / whole as f64
}

/// This interval stays sound for few deals, and for shares near 0 or 1.
fn wilson(hits: u64, trials: u64) -> (f64, f64) {
    const Z: f64 = 1.959_963_984_540_054;

    let (share, per_trial) = (ratio(hits, trials), ratio(1, trials));
    let pull = Z * Z * per_trial;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = Z * libm::sqrt((share * (1.0 - share) + pull / 4.0) * per_trial) / (1.0 + pull);
    ((centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        for (hits, trials, low, high) in [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775)] {
            let found = super::wilson(hits, trials);
            assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
        }
    }
}
