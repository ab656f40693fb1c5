use core::fmt;

use scorpion_core::{Move, Names, Sentence};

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

impl Sentence for Hint {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        write!(f, "{} {}", names.of(&self.mv), names.of(&self.reason))
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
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
