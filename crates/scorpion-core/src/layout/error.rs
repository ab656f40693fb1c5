use core::fmt;

use crate::{Card, CardSet, ColumnId, Suit};

/// Why a [`Layout`](crate::Layout) is not a position or a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum LayoutError {
    /// There are too few or too many columns.
    #[error("there must be {expected} columns, not {found}")]
    ColumnCount {
        /// The columns in the layout.
        found: usize,
        /// The columns in the game.
        expected: usize,
    },
    /// Cards are doubled, missing or both.
    #[error(fmt = describe_wrong_cards)]
    WrongCards {
        /// All the cards that are there more than once.
        doubled: CardSet,
        /// All the cards that are absent, cleared suits aside. Empty if some cards are unknown.
        missing: CardSet,
    },
    /// The unknown cards are too few or too many to be the ones that are not named.
    #[error("the hidden cards number {unknown}, but the cards not named number {}{}{unnamed}",
        unnamed.len(), if unnamed.is_empty() { "" } else { ": " })]
    HiddenCount {
        /// How many cards are unknown.
        unknown: usize,
        /// The cards that are neither named nor cleared.
        unnamed: CardSet,
    },
    /// A column has more face-down cards than the rules deal there.
    #[error("these rules deal {allowed} face-down cards to column {column}, and it has {found}")]
    TooManyFaceDown {
        /// The column.
        column: ColumnId,
        /// Its face-down cards.
        found: usize,
        /// The most that it can have.
        allowed: usize,
    },
    /// A column has face-down cards only.
    #[error("column {column} ends in a face-down card, which would have turned up")]
    EndsFaceDown {
        /// The column.
        column: ColumnId,
    },
    /// A column ends in a run that the rules would have cleared.
    #[error(
        "column {column} ends in a finished run from K{suit}, which these rules would have cleared"
    )]
    UnclearedRun {
        /// The column.
        column: ColumnId,
        /// The suit of the run's King.
        suit: Suit,
    },
    /// The reserve is neither whole nor dealt.
    #[error(fmt = describe_reserve_size)]
    ReserveSize {
        /// The cards in the layout's reserve.
        found: usize,
        /// The cards in a whole reserve, which are none under `+no-reserve`.
        expected: usize,
    },
    /// A suit is said to be cleared, and one of its cards is in play.
    #[error("the {} are said to be cleared, but some are on the table", suit.name())]
    ClearedSuitOnTable {
        /// The suit.
        suit: Suit,
    },
    /// A suit is said to be cleared under `+keep-runs`.
    #[error("no suit is ever cleared under +keep-runs")]
    ClearedUnderKeepRuns,
    /// Several suits are out of sight, and nothing says which are cleared and which hidden.
    #[error("the cleared suits must be named, since a whole suit may be hidden")]
    AmbiguousCleared,
    /// A position was asked for, and some cards are unknown.
    #[error("some hidden cards are unknown, and this needs the whole position")]
    UnknownCards,
    /// A card is said to be cleared, and is in play.
    #[error("{card} is said to be cleared, but is on the table")]
    ClearedCardOnTable {
        /// The card.
        card: Card,
    },
    /// The cleared cards are not whole runs, or not the runs that are named.
    #[error("the cleared cards do not make up the cleared runs: {cards}")]
    ClearedCardsNotRuns {
        /// The cards that are cleared, or said to be.
        cards: CardSet,
    },
    /// Runs may mix suits, and nothing says which of the absent cards are cleared and which hidden.
    #[error("the cleared cards must be named, since under these rules a run can mix suits")]
    ClearedCardsUnknown,
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "`thiserror` passes references")]
fn describe_wrong_cards(
    doubled: &CardSet,
    missing: &CardSet,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match (doubled.is_empty(), missing.is_empty()) {
        (false, true) => write!(f, "doubled cards: {doubled}"),
        (true, false) => write!(f, "missing cards: {missing}"),
        _ => write!(f, "doubled cards: {doubled}; missing cards: {missing}"),
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "`thiserror` passes references")]
fn describe_reserve_size(
    found: &usize,
    expected: &usize,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match expected {
        0 => f.write_str("there is no reserve under +no-reserve"),
        _ => write!(f, "the reserve must have {expected} cards or none, not {found}"),
    }
}
