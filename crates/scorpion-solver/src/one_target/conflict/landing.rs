//! Carries a conflict back over the deal.

use scorpion_core::{CardSet, ColumnId};

use crate::one_target::cards::{Base, KINGS, fitting_on};
use crate::one_target::columns::under_reserve;
use crate::one_target::node::Node;

/// The cards that make the deal from `node` lead to `conflict`, in the search from `root`.
pub(in crate::one_target) fn before_deal(root: &Node, node: &Node, conflict: CardSet) -> CardSet {
    let mut cards = conflict;
    for (card, column) in node.reserve.into_iter().zip(under_reserve()) {
        if card.is_in(conflict) {
            cards |= deciding_last_card(root, node, column).unwrap_or(CardSet::ALL);
        }
    }
    cards
}

/// Cards whose places settle which card a column ends in, if any can.
fn deciding_last_card(root: &Node, node: &Node, column: ColumnId) -> Option<CardSet> {
    let cards = node.column(column);
    // An idle move could put other cards here, and would not change what any card lies on.
    if cards.is_empty() || !(cards & node.idle_movers()).is_empty() {
        return None;
    }
    // Only two cards can lie on the last one: that which started there, and that which fits.
    let last = cards & node.exposed;
    let first_cover = root.cover_of(Base::first_of(last));
    // A King that was cleared has left without a step of its own, to which the search could jump.
    let is_cleared_king = !(first_cover & KINGS & node.built).is_empty();
    (!is_cleared_king).then(|| cards | first_cover | fitting_on(last))
}
