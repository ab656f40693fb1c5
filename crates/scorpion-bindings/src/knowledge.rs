use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Card, Knowledge};
use scorpion_notation::Document;
use serde::Serialize;

use crate::PlainView;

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
pub fn knowledge_in(document: &Document) -> Knowledge {
    match document {
        Document::Position(position) => Knowledge::revealing(position),
        Document::Board(board) => *board.knowledge(),
        other => other.knowledge(),
    }
}
