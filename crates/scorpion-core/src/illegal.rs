use core::fmt;

use crate::{Card, ColumnId, Game, Move, Rank};

/// The rule that a move breaks, to match on or to show to the player.
///
/// It follows from the [`View`](crate::View) alone, so it tells nothing about hidden cards.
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
    #[error("{card} cannot go on {target}: the suits differ")]
    WrongSuit {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The target is not one rank higher.
    #[error(fmt = describe_wrong_rank)]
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
    /// The card would stay in its own column.
    #[error("{card} cannot move within column {column}, where it already is")]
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
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "`thiserror` passes references")]
fn describe_wrong_rank(card: &Card, target: &Card, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{card} cannot go on {target}: ")?;
    match card.higher() {
        None => f.write_str("a King goes only to an empty column"),
        Some(_) if target.rank() == Rank::Ace => f.write_str("nothing goes on an Ace"),
        Some(higher) => write!(f, "it goes only on {higher}, one rank higher"),
    }
}
