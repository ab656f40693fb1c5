//! A broken rule, told more closely where the table shows more.

use core::fmt;

use crate::{Card, ColumnId, IllegalMove, Names, Sentence, View};

/// Why a view refuses a move, with one variant for each thing to tell the player. It is the
/// [`IllegalMove`] itself, unless that has several meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum Refusal {
    /// The rule says it all. This is never [`IllegalMove::SameColumn`].
    Rule(IllegalMove),
    /// The card already lies on a card that it fits.
    AlreadyOnTarget {
        /// The card to move.
        card: Card,
        /// The card under it.
        target: Card,
    },
    /// A card that it fits is in its own column.
    TargetInSameColumn {
        /// The card to move.
        card: Card,
        /// The card that it fits.
        target: Card,
        /// Their column.
        column: ColumnId,
    },
    /// The card was dropped where it is.
    AlreadyInColumn {
        /// The card to move.
        card: Card,
        /// Its column.
        column: ColumnId,
    },
    /// Under `+no-reserve` there is nothing to deal.
    NoReserve,
}

/// # Refusals
impl View {
    /// What to tell the player about a move that this view refused, as data.
    pub fn refusal(&self, rule: IllegalMove) -> Refusal {
        match rule {
            IllegalMove::SameColumn { card, column } => self.refusal_within(card, column),
            IllegalMove::ReserveAlreadyDealt if self.rules.no_reserve() => Refusal::NoReserve,
            _ => Refusal::Rule(rule),
        }
    }

    /// The [refusal](View::refusal) in words for the player. It says more than the `Display` of
    /// [`IllegalMove`] where the table shows more.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    ///
    /// let view = *Position::deal(3, Rules::SCORPION).view();
    /// let refusal = view.tap("QH".parse()?).unwrap_err();
    /// let words = view.explain(refusal).to_string();
    /// assert_eq!(words, "QH cannot go on KH, which is in the same column");
    /// # Ok::<(), scorpion_core::ParseCardError>(())
    /// ```
    pub fn explain(&self, refusal: IllegalMove) -> impl fmt::Display + use<> {
        self.refusal(refusal)
    }

    fn refusal_within(&self, card: Card, column: ColumnId) -> Refusal {
        let cards = self.column(column).face_up();
        let fits = |target: Card| self.rules.build().fits(card, target);
        if let Some(&[target, _]) = cards.windows(2).find(|pair| pair[1] == card && fits(pair[0])) {
            Refusal::AlreadyOnTarget { card, target }
        } else if let Some(&target) = cards.iter().find(|&&target| fits(target)) {
            Refusal::TargetInSameColumn { card, target, column }
        } else {
            Refusal::AlreadyInColumn { card, column }
        }
    }
}

impl Sentence for Refusal {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::Rule(rule) => rule.write(f, names),
            Self::AlreadyOnTarget { card, target } => {
                write!(f, "{} already lies on {}", names.of(card), names.of(target))
            }
            Self::TargetInSameColumn { card, target, .. } => {
                let (card, target) = (names.of(card), names.of(target));
                write!(f, "{card} cannot go on {target}, which is in the same column")
            }
            Self::AlreadyInColumn { card, column } => {
                write!(f, "{} is already in column {column}", names.of(card))
            }
            Self::NoReserve => f.write_str("there is no reserve under +no-reserve"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
