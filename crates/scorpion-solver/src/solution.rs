use alloc::borrow::Cow;
use core::fmt;

use scorpion_core::Move;

/// Whether a position can be won by a player who sees every card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// Some line wins.
    Winnable,
    /// No line wins. This is a proof, not a guess.
    Unwinnable,
    /// The search stopped before it knew.
    Unknown(Interruption),
}

/// `winnable`, `unwinnable` or `unknown`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Unknown(_) => "unknown",
        })
    }
}

/// Why a search stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Interruption {
    /// It visited [`Limits::max_nodes`](crate::Limits::max_nodes) positions.
    NodeLimit,
    /// It needed more than [`Limits::max_memory`](crate::Limits::max_memory), or than there is.
    MemoryLimit,
    /// The caller [cancelled](crate::Solver::cancel_when) it.
    Cancelled,
}

impl fmt::Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NodeLimit => "the search reached its limit of positions",
            Self::MemoryLimit => "the search reached its limit of memory",
            Self::Cancelled => "the search was cancelled",
        })
    }
}

impl core::error::Error for Interruption {}

/// A [`Verdict`] with its winning line, which is borrowed from the solver until
/// [`into_owned`](Solution::into_owned).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Solution<'a> {
    pub(crate) verdict: Verdict,
    pub(crate) moves: Cow<'a, [Move]>,
    pub(crate) nodes: u64,
}

impl Solution<'_> {
    /// Whether the position can be won.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// A winning line, from which no move can be dropped. Empty if none is known, or if the
    /// position is already won.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many positions the search visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Copies the line, which frees the solver for the next search.
    pub fn into_owned(self) -> Solution<'static> {
        Solution { verdict: self.verdict, moves: self.moves.into_owned().into(), nodes: self.nodes }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Solution")]
struct Unchecked {
    verdict: Verdict,
    moves: alloc::vec::Vec<Move>,
    nodes: u64,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Solution<'_> {
    type Error = &'static str;

    fn try_from(Unchecked { verdict, moves, nodes }: Unchecked) -> Result<Self, Self::Error> {
        if verdict != Verdict::Winnable && !moves.is_empty() {
            return Err("only a winnable position has a winning line");
        }
        Ok(Self { verdict, moves: moves.into(), nodes })
    }
}
