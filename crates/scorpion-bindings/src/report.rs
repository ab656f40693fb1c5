//! The JSON of `scorpion hint` and `scorpion review`, whose keys differ from the bindings' for good.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_analysis::{Blame, FairReview, MarkedMove};
use scorpion_core::Move;
use scorpion_hint::RatedHint;
use scorpion_solver::Review;
use serde::Serialize;

use crate::PlainReview;

/// The hint, and every legal move from the best to the worst.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HintReport {
    #[serde(flatten)]
    best: RankedMove,
    ranked: Vec<RankedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct RankedMove {
    #[serde(rename = "move")]
    mv: Option<Move>,
    reason: String,
    safety: Option<f64>,
    sample: u32,
}

impl HintReport {
    /// `why_none` is the reason to give if no move is useful.
    pub fn new(rated: &[RatedHint], why_none: &str) -> Self {
        let ranked = |RatedHint { hint, safety, .. }: &RatedHint| RankedMove {
            mv: Some(hint.mv),
            reason: hint.reason.to_string(),
            safety: safety.share(),
            sample: safety.sample_size(),
        };
        let none = RankedMove { mv: None, reason: why_none.into(), safety: None, sample: 0 };
        let best = rated.first().filter(|best| best.hint.reason.is_useful());
        Self { best: best.map_or(none, ranked), ranked: rated.iter().map(ranked).collect() }
    }
}

/// A fair review, with the marks if they were asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ReviewReport {
    outcome: &'static str,
    losing_move: Option<usize>,
    better: Option<Move>,
    blame: Option<Blame>,
    lost_by: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<MarkedMove>>,
}

impl ReviewReport {
    /// The report of a review.
    pub fn new(review: &FairReview, marks: Option<Vec<MarkedMove>>) -> Self {
        let (losing_move, better) = match review.outcome {
            Review::ThrownAway { number, better, .. } => (Some(number), Some(better)),
            _ => (None, None),
        };
        let outcome = PlainReview::from(review.outcome).name();
        Self { outcome, losing_move, better, blame: review.blame, lost_by: review.lost_by, marks }
    }
}
