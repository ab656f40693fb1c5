use core::fmt;

use scorpion_core::{Card, CardSet, Names, Sentence};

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

impl Sentence for Wait {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match *self {
            Self::FaceDown { card, cover } => {
                write!(f, "{} lies face down under {}", names.of(&card), names.of(&cover))
            }
            Self::TargetCovered { card, target, cover } if card == cover => {
                write!(f, "{} needs {}, which lies under it", names.of(&card), names.of(&target))
            }
            Self::TargetCovered { card, target, cover } => {
                write!(
                    f,
                    "{} needs {}, which lies under {}",
                    names.of(&card),
                    names.of(&target),
                    names.of(&cover)
                )
            }
            Self::TargetOnTop { card, target } => {
                write!(
                    f,
                    "{} needs {}, which it would carry along",
                    names.of(&card),
                    names.of(&target)
                )
            }
            Self::TargetShared { cards, target, cover } => {
                write!(
                    f,
                    "one of {} needs {target}, which lies under {cover}",
                    names.of(&Listed(cards)),
                    target = names.of(&target),
                    cover = names.of(&cover)
                )
            }
            Self::EmptyColumn { card } => {
                write!(f, "{} needs an empty column", names.of(&card))
            }
            Self::NoColumnEmpties => {
                f.write_str("no column can be emptied until one of them moves")
            }
        }
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

/// The cards as in "2C, 5H and KS".
pub(super) struct Listed(pub(super) CardSet);

impl Sentence for Listed {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        for (place, card) in self.0.iter().enumerate() {
            let before = match place {
                0 => "",
                _ if place + 1 == self.0.len() => " and ",
                _ => ", ",
            };
            write!(f, "{before}{}", names.of(&card))?;
        }
        Ok(())
    }
}
