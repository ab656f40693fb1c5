/// How often a move keeps the game winnable, as far as the view can tell.
///
/// A *filling* is one order of the hidden cards. The *sample* is the fillings that were tried and
/// proved winnable before the move. All moves of one [`Advisor::rate`](crate::Advisor::rate) share
/// it, so their counts can be compared.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_hint::{Advisor, Effort};
///
/// let view = *Position::deal(3, Rules::SCORPION).view();
/// let safety = Advisor::new(Effort::new(1)).rate(&view)[0].safety;
/// assert_eq!(safety.sample_size(), safety.kept() + safety.lost() + safety.undecided());
/// assert!(safety.share().is_some_and(|share| share > 0.5));
/// assert!(!safety.is_exact()); // fifteen cards have too many orders to try them all
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Safety {
    pub(crate) kept: u32,
    pub(crate) lost: u32,
    pub(crate) undecided: u32,
    pub(crate) left_out: u32,
    /// Whether every filling was tried.
    pub(crate) exhaustive: bool,
}

impl Safety {
    /// Nothing has been tried.
    pub(crate) const UNKNOWN: Self =
        Self { kept: 0, lost: 0, undecided: 0, left_out: 0, exhaustive: false };

    /// The share of the sample that the move is proved to keep winnable, from 0 to 1, or `None` if
    /// no winnable filling was found. It is too low by at most the [undecided](Self::undecided).
    pub fn share(self) -> Option<f64> {
        (self.sample_size() > 0).then(|| f64::from(self.kept) / f64::from(self.sample_size()))
    }

    /// How many winnable fillings the move was tried in.
    pub const fn sample_size(self) -> u32 {
        self.kept.saturating_add(self.lost).saturating_add(self.undecided)
    }

    /// How many of the sample are proved winnable after the move.
    pub const fn kept(self) -> u32 {
        self.kept
    }

    /// How many of the sample are proved lost after the move.
    pub const fn lost(self) -> u32 {
        self.lost
    }

    /// How many of the sample a search left undecided after the move.
    pub const fn undecided(self) -> u32 {
        self.undecided
    }

    /// How many fillings are not in the sample since a search left them undecided before the move.
    pub const fn left_out(self) -> u32 {
        self.left_out
    }

    /// Whether the share is no estimate: every filling was tried, and every search was decided.
    pub const fn is_exact(self) -> bool {
        self.exhaustive && self.undecided == 0 && self.left_out == 0
    }
}
