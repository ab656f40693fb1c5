use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Card, Knowledge, View};
use scorpion_notation::Document;
use serde::Serialize;

use crate::{Error, PlainView};

/// What advice may go by. A position is not among these, as it would give its hidden cards away.
pub trait Known {
    /// All that the player knows.
    fn knowledge(&self) -> Knowledge;
}

impl Known for View {
    fn knowledge(&self) -> Knowledge {
        (*self).into()
    }
}

impl Known for Knowledge {
    fn knowledge(&self) -> Knowledge {
        *self
    }
}

/// What the player knows: the view, and those of its hidden cards that they have seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainKnowledge {
    /// What the player sees now.
    pub view: PlainView,
    /// Each column's face-down cards, from the most buried. An unknown one is `null`.
    pub face_down: Vec<Vec<Option<Card>>>,
    /// The reserve, in the order that it is dealt. An unknown card is `null`.
    pub reserve: Vec<Option<Card>>,
    /// The one-line notation, with `XX` for each unknown card.
    pub text: String,
}

impl From<&Knowledge> for PlainKnowledge {
    fn from(knowledge: &Knowledge) -> Self {
        let columns = knowledge.view().columns();
        Self {
            view: knowledge.view().into(),
            face_down: columns.map(|column| knowledge.face_down(column.id()).into()).collect(),
            reserve: knowledge.reserve().into(),
            text: knowledge.to_string(),
        }
    }
}

/// The second half of [`read_knowledge`](crate::read_knowledge), for a binding that has parsed the
/// text itself.
///
/// # Errors
///
/// `bad-text`, if a record's key `x-seen` is not about its game.
pub fn knowledge_in(document: &Document) -> Result<Knowledge, Error> {
    Ok(match document {
        Document::Position(position) => Knowledge::revealing(position),
        Document::Board(board) => *board.knowledge(),
        other => other.knowledge(),
    })
}
