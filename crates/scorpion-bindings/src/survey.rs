//! The answers of a survey.

use scorpion_analysis::{Grade, Question, Share, Tally};
use serde::Serialize;

/// The counts of a survey. Later releases may add fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainTally {
    /// How many deals were counted.
    pub deals: u64,
    /// How many can be won.
    pub winnable: u64,
    /// How many cannot.
    pub unwinnable: u64,
    /// How many the limits left undecided.
    pub unknown: u64,
    /// How many positions the solver visited in all.
    pub nodes: u64,
    /// The share of all deals that can be won.
    pub winnable_share: PlainShare,
    /// How many have each grade, if that was the question.
    pub grades: Option<GradeCounts>,
    /// How many the hints won, if that was the question.
    pub won_by_hints: Option<u64>,
    /// The share of all deals that the hints win, likewise.
    pub won_share: Option<PlainShare>,
}

/// How many deals have each grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[expect(missing_docs, reason = "`Grade` documents the grades")]
pub struct GradeCounts {
    pub easy: u64,
    pub medium: u64,
    pub hard: u64,
    pub expert: u64,
}

/// A share from 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainShare {
    /// The share among the deals that were counted.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl From<Share> for PlainShare {
    fn from(Share { estimate, low, high, .. }: Share) -> Self {
        Self { estimate, low, high }
    }
}

impl PlainTally {
    /// The counts that answer a question.
    pub fn new(tally: &Tally, question: Question) -> Self {
        let [easy, medium, hard, expert] = Grade::ALL.map(|grade| tally.graded(grade));
        let counts = GradeCounts { easy, medium, hard, expert };
        let hints_played = matches!(question, Question::Hints(_) | Question::ForgivenHints(_));
        Self {
            deals: tally.deals(),
            winnable: tally.winnable(),
            unwinnable: tally.unwinnable(),
            unknown: tally.unknown(),
            nodes: tally.nodes(),
            winnable_share: tally.winnable_share().into(),
            grades: (question == Question::Grades).then_some(counts),
            won_by_hints: hints_played.then(|| tally.won_by_hints()),
            won_share: hints_played.then(|| tally.won_share().into()),
        }
    }
}
