use core::fmt;

use scorpion_core::{Card, CardSet};

/// One part of a [`Knot`](crate::Knot): a fact on the table. `Display` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Wait {
    /// A card is face down until the one on it leaves.
    FaceDown {
        /// The card that waits.
        card: Card,
        /// The card that lies on it.
        cover: Card,
    },
    /// A card that it fits has another card on it. A card with several such targets has one of
    /// these for each.
    TargetCovered {
        /// The card that waits.
        card: Card,
        /// The card that it fits.
        target: Card,
        /// The card that lies on the target.
        cover: Card,
    },
    /// The one card that it fits lies further along its own column, and cannot get away from it.
    TargetOnTop {
        /// The card that waits.
        card: Card,
        /// The card that it fits.
        target: Card,
    },
    /// Several cards need every card that they fit, so one of them needs this covered one.
    TargetShared {
        /// The cards of which one waits.
        cards: CardSet,
        /// A card that they fit.
        target: Card,
        /// The card that lies on the target.
        cover: Card,
    },
    /// A King needs an empty column.
    EmptyColumn {
        /// The King.
        card: Card,
    },
    /// Each column starts with a card of the knot, or with a King whose run needs one.
    NoColumnEmpties,
}

impl Wait {
    pub(super) fn cards(self) -> CardSet {
        match self {
            Self::FaceDown { card, .. }
            | Self::TargetCovered { card, .. }
            | Self::TargetOnTop { card, .. }
            | Self::EmptyColumn { card } => card.into(),
            Self::TargetShared { cards, .. } => cards,
            Self::NoColumnEmpties => CardSet::EMPTY,
        }
    }

    /// The card that has to move first.
    pub(super) const fn obstacle(self) -> Option<Card> {
        match self {
            Self::FaceDown { cover, .. }
            | Self::TargetCovered { cover, .. }
            | Self::TargetShared { cover, .. } => Some(cover),
            Self::TargetOnTop { target, .. } => Some(target),
            Self::EmptyColumn { .. } | Self::NoColumnEmpties => None,
        }
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FaceDown { card, cover } => write!(f, "{card} lies face down under {cover}"),
            Self::TargetCovered { card, target, cover } if card == cover => {
                write!(f, "{card} needs {target}, which lies under it")
            }
            Self::TargetCovered { card, target, cover } => {
                write!(f, "{card} needs {target}, which lies under {cover}")
            }
            Self::TargetOnTop { card, target } => {
                write!(f, "{card} needs {target}, which it would carry along")
            }
            Self::TargetShared { cards, target, cover } => {
                write!(f, "one of {} needs {target}, which lies under {cover}", Listed(cards))
            }
            Self::EmptyColumn { card } => write!(f, "{card} needs an empty column"),
            Self::NoColumnEmpties => {
                f.write_str("no column can be emptied until one of them moves")
            }
        }
    }
}

/// The cards as in "2C, 5H and KS".
pub(super) struct Listed(pub(super) CardSet);

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.0.iter().enumerate() {
            let before = match place {
                0 => "",
                _ if place + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{before}{card}")?;
        }
        Ok(())
    }
}
