//! The solver's answers.

use alloc::vec::Vec;

use scorpion_core::{Move, Position};
use scorpion_solver::{Interruption, Knot, ShortestLine, Solution, Verdict};
use serde::Serialize;
use strum::IntoStaticStr;

use crate::PlainKnot;

/// `unwinnable` is a proof; `unknown` means that the search stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Verdict` documents the variants")]
pub enum PlainVerdict {
    Winnable,
    Unwinnable,
    Unknown,
}

impl PlainVerdict {
    /// A verdict, and apart from it why it is unknown.
    pub const fn split(verdict: Verdict) -> (Self, Option<Interruption>) {
        match verdict {
            Verdict::Winnable => (Self::Winnable, None),
            Verdict::Unwinnable => (Self::Unwinnable, None),
            Verdict::Unknown(why) => (Self::Unknown, Some(why)),
        }
    }
}

/// Whether a game can be won by a player who sees every card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainSolution {
    /// `unwinnable` is a proof; `unknown` means that the search stopped early.
    pub verdict: PlainVerdict,
    /// A winning line, or nothing.
    pub moves: Vec<Move>,
    /// How many positions the search visited.
    pub nodes: u64,
}

impl From<&Solution<'_>> for PlainSolution {
    fn from(solution: &Solution<'_>) -> Self {
        let (verdict, _) = PlainVerdict::split(solution.verdict());
        Self { verdict, moves: solution.moves().into(), nodes: solution.nodes() }
    }
}

/// A solution with the reasons for its verdict. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainAnalysis {
    /// The verdict and the line.
    #[serde(flatten)]
    pub solution: PlainSolution,
    /// Why the verdict is `unknown`, if it is.
    pub interruption: Option<Interruption>,
    /// Why the verdict is `unwinnable`, if it is and a knot shows it.
    pub knot: Option<PlainKnot>,
}

impl PlainAnalysis {
    /// Adds to the solution of a position its knot, if it is lost.
    pub fn new(solution: &Solution<'_>, position: &Position) -> Self {
        let (verdict, interruption) = PlainVerdict::split(solution.verdict());
        let knot = if verdict == PlainVerdict::Unwinnable { Knot::find(position) } else { None };
        Self { solution: solution.into(), interruption, knot: knot.as_ref().map(PlainKnot::from) }
    }
}

/// The shortest winning line that the limits let a search find. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainShortestLine {
    /// The verdict and the line.
    #[serde(flatten)]
    pub solution: PlainSolution,
    /// Whether no line is shorter.
    pub proved: bool,
    /// Why the verdict is `unknown`, if it is.
    pub interruption: Option<Interruption>,
}

impl From<&ShortestLine> for PlainShortestLine {
    fn from(line: &ShortestLine) -> Self {
        let (verdict, interruption) = PlainVerdict::split(line.verdict());
        let solution = PlainSolution { verdict, moves: line.moves().into(), nodes: line.nodes() };
        Self { solution, proved: line.is_proved(), interruption }
    }
}
