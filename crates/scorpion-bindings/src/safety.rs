//! Hints with how safe they are.

use alloc::vec::Vec;

use scorpion_hint::{RatedHint, Safety};
use serde::Serialize;

use crate::{Advice, PlainHint};

/// How often a move keeps the game winnable, in a sample of the orders of the hidden cards that
/// were winnable before it. Later releases may add fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainSafety {
    /// The share of the sample that is proved to stay winnable, from 0 to 1, if there is a sample.
    pub share: Option<f64>,
    /// How many orders the sample has.
    pub sample_size: u32,
    /// How many of them are proved winnable after the move.
    pub kept: u32,
    /// How many are proved lost.
    pub lost: u32,
    /// How many a search left undecided.
    pub undecided: u32,
    /// How many orders are not in the sample, as they were undecided before the move.
    pub left_out: u32,
    /// Whether the share is no estimate: every order was tried and decided.
    pub exact: bool,
}

impl From<Safety> for PlainSafety {
    fn from(safety: Safety) -> Self {
        Self {
            share: safety.share(),
            sample_size: safety.sample_size(),
            kept: safety.kept(),
            lost: safety.lost(),
            undecided: safety.undecided(),
            left_out: safety.left_out(),
            exact: safety.is_exact(),
        }
    }
}

/// A legal move, what it does, and how safe it is. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainRatedHint {
    /// The move and its reason.
    #[serde(flatten)]
    pub hint: PlainHint,
    /// Whether the move makes progress, and so can be a hint.
    pub useful: bool,
    /// How often it keeps the game winnable.
    pub safety: PlainSafety,
}

impl Advice<Vec<RatedHint>> {
    /// The ranking, with each hint marked if it was cut short.
    pub fn plain(self) -> Vec<PlainRatedHint> {
        let plain = |RatedHint { hint, safety, .. }| PlainRatedHint {
            hint: PlainHint { interruption: self.interruption, ..hint.into() },
            useful: hint.reason.is_useful(),
            safety: safety.into(),
        };
        self.answer.into_iter().map(plain).collect()
    }
}
