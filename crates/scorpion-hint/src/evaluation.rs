//! Turns the features of a move into a score, with integers only.

use core::array;

use super::features::{FEATURES, Feature, Features, Tally};

/// How many weighted sums of the features a score is made of.
pub const TERMS: usize = 16;
/// The weights are in units of one over this.
pub const WEIGHT_UNIT: i32 = 256;

/// A network with one hidden layer: each term is a weighted sum of the features, and the score is a
/// weighted sum of the terms that are positive.
#[derive(Debug)]
pub struct Evaluation {
    /// What each term starts from.
    pub offsets: [i16; TERMS],
    /// What each feature adds to each term.
    pub feature_weights: [[i16; TERMS]; FEATURES],
    /// What each term adds to the score.
    pub term_weights: [i16; TERMS],
}

/// Puts each row of weights in the place of the feature that it names.
pub(crate) const fn by_feature(
    rows: &[(Feature, [i16; TERMS]); FEATURES],
) -> [[i16; TERMS]; FEATURES] {
    let mut weights = [[0; TERMS]; FEATURES];
    let mut place = 0;
    while place < FEATURES {
        weights[rows[place].0 as usize] = rows[place].1;
        place += 1;
    }
    weights
}

impl Evaluation {
    /// Higher is better. Only the differences between the moves of one view mean anything.
    pub fn score(&self, features: &Features) -> i64 {
        let mut terms = Terms::new(self);
        for (&feature, count) in Feature::ALL.iter().zip(features.0) {
            terms.add(feature, count.into());
        }
        terms.score()
    }
}

/// The terms of a score, summed as the features are counted.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    evaluation: &'a Evaluation,
    /// Sixteen bits are enough, and let a processor add eight terms at once.
    sums: [i16; TERMS],
}

impl<'a> Terms<'a> {
    pub(crate) const fn new(evaluation: &'a Evaluation) -> Self {
        Self { evaluation, sums: evaluation.offsets }
    }

    pub(crate) fn score(self) -> i64 {
        let mut score = 0_i32;
        for (sum, weight) in self.sums.into_iter().zip(self.evaluation.term_weights) {
            score = score.wrapping_add(i32::from(sum.max(0)) * i32::from(weight));
        }
        (score / WEIGHT_UNIT).into()
    }
}

impl Tally for Terms<'_> {
    #[inline]
    fn add(&mut self, feature: Feature, count: usize) {
        let weights = &self.evaluation.feature_weights[feature as usize];
        self.sums = array::from_fn(|term| {
            self.sums[term].wrapping_add(weights[term].wrapping_mul(i16::from(count as u8)))
        });
    }
}
