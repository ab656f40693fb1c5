use alloc::vec::Vec;

use scorpion_core::{Card, ColumnLayout, Layout, Position, Rules};
use serde::{Deserialize, Serialize};

/// Where every card lies, the hidden ones too. The cards that are absent have been cleared.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainLayout {
    /// The rules of the game.
    pub rules: Rules,
    /// The columns, from the left.
    pub columns: Vec<PlainColumnLayout>,
    /// The reserve, in the order that it is dealt.
    pub reserve: Vec<Card>,
}

/// All the cards of one column.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlainColumnLayout {
    /// The face-down cards, from the most buried.
    pub face_down: Vec<Card>,
    /// The face-up cards that lie on them, ending with the exposed one.
    pub face_up: Vec<Card>,
}

impl From<&Position> for PlainLayout {
    fn from(position: &Position) -> Self {
        let columns = position.view().columns().map(|column| PlainColumnLayout {
            face_down: position.peek_face_down(column.id()).into(),
            face_up: column.face_up().into(),
        });
        let reserve = position.peek_reserve().into();
        Self { rules: position.rules(), columns: columns.collect(), reserve }
    }
}

impl From<PlainLayout> for Layout {
    fn from(plain: PlainLayout) -> Self {
        let known = |cards: Vec<Card>| cards.into_iter().map(Some).collect();
        let column = |plain: PlainColumnLayout| {
            let mut column = ColumnLayout::default();
            column.face_down = known(plain.face_down);
            column.face_up = plain.face_up;
            column
        };
        let mut layout = Self::new(plain.rules);
        layout.columns = plain.columns.into_iter().map(column).collect();
        layout.reserve = known(plain.reserve);
        layout
    }
}
