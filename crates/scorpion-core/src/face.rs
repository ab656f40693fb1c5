//! Cards as the player sees them, where a build rule draws several alike.

use alloc::vec::Vec;
use core::fmt;

use crate::{Card, ColumnId, Knowledge, Location, Move, ShowError, View};

/// A card as it is drawn, with what tells it from its twins: the cards that are drawn the same.
///
/// `Display` gives `9S`, `9S (column 3)` or `9S (column 3, row 5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Face {
    /// The card to [draw](crate::BuildRule::face).
    pub card: Card,
    /// Where it is, if a twin could be taken for it.
    pub place: Option<Place>,
}

/// As much of where a card is as tells it from its twins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Place {
    /// In this column, in which no twin is seen or known.
    Column(ColumnId),
    /// In a column with a twin.
    Row {
        /// The column.
        column: ColumnId,
        /// Its place from 1 for the most buried card, face-down ones included.
        row: usize,
    },
    /// In the reserve, from 1 for the card that is dealt first.
    Reserve(usize),
    /// Face down or in the reserve, and not known where.
    Hidden,
    /// Off the table.
    Cleared,
}

/// # Faces
impl View {
    /// A card as the player sees it. It has a place if a twin lies face up.
    ///
    /// ```
    /// use scorpion_core::Position;
    ///
    /// let view = *Position::deal(3, "scorpion+two-suits".parse()?).view();
    /// assert_eq!(view.face_of("4D".parse()?).to_string(), "4H");
    /// assert_eq!(view.face_of("AD".parse()?).to_string(), "AH (column 1)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn face_of(&self, card: Card) -> Face {
        Knowledge::from(*self).face_of(card)
    }
}

/// # Faces
impl Knowledge {
    /// As [`View::face_of`], but the known hidden cards have places too, and count as twins. For a
    /// sentence about hidden cards, such as a knot, use the knowledge of the whole position.
    pub fn face_of(&self, card: Card) -> Face {
        let build = self.view().rules().build();
        let in_play = self.view().face_up_cards() | self.known_cards();
        let twins = (build.twins(card) & in_play) - card.into();
        let place = (!twins.is_empty()).then(|| match self.place_of(card) {
            Place::Row { column, .. } if !twins.iter().any(|twin| self.is_in(twin, column)) => {
                Place::Column(column)
            }
            place => place,
        });
        Face { card: build.face(card), place }
    }

    /// Real cards for the faces that a move shows on another table, to [`play`](Knowledge::play) it
    /// with. Each is the first twin that can be there, or else the face itself, which is refused.
    pub fn cards_for_faces(&self, mv: Move, faces: &[Card]) -> Vec<Card> {
        let build = self.view().rules().build();
        let mut shown = Vec::new();
        for &face in faces {
            let can_be_there = |&twin: &Card| {
                let played = { *self }.play(mv, &[&shown[..], &[twin]].concat());
                matches!(played, Ok(_) | Err(ShowError::Unnamed { .. }))
            };
            shown.push(build.twins(face).iter().find(can_be_there).unwrap_or(face));
        }
        shown
    }

    fn is_in(&self, card: Card, id: ColumnId) -> bool {
        matches!(self.place_of(card), Place::Row { column, .. } if column == id)
    }

    fn place_of(&self, card: Card) -> Place {
        let number_in = |cards: &[_]| Some(cards.iter().position(|&it| it == Some(card))? + 1);
        match self.view().locate(card) {
            Location::FaceUp { column, row } => Place::Row { column, row: row + 1 },
            Location::Cleared => Place::Cleared,
            Location::Hidden => ColumnId::all()
                .find_map(|column| {
                    Some(Place::Row { column, row: number_in(self.face_down(column))? })
                })
                .or_else(|| number_in(self.reserve()).map(Place::Reserve))
                .unwrap_or(Place::Hidden),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "{} ({place})", self.card),
            None => write!(f, "{}", self.card),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Column(column) => write!(f, "column {column}"),
            Self::Row { column, row } => write!(f, "column {column}, row {row}"),
            Self::Reserve(number) => write!(f, "reserve card {number}"),
            Self::Hidden => f.write_str("hidden"),
            Self::Cleared => f.write_str("cleared"),
        }
    }
}
