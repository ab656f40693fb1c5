use core::fmt;
use core::str::FromStr;

use crate::text::pad;
use crate::{Card, ColumnId};

/// A move. Any can be written down; a [`View`](crate::View) tells whether it is legal.
///
/// A card always takes along the cards that lie on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Move {
    /// `6H-7H`: a card goes onto the exposed card of another column.
    OntoCard {
        /// The card that moves.
        card: Card,
        /// The card that it goes onto.
        target: Card,
    },
    /// `KS-5`: a card goes to an empty column.
    ToEmpty {
        /// The card that moves.
        card: Card,
        /// The empty column.
        column: ColumnId,
    },
    /// `deal`: the reserve is dealt.
    Deal,
}

impl Move {
    /// The card that the player picks up, unless the move deals the reserve.
    #[inline]
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::OntoCard { card, .. } | Self::ToEmpty { card, .. } => Some(card),
            Self::Deal => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OntoCard { card, target } => pad(f, format_args!("{card}-{target}")),
            Self::ToEmpty { card, column } => pad(f, format_args!("{card}-{column}")),
            Self::Deal => f.pad("deal"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads what `Display` prints. For all that players type, use `MoveText` in `scorpion-notation`.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if text == "deal" {
            return Ok(Self::Deal);
        }
        let (card, destination) = text.split_once('-').ok_or(ParseMoveError)?;
        let card = card.parse().map_err(|_| ParseMoveError)?;
        let mv = match *destination.as_bytes() {
            [digit @ b'0'..=b'9'] => ColumnId::from_number((digit - b'0').into())
                .map(|column| Self::ToEmpty { card, column }),
            _ => destination.parse().ok().map(|target| Self::OntoCard { card, target }),
        };
        mv.ok_or(ParseMoveError)
    }
}

/// A text is not a move in its canonical form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a move is written like `6H-7H`, `KS-5` or `deal`")]
#[non_exhaustive]
pub struct ParseMoveError;
