use alloc::vec::Vec;

use scorpion_core::Move;

use crate::{Solution, Verdict};

/// What [`Solver::shortest`](crate::Solver::shortest) found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct ShortestLine {
    pub(super) verdict: Verdict,
    pub(super) moves: Vec<Move>,
    pub(super) nodes: u64,
    pub(super) proved: bool,
}

impl ShortestLine {
    /// Whether the position can be won.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The shortest winning line that was found. Empty if none is known, or if the position is
    /// already won.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the position is winnable and it is proved that no line has fewer moves.
    pub const fn is_proved(&self) -> bool {
        self.proved
    }

    /// How many positions the search visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// The same verdict, line and count of positions.
impl From<ShortestLine> for Solution<'static> {
    fn from(ShortestLine { verdict, moves, nodes, .. }: ShortestLine) -> Self {
        Self { verdict, moves: moves.into(), nodes }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "ShortestLine")]
struct Unchecked {
    verdict: Verdict,
    moves: Vec<Move>,
    nodes: u64,
    proved: bool,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for ShortestLine {
    type Error = &'static str;

    fn try_from(unchecked: Unchecked) -> Result<Self, Self::Error> {
        let Unchecked { verdict, moves, nodes, proved } = unchecked;
        if verdict != Verdict::Winnable && (proved || !moves.is_empty()) {
            return Err("only a winnable position has a shortest line");
        }
        Ok(Self { verdict, moves, nodes, proved })
    }
}
