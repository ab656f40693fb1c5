//! The evaluation in floating point, with what it takes to improve it by gradient ascent.

use std::array;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use scorpion_hint::fitting::{Evaluation, FEATURES, Features, TERMS, WEIGHT_UNIT};

/// The features after [`Scaling`].
pub type Inputs = [f32; FEATURES];
pub type Terms = [f32; TERMS];

/// Brings each feature to mean 0 and about one size, so that one step size suits all weights.
pub struct Scaling {
    means: Inputs,
    factors: Inputs,
}

impl Scaling {
    /// Keeps a feature that hardly varies in the sample from being blown up.
    const LEAST_VARIANCE: f32 = 0.1;

    #[expect(clippy::cast_precision_loss, reason = "a sample has only thousands of rows")]
    pub fn of(sample: &[Features]) -> Self {
        let column = |feature: usize| sample.iter().map(move |row| f32::from(row.0[feature]));
        let rows = sample.len() as f32;
        let means: Inputs = array::from_fn(|feature| column(feature).sum::<f32>() / rows);
        let factors = array::from_fn(|feature| {
            let deviations = column(feature).map(|count| count - means[feature]);
            let variance = deviations.map(|deviation| deviation * deviation).sum::<f32>() / rows;
            1.0 / (variance + Self::LEAST_VARIANCE).sqrt()
        });
        Self { means, factors }
    }

    pub fn apply(&self, features: &Features) -> Inputs {
        array::from_fn(|at| (f32::from(features.0[at]) - self.means[at]) * self.factors[at])
    }
}

/// The same shape as an [`Evaluation`]. A gradient has it too.
pub struct Network {
    offsets: Terms,
    feature_weights: [Terms; FEATURES],
    term_weights: Terms,
}

impl Network {
    pub const ZERO: Self = Self {
        offsets: [0.0; TERMS],
        feature_weights: [[0.0; TERMS]; FEATURES],
        term_weights: [0.0; TERMS],
    };

    pub fn random(random: &mut ChaCha8Rng) -> Self {
        let mut network = Self::ZERO;
        for weight in network.weights_mut() {
            *weight = 0.3 * (fraction(random) - 0.5);
        }
        network
    }

    pub fn terms(&self, inputs: &Inputs) -> Terms {
        let mut terms = self.offsets;
        for (&input, weights) in inputs.iter().zip(&self.feature_weights) {
            add_multiple(&mut terms, input, weights);
        }
        terms.map(|term| term.max(0.0))
    }

    pub fn score(&self, terms: &Terms) -> f32 {
        terms.iter().zip(&self.term_weights).map(|(term, weight)| term * weight).sum()
    }

    /// Adds `factor` times the gradient of one move's score.
    pub fn add_gradient(&self, inputs: &Inputs, terms: &Terms, factor: f32, gradient: &mut Self) {
        let slopes = array::from_fn(|at| if terms[at] > 0.0 { self.term_weights[at] } else { 0.0 });
        add_multiple(&mut gradient.term_weights, factor, terms);
        add_multiple(&mut gradient.offsets, factor, &slopes);
        for (&input, weights) in inputs.iter().zip(&mut gradient.feature_weights) {
            add_multiple(weights, factor * input, &slopes);
        }
    }

    /// Folds the scaling into the weights, and rounds them.
    #[expect(clippy::cast_precision_loss, reason = "the unit is a small number")]
    pub fn to_integers(&self, scaling: &Scaling) -> Evaluation {
        let unit = WEIGHT_UNIT as f32;
        let round = |weight: f32| (weight * unit).round() as i16;
        let feature_weights: [[i16; TERMS]; FEATURES] = array::from_fn(|at| {
            self.feature_weights[at].map(|weight| round(weight * scaling.factors[at]))
        });
        let mut offsets = self.offsets;
        for (&mean, weights) in scaling.means.iter().zip(&feature_weights) {
            add_multiple(&mut offsets, -mean / unit, &weights.map(f32::from));
        }
        let (offsets, term_weights) = (offsets.map(round), self.term_weights.map(round));
        Evaluation { offsets, feature_weights, term_weights }
    }

    fn weights(&self) -> impl Iterator<Item = &f32> {
        self.offsets.iter().chain(self.feature_weights.as_flattened()).chain(&self.term_weights)
    }

    fn weights_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let feature_weights = self.feature_weights.as_flattened_mut();
        self.offsets.iter_mut().chain(feature_weights).chain(&mut self.term_weights)
    }
}

/// The Adam method of gradient ascent: running means of each slope and of its square.
pub struct Adam {
    slopes: Network,
    squares: Network,
}

impl Adam {
    pub const AT_REST: Self = Self { slopes: Network::ZERO, squares: Network::ZERO };

    pub fn step(&mut self, network: &mut Network, gradient: &Network, step_size: f32) {
        let means = self.slopes.weights_mut().zip(self.squares.weights_mut());
        let weights = network.weights_mut().zip(gradient.weights());
        for ((weight, &slope), (mean_slope, mean_square)) in weights.zip(means) {
            *mean_slope += 0.1 * (slope - *mean_slope);
            *mean_square += 0.01 * (slope * slope - *mean_square);
            *weight += step_size * *mean_slope / (mean_square.sqrt() + 1e-6);
        }
    }
}

fn add_multiple(sum: &mut Terms, factor: f32, addend: &Terms) {
    for (sum, addend) in sum.iter_mut().zip(addend) {
        *sum += factor * addend;
    }
}

/// A random number from 0 up to 1.
pub fn fraction(random: &mut ChaCha8Rng) -> f32 {
    f32::from(random.next_u32() as u16) / 65_536.0
}
