//! The two kinds of record behind a session, as one.

use scorpion_core::{Knowledge, Move, View};
use scorpion_notation::{Document, FollowedRecord, Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Own(Record),
    Followed(FollowedRecord),
}

/// Evaluates an expression on the record of either kind. The two have the same methods.
macro_rules! either {
    ($table:expr, $record:ident => $expression:expr) => {
        match $table {
            $crate::table::Table::Own($record) => $expression,
            $crate::table::Table::Followed($record) => $expression,
        }
    };
}
pub(crate) use either;

impl Table {
    pub(crate) fn view(&self) -> &View {
        either!(self, record => record.game().view())
    }

    pub(crate) fn knowledge(&self) -> Knowledge {
        either!(self, record => record.game().into())
    }

    pub(crate) fn moves(&self) -> &[Move] {
        either!(self, record => record.game().moves())
    }
}

/// A text with an `XX` is about another table.
impl From<Document> for Table {
    fn from(document: Document) -> Self {
        let is_whole = match &document {
            Document::Board(board) => board.knowledge().unknown_cards().is_empty(),
            Document::View(view) => view.hidden_cards().is_empty(),
            other => !matches!(other, Document::Followed(_)),
        };
        match is_whole.then(|| document.clone().into_record()) {
            Some(Ok(record)) => Self::Own(record),
            _ => Self::Followed(document.into_followed()),
        }
    }
}
