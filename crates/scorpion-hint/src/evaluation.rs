//! Turns the features of a move into a score, with integers only.

use super::features::{FEATURES, Feature, Features};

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
        let mut terms = self.offsets.map(i32::from);
        for (&count, weights) in features.0.iter().zip(&self.feature_weights) {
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
