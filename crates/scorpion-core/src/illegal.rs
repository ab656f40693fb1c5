mod explain;

use core::fmt;

use crate::{Card, ColumnId, Game, Move, Rank};

/// The rule that a move breaks, to match on or to show to the player.
///
/// It follows from the [`View`](crate::View) alone, so it tells nothing about hidden cards.
/// [`View::explain`](crate::View::explain) has the best words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The card to move is face down, in the reserve or cleared.
    #[error("{card} is not a face-up card")]
    NotFaceUp {
        /// The card to move.
        card: Card,
    },
    /// The two cards are of different suits.
    #[error("{card} cannot go on {target}: {}", misfit(*card, *target, "the suits differ"))]
    WrongSuit {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The target is not one rank higher.
    #[error("{card} cannot go on {target}: {}",
        misfit(*card, *target, "it goes only on a card one rank higher"))]
    WrongRank {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The target is face down or in the reserve.
    #[error("{card} cannot go on {target}, which is not face up")]
    TargetNotFaceUp {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// Another card lies on the target.
    #[error("{card} cannot go on {target}, which is covered")]
    TargetCovered {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The card would stay in its own column: it was dropped there, or its target lies there.
    #[error(fmt = describe_same_column)]
    SameColumn {
        /// The card to move.
        card: Card,
        /// Its column.
        column: ColumnId,
    },
    /// The move is to an empty column, and this one has cards.
    #[error("column {column} is not empty")]
    ColumnNotEmpty {
        /// The column to go to.
        column: ColumnId,
    },
    /// These rules let only a King start a column.
    #[error("{card} cannot go to an empty column: only a King can")]
    OnlyKing {
        /// The card to move.
        card: Card,
    },
    /// A King was [tapped](crate::View::tap), and no column is empty.
    #[error("{card} can go only to an empty column, and there is none")]
    NoEmptyColumn {
        /// The King.
        card: Card,
    },
    /// The reserve is dealt only once.
    #[error("the reserve is already dealt")]
    ReserveAlreadyDealt,
    /// Under `+late-reserve`, another move comes first.
    #[error("under +late-reserve the reserve waits while a move such as {waiting} is left")]
    ReserveTooEarly {
        /// One of the moves that hold the reserve back.
        waiting: Move,
    },
    /// A won game has no legal move.
    #[error("the game is already won")]
    AlreadyWon,
    /// The [`Game`] has [`Game::MAX_MOVES`] moves, all that a record can hold.
    #[error("a game holds at most {} moves", Game::MAX_MOVES)]
    TooManyMoves,
    /// Under `+same-color`, one card is red and the other black.
    #[error("{card} cannot go on {target}: {}", misfit(*card, *target, "the colours differ"))]
    ColorsDiffer {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// Under `+alternate-color`, both cards are red or both are black.
    #[error("{card} cannot go on {target}: {}", misfit(*card, *target, "the colours must alternate"))]
    ColorsMatch {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// A card that fits several was [tapped](crate::View::tap), and can go onto none of them.
    #[error("{card} has nowhere to go: no other column ends in a card that it fits")]
    NoTarget {
        /// The card to move.
        card: Card,
    },
}

/// Why one card does not go on another. A King or an Ace is the plainer cause, whatever else is.
fn misfit(card: Card, target: Card, otherwise: &'static str) -> &'static str {
    if card.rank() == Rank::King {
        "a King goes only to an empty column"
    } else if target.rank() == Rank::Ace {
        "nothing goes on an Ace"
    } else {
        otherwise
    }
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "`thiserror` passes references")]
fn describe_same_column(card: &Card, column: &ColumnId, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let target = match card.rank().higher() {
        None => return write!(f, "{card} is already in column {column}"),
        Some(Rank::King) => &"King" as &dyn fmt::Display,
        Some(Rank::Queen) => &"Queen",
        Some(Rank::Jack) => &"Jack",
        Some(rank) => &rank.number(),
    };
    write!(
        f,
        "{card} can go onto its {target} only from another column, not within column {column}"
    )
}
