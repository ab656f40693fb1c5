//! The game that a command works on, be it dealt here or followed on another table.

use std::fmt;

use scorpion_core::{DealId, Game, Knowledge, LayoutError, Move, View};
use scorpion_notation::{Document, FollowedRecord, ParseError, Record, play_moves};

#[derive(Clone)]
pub enum Table {
    Own(Box<OwnGame>),
    Followed(Box<FollowedRecord>),
}

/// A game whose every card the program knows.
#[derive(Clone)]
pub struct OwnGame {
    record: Record,
    knowledge: Knowledge,
}

impl OwnGame {
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game, &mut Knowledge) -> T) -> T {
        let outcome = change(self.record.game_mut(), &mut self.knowledge);
        self.knowledge = self.game().knowledge();
        outcome
    }
}

impl From<Document> for Table {
    fn from(document: Document) -> Self {
        let has_unknown_cards = match &document {
            Document::Board(board) => !board.knowledge().unknown_cards().is_empty(),
            other => matches!(other, Document::View(_) | Document::Followed(_)),
        };
        if !has_unknown_cards && let Ok(record) = document.clone().into_record() {
            Self::Own(OwnGame { record, knowledge: document.knowledge() }.into())
        } else {
            Self::Followed(document.into_followed().into())
        }
    }
}

impl From<Game> for Table {
    fn from(game: Game) -> Self {
        Document::Record(game.into()).into()
    }
}

/// Evaluates an expression on the record of either kind of table.
macro_rules! either {
    ($table:expr, $record:ident => $expression:expr) => {
        match $table {
            Table::Own(own) => {
                let $record = &own.record;
                $expression
            }
            Table::Followed($record) => $expression,
        }
    };
}

impl Table {
    /// What the player knows, which is all that advice may use.
    pub fn knowledge(&self) -> &Knowledge {
        match self {
            Self::Own(own) => &own.knowledge,
            Self::Followed(record) => record.game().knowledge(),
        }
    }

    pub fn view(&self) -> &View {
        self.knowledge().view()
    }

    pub fn deal_id(&self) -> Option<DealId> {
        match self {
            Self::Own(own) => own.game().deal_id(),
            Self::Followed(_) => None,
        }
    }

    /// The table before the first move, with every card that the program knows.
    pub fn start(&self) -> Knowledge {
        match self {
            Self::Own(own) => Knowledge::revealing(own.game().start()),
            Self::Followed(record) => record.game().start(),
        }
    }

    /// The table now, with every card that the program knows.
    pub fn all_known(&self) -> Knowledge {
        match self {
            Self::Own(own) => Knowledge::revealing(own.game().position()),
            Self::Followed(record) => *record.game().knowledge(),
        }
    }

    pub fn moves(&self) -> &[Move] {
        either!(self, record => record.game().moves())
    }

    pub fn undone(&self) -> &[Move] {
        either!(self, record => record.game().undone())
    }

    pub fn extras(&self) -> Vec<(&str, &str)> {
        either!(self, record => record.extras().collect())
    }

    /// The game with all its cards, to solve or to review.
    pub fn to_game(&self) -> Result<Game, LayoutError> {
        match self {
            Self::Own(own) => Ok(own.game().clone()),
            Self::Followed(record) => record.game().to_game().ok_or(LayoutError::UnknownCards),
        }
    }

    pub fn play_moves(&mut self, text: &str) -> Result<(), ParseError> {
        match self {
            Self::Own(own) => own.change(|game, _| play_moves(game, text)),
            Self::Followed(record) => record.play_moves(text),
        }
    }

    pub fn undo(&mut self) -> bool {
        match self {
            Self::Own(own) => own.change(|game, _| game.undo()).is_some(),
            Self::Followed(record) => record.game_mut().undo().is_some(),
        }
    }

    pub fn redo(&mut self) -> bool {
        match self {
            Self::Own(own) => own.change(|game, _| game.redo()).is_some(),
            Self::Followed(record) => record.game_mut().redo().is_some(),
        }
    }

    pub fn restart(&mut self) {
        match self {
            Self::Own(own) => own.change(|game, _| game.restart()),
            Self::Followed(record) => record.game_mut().restart(),
        }
    }
}

/// The record that saves it.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, record => record.fmt(f))
    }
}
