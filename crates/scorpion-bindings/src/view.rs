use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Card, Column, ColumnId, Rules, Status, Suit, View};
use serde::Serialize;

/// What the player sees. It holds no face-down or reserve card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainView {
    /// The rules of the game.
    pub rules: Rules,
    /// The columns, from the left.
    pub columns: Vec<PlainColumn>,
    /// How many cards the reserve has.
    pub reserve: usize,
    /// The runs that have left the table, each by the suit of its King.
    pub cleared: Vec<Suit>,
    /// The cards that have a legal move.
    pub movable: Vec<Card>,
    /// Whether the game is over.
    pub status: Status,
    /// From 0 to 100 for a win.
    pub score: u32,
    /// The view in the one-line notation.
    pub text: String,
}

/// One column as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainColumn {
    /// From 1 on the left.
    pub number: ColumnId,
    /// How many face-down cards lie under the others.
    pub face_down: usize,
    /// From the most buried card to the exposed one.
    pub face_up: Vec<Card>,
}

impl From<&View> for PlainView {
    fn from(view: &View) -> Self {
        Self {
            rules: view.rules(),
            columns: view.columns().map(PlainColumn::from).collect(),
            reserve: view.reserve_len(),
            cleared: view.cleared_suits().collect(),
            movable: view.movable_cards().iter().collect(),
            status: view.status(),
            score: view.score(),
            text: view.to_string(),
        }
    }
}

impl From<Column<'_>> for PlainColumn {
    fn from(column: Column<'_>) -> Self {
        Self {
            number: column.id(),
            face_down: column.face_down(),
            face_up: column.face_up().into(),
        }
    }
}
