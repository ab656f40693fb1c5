/// How hard a hint looks. It is counted in work and not in time, so every machine agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Effort(u16);

impl Effort {
    /// Level 0: a fitted evaluation and no search, which takes microseconds.
    pub const INSTANT: Self = Self(0);
    /// Level 10: under a millisecond for most hints, and about ten for a hard choice.
    pub const DEFAULT: Self = Self(10);

    /// An effort whose time grows in proportion to its level.
    pub const fn new(level: u16) -> Self {
        Self(level)
    }

    /// The level.
    pub const fn level(self) -> u16 {
        self.0
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}
