mod refusal;
mod words;

pub use refusal::Refusal;

use crate::{Card, CardSet, ColumnId, Move};

/// The rule that a move breaks, to match on or to show to the player.
///
/// It follows from the [`View`](crate::View) alone, so it tells nothing about hidden cards.
/// [`View::explain`](crate::View::explain) has the best words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The card to move is face down, in the reserve or cleared.
    NotFaceUp {
        /// The card to move.
        card: Card,
    },
    /// The two cards are of different suits.
    WrongSuit {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The target is not one rank higher.
    WrongRank {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The target is face down or in the reserve.
    TargetNotFaceUp {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// Another card lies on the target.
    TargetCovered {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// The card would stay in its own column: it was dropped there, or its target lies there.
    SameColumn {
        /// The card to move.
        card: Card,
        /// Its column.
        column: ColumnId,
    },
    /// The move is to an empty column, and this one has cards.
    ColumnNotEmpty {
        /// The column to go to.
        column: ColumnId,
    },
    /// These rules let only a King start a column.
    OnlyKing {
        /// The card to move.
        card: Card,
    },
    /// A King was [tapped](crate::View::tap), and no column is empty.
    NoEmptyColumn {
        /// The King.
        card: Card,
    },
    /// The reserve is dealt only once.
    ReserveAlreadyDealt,
    /// Under `+late-reserve`, another move comes first.
    ReserveTooEarly {
        /// One of the moves that hold the reserve back.
        waiting: Move,
    },
    /// A won game has no legal move.
    AlreadyWon,
    /// The game has [`MAX_MOVES`](crate::Game::MAX_MOVES) moves, all that a record can hold.
    TooManyMoves,
    /// Under `+same-color`, one card is red and the other black.
    ColorsDiffer {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// Under `+alternate-color`, both cards are red or both are black.
    ColorsMatch {
        /// The card to move.
        card: Card,
        /// The card to go onto.
        target: Card,
    },
    /// A card that fits several was [tapped](crate::View::tap), and can go onto none of them.
    NoTarget {
        /// The card to move.
        card: Card,
    },
    /// A move was given [by its columns](crate::View::move_between), and several cards can make it.
    Ambiguous {
        /// Those cards.
        cards: CardSet,
        /// The column that they can go to, if the move says.
        to: Option<ColumnId>,
    },
    /// A move was given by its columns, and no card can make it.
    NoCardFits {
        /// The column to take a card from.
        from: ColumnId,
        /// The column to put it on.
        to: ColumnId,
    },
    /// A card was given by its face and its place, and no such card lies face up there.
    NotThere {
        /// The card as it was given.
        card: Card,
        /// The column of that place.
        column: ColumnId,
    },
}
