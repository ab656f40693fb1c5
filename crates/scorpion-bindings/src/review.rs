//! Reviews of a game.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_analysis::{Blame, FairReview, Mark, MarkedMove};
use scorpion_core::Move;
use scorpion_solver::{Interruption, Review};
use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

use crate::{Described, Part, PlainSafety};

/// A [`Review`] with its sentence.
pub type PlainReview = Described<ReviewKind>;

/// Where a game was lost. `number` counts the moves from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, VariantNames)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Review` documents the variants and their fields")]
pub enum ReviewKind {
    NeverWinnable,
    StillWinnable,
    ThrownAway { number: usize, played: Move, better: Move },
    Unknown,
}

impl From<Review> for PlainReview {
    fn from(review: Review) -> Self {
        let kind = match review {
            Review::NeverWinnable => ReviewKind::NeverWinnable,
            Review::StillWinnable => ReviewKind::StillWinnable,
            Review::ThrownAway { number, played, better } => {
                ReviewKind::ThrownAway { number, played, better }
            }
            Review::Unknown(_) => ReviewKind::Unknown,
        };
        Self::new(kind, &review)
    }
}

/// A review that tells a mistake from bad luck, by what the player could see. Later releases may
/// add fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainFairReview {
    /// Where the game was lost. After a mistake, its better move is one that the view showed.
    pub outcome: PlainReview,
    /// Whose fault that was, if a move threw the game away.
    pub blame: Option<Blame>,
    /// The fewest moves after which the game is proved lost: 0 if it never was winnable. A game
    /// that is plainly lost has this even when the outcome is unknown.
    pub lost_by: Option<usize>,
    /// The safety of the move that threw the game away, if a card was unknown then.
    pub played_safety: Option<PlainSafety>,
    /// The safety of the better move, likewise.
    pub better_safety: Option<PlainSafety>,
    /// Why the outcome is unknown, if it is.
    pub interruption: Option<Interruption>,
    /// All of it in a sentence.
    pub text: String,
    /// The words, with their cards set apart.
    pub parts: Vec<Part>,
}

impl From<FairReview> for PlainFairReview {
    fn from(review: FairReview) -> Self {
        Self {
            outcome: review.outcome.into(),
            blame: review.blame,
            lost_by: review.lost_by,
            played_safety: review.played_safety.map(Into::into),
            better_safety: review.better_safety.map(Into::into),
            interruption: match review.outcome {
                Review::Unknown(why) => Some(why),
                _ => None,
            },
            text: review.to_string(),
            parts: Part::all_of(&review),
        }
    }
}

/// A move of a game, and how good it was. Later releases may add fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainMarkedMove {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// How good it was, by what the player could see.
    pub mark: Mark,
    /// What to play instead of a risky move, or of the one that lost the game.
    pub better: Option<Move>,
}

impl From<MarkedMove> for PlainMarkedMove {
    fn from(MarkedMove { mv, mark, better, .. }: MarkedMove) -> Self {
        Self { mv, mark, better }
    }
}
