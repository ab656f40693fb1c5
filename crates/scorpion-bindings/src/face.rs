//! Cards as the player sees them.

use alloc::string::{String, ToString};

use scorpion_core::{Card, ColumnId, Face, Place};
use serde::Serialize;

/// A card as it is drawn, and what tells it from its twins: the cards that are drawn the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainFace {
    /// The card as it is drawn.
    pub card: Card,
    /// What tells it apart, if a twin could be taken for it. Later releases may add places.
    #[cfg_attr(
        test,
        tsify(type = r#""column" | "row" | "reserve" | "hidden" | "cleared" | "other" | null"#)
    )]
    pub place: Option<&'static str>,
    /// Its column, for the places `column` and `row`.
    pub column: Option<ColumnId>,
    /// Its row, counting face-down cards, or its turn in the reserve. Both are from 1.
    pub number: Option<usize>,
    /// All of it in English, such as `9S (column 3)`.
    pub text: String,
}

impl From<Face> for PlainFace {
    fn from(face: Face) -> Self {
        let (place, column, number) = match face.place {
            None => (None, None, None),
            Some(Place::Column(column)) => (Some("column"), Some(column), None),
            Some(Place::Row { column, row }) => (Some("row"), Some(column), Some(row)),
            Some(Place::Reserve(number)) => (Some("reserve"), None, Some(number)),
            Some(Place::Hidden) => (Some("hidden"), None, None),
            Some(Place::Cleared) => (Some("cleared"), None, None),
            Some(_) => (Some("other"), None, None),
        };
        Self { card: face.card, place, column, number, text: face.to_string() }
    }
}
