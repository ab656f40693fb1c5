//! The conflict of a node that has no step.
//!
//! There every card is held by some other, so any set of cards that includes what holds them would
//! do. But the search jumps back only as far as the last move of a card of the conflict, so the
//! best one needs few of the rings that earlier moves have made.

use scorpion_core::CardSet;

use super::Conflict;
use crate::one_target::cards::{Base, KINGS, preferring};
use crate::one_target::node::Node;
use crate::one_target::relaxed::RelaxedGame;

pub(in crate::one_target) fn of_dead_end(node: &Node) -> CardSet {
    let stuck = stuck_despite_broken_rings(node);
    let first = if node.empty_takes_any {
        node.column_heads()
    } else {
        Base::first_of(preferring(node.waiting() & stuck, !KINGS)).to_set()
    };
    let mut conflict = Conflict::default();
    conflict.add_preferring(node, first, node.built, stuck);
    debug_assert!((conflict.open_builds | conflict.open_starts).is_empty());
    conflict.cards
}

/// Lets each blocked card go in turn, as long as some waiting card can still never move, and
/// returns the cards that then stay.
fn stuck_despite_broken_rings(node: &Node) -> CardSet {
    let game = RelaxedGame::new(node);
    let mut progress = game.opening();
    let mut tried = CardSet::EMPTY;
    while let Some(blocked) = (game.ready(&progress) - tried).iter().next() {
        tried.insert(blocked);
        let mut next = game.after_forced_build(progress, blocked);
        if next.empty_columns > 0 {
            if node.empty_takes_any {
                continue;
            }
            // A conflict does not count columns: once one is empty, it holds no King back.
            next = game.after_starting_all_kings(next);
        }
        if !game.waiting(&next).is_empty() {
            progress = next;
        }
    }
    !progress.moved
}
