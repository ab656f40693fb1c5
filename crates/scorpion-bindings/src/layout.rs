use alloc::vec::Vec;

use scorpion_core::{Card, ColumnLayout, Events, Layout, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::Error;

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

/// Where every card of a position lies, the hidden ones too.
pub fn layout(position: &Position) -> PlainLayout {
    let columns = position.view().columns().map(|column| PlainColumnLayout {
        face_down: position.peek_face_down(column.id()).into(),
        face_up: column.face_up().into(),
    });
    let reserve = position.peek_reserve().into();
    PlainLayout { rules: position.rules(), columns: columns.collect(), reserve }
}

/// The position in which a layout [settles](Layout::settle), and the events that lead there.
///
/// # Errors
///
/// `bad-layout`, if it has a fault that turning cards up and clearing runs does not mend.
pub fn settle(plain: PlainLayout) -> Result<(Position, Events), Error> {
    let known = |cards: Vec<Card>| cards.into_iter().map(Some).collect();
    let column = |plain: PlainColumnLayout| {
        let mut column = ColumnLayout::default();
        column.face_down = known(plain.face_down);
        column.face_up = plain.face_up;
        column
    };
    let mut layout = Layout::new(plain.rules);
    layout.columns = plain.columns.into_iter().map(column).collect();
    layout.reserve = known(plain.reserve);
    let events = layout.settle()?;
    Ok((layout.to_position()?, events))
}
