//! Turns the features of a move into a score, with integers only.

use super::features::{FEATURES, Features};

/// How many weighted sums of the features a score is made of.
pub(crate) const TERMS: usize = 16;
/// The weights are in units of one over this.
pub(crate) const WEIGHT_UNIT: i32 = 256;

/// A network with one hidden layer: each term is a weighted sum of the features, and the score is a
/// weighted sum of the terms that are positive.
pub(crate) struct Evaluation {
    pub(crate) offsets: [i16; TERMS],
    pub(crate) feature_weights: [[i16; TERMS]; FEATURES],
    pub(crate) term_weights: [i16; TERMS],
}

impl Evaluation {
    /// Higher is better. Only the differences between the moves of one view mean anything.
    pub(crate) fn score(&self, features: &Features) -> i64 {
        let mut terms = self.offsets.map(i32::from);
        for (&count, weights) in features.iter().zip(&self.feature_weights) {
            for (term, &weight) in terms.iter_mut().zip(weights) {
                *term += i32::from(count) * i32::from(weight);
            }
        }
        let mut score = 0;
        for (term, weight) in terms.into_iter().zip(self.term_weights) {
            score += i64::from(term.max(0)) * i64::from(weight);
        }
        score / i64::from(WEIGHT_UNIT)
    }
}
