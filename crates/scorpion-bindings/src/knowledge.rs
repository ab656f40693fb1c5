use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Card, Game, Knowledge, View};
use scorpion_notation::{Document, Record};
use serde::Serialize;

use crate::{Error, ErrorCode, PlainView, game_at};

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
        Document::Position(position) => (*position).into(),
        Document::Board(board) => *board.knowledge(),
        Document::Record(record) => record.knowledge()?,
        other => other.knowledge(),
    })
}

/// Gives a record a game, and what its player knows. Nothing changes on an error.
///
/// [`Record::set_knowledge`] is for a save, and leaves the key out while the undone moves show as
/// much. Here the record is the only memory, and the next move will drop those.
pub(crate) fn keep(record: &mut Record, game: Game, mut known: Knowledge) -> Result<(), Error> {
    // The start has a place for every card that has been seen.
    known.follow(&game_at(&game, 0)?).map_err(|error| Error::new(ErrorCode::Internal, error))?;
    record.set_extra("x-seen", &known.to_string())?;
    *record.game_mut() = game;
    Ok(())
}
