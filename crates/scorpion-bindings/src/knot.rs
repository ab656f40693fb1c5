//! Why a position is lost.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::Card;
use scorpion_solver::{Knot, Wait};
use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};

use crate::{Described, Part};

/// A few cards that wait for each other, so that the game cannot be won. It names hidden cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainKnot {
    /// The cards that wait.
    pub cards: Vec<Card>,
    /// What each waits for, in the order of the sentence.
    pub waits: Vec<PlainWait>,
    /// A sentence that a player can check on the table.
    pub text: String,
    /// The words, with their cards set apart.
    pub parts: Vec<Part>,
    /// The short first sentence alone, of about 100 characters.
    #[cfg_attr(test, tsify(type = "Described & { parts: Part[] }"))]
    pub summary: Described<()>,
    /// How many of the waits, from the first, that sentence tells.
    #[serde(rename = "summaryWaits")]
    pub summary_waits: usize,
}

impl From<&Knot> for PlainKnot {
    fn from(knot: &Knot) -> Self {
        Self {
            cards: knot.cards().iter().collect(),
            waits: knot.waits().iter().copied().map(PlainWait::from).collect(),
            text: knot.to_string(),
            parts: Part::all_of(knot),
            summary: Described::new((), &knot.summary()),
            summary_waits: knot.split_waits().0.len(),
        }
    }
}

/// A [`Wait`] with its words.
pub type PlainWait = Described<WaitKind>;

/// What holds a card of a knot. `cover` lies on the card or its target. Later releases may add
/// types.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, Serialize, VariantNames)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Wait` documents the variants and their fields")]
pub enum WaitKind {
    FaceDown { card: Card, cover: Card },
    TargetCovered { card: Card, target: Card, cover: Card },
    TargetOnTop { card: Card, target: Card },
    TargetShared { cards: Vec<Card>, target: Card, cover: Card },
    EmptyColumn { card: Card },
    NoColumnEmpties,
    Other,
}

impl From<Wait> for PlainWait {
    fn from(wait: Wait) -> Self {
        let kind = match wait {
            Wait::FaceDown { card, cover } => WaitKind::FaceDown { card, cover },
            Wait::TargetCovered { card, target, cover } => {
                WaitKind::TargetCovered { card, target, cover }
            }
            Wait::TargetOnTop { card, target } => WaitKind::TargetOnTop { card, target },
            Wait::TargetShared { cards, target, cover } => {
                WaitKind::TargetShared { cards: cards.iter().collect(), target, cover }
            }
            Wait::EmptyColumn { card } => WaitKind::EmptyColumn { card },
            Wait::NoColumnEmpties => WaitKind::NoColumnEmpties,
            _ => WaitKind::Other,
        };
        Self::new(kind, &wait)
    }
}
