use core::fmt;

use scorpion_core::Move;

use crate::{Reason, Safety};

/// A legal move and what it does. `Display` gives a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// What it does.
    pub reason: Reason,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.mv, self.reason)
    }
}

/// A [`Hint`] with its [`Safety`], as [`Advisor::rate`](crate::Advisor::rate) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct RatedHint {
    /// The move and what it does.
    pub hint: Hint,
    /// How often it keeps the game winnable.
    pub safety: Safety,
}
