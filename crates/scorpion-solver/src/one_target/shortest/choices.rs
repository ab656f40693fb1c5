//! The moves that the bounded search tries from a node. Unlike steps, they name their column.

use scorpion_core::{Card, CardSet, ColumnId, Move};

use crate::one_target::cards::{only_if, preferring};
use crate::one_target::columns::{ColumnSet, under_reserve};
use crate::one_target::node::Node;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Build(Card),
    /// A start or an idle move.
    Start(Card, ColumnId),
    Deal,
}

impl Choice {
    /// Plays the choice, which must be legal, and gives its move.
    pub(super) fn play(self, node: &mut Node) -> Option<Move> {
        match self {
            Self::Build(card) => {
                node.build(card);
                card.higher().map(|target| Move::OntoCard { card, target })
            }
            Self::Start(card, column) => {
                node.start(card, column);
                Some(Move::ToEmpty { card, column })
            }
            Self::Deal => {
                node.deal(under_reserve());
                Some(Move::Deal)
            }
        }
    }
}

/// The choices from one node that are still to be tried.
pub(super) struct Choices {
    builds: CardSet,
    may_deal: bool,
    /// The cards that are to be tried in each of the `columns`.
    starters: CardSet,
    /// Those that have not yet been tried in the leftmost.
    untried_starters: CardSet,
    columns: ColumnSet,
}

impl Choices {
    pub(super) fn new(node: &Node, builds: CardSet, slack: usize) -> Self {
        let starters = match slack {
            0 => CardSet::EMPTY,
            1 => (node.starts() - node.built) | idle_moves(node),
            _ => node.starts() | idle_moves(node),
        };
        let columns = distinct_empty_columns(node);
        Self { builds, may_deal: node.can_deal(), starters, untried_starters: starters, columns }
    }

    /// The choices that cost no slack come first.
    pub(super) fn next(&mut self, node: &Node) -> Option<Choice> {
        if let Some(card) = self.builds.iter().next() {
            self.builds.remove(card);
            return Some(Choice::Build(card));
        }
        if core::mem::take(&mut self.may_deal) {
            return Some(Choice::Deal);
        }
        while let Some(column) = self.columns.leftmost() {
            if let Some(card) = preferring(self.untried_starters, !node.built).iter().next() {
                self.untried_starters.remove(card);
                return Some(Choice::Start(card, column));
            }
            self.columns.remove(column);
            self.untried_starters = self.starters;
        }
        None
    }
}

/// An idle move matters only to where the reserve lands.
fn idle_moves(node: &Node) -> CardSet {
    only_if(node.is_before_deal(), node.idle_movers())
}

/// Each empty column that the reserve is to land on, and one of the others.
fn distinct_empty_columns(node: &Node) -> ColumnSet {
    let mut columns = ColumnSet::EMPTY;
    for column in node.empty.iter() {
        columns.insert(column);
        if !(node.is_before_deal() && ColumnSet::UNDER_RESERVE.contains(column)) {
            break;
        }
    }
    columns
}
