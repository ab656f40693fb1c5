//! The moves of the search.

use scorpion_core::{Card, ColumnId};

use super::columns::RESERVE;
use super::node::Node;

/// A move, as far as it matters to whether a game can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// A card goes onto its target.
    Build(Card),
    /// A card goes to the leftmost empty column.
    Start(Card),
    /// The reserve lands on these columns, which idle moves have brought under it.
    Deal([ColumnId; RESERVE]),
}

impl Step {
    /// Plays the step, which must be legal.
    pub(super) fn play(self, node: &mut Node) {
        match self {
            Self::Build(card) => node.build(card),
            Self::Start(card) => {
                if let Some(column) = node.empty.leftmost() {
                    node.start(card, column);
                }
            }
            Self::Deal(columns) => node.deal(columns),
        }
    }
}
