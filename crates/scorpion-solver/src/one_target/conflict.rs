//! Why a node is lost.
//!
//! A *conflict* is a set of cards such that every position in which they lie as they do here is
//! lost, wherever the other cards are. For that, each move of one of them must be ruled out: either
//! other cards of the set are in its way, or it has been tried, and led to a conflict within the
//! set.

mod dead_end;
mod landing;

use scorpion_core::{Card, CardSet};

pub(super) use dead_end::of_dead_end;
pub(super) use landing::before_deal;

use super::cards::{Base, KINGS, only_if, preferring};
use super::node::Node;

/// Cards that make a conflict if all their open moves lose.
#[derive(Clone, Copy, Default)]
pub(super) struct Conflict {
    pub(super) cards: CardSet,
    /// Those of the cards that nothing keeps from going onto their target.
    pub(super) open_builds: CardSet,
    /// Those that nothing keeps from going to an empty column.
    pub(super) open_starts: CardSet,
}

impl Conflict {
    /// Adds cards, and with them all that are in their way. The `fixed` cards have no moves.
    pub(super) fn add(&mut self, node: &Node, cards: CardSet, fixed: CardSet) {
        self.add_preferring(node, cards, fixed, CardSet::ALL);
        // The deal may be held back by any card, so all of them take part.
        if self.has_reserve(node) && !node.can_deal() {
            self.add_preferring(node, CardSet::ALL, fixed, CardSet::ALL);
        }
    }

    /// Whether the deal is one of the open moves.
    pub(super) fn has_reserve(&self, node: &Node) -> bool {
        !(self.cards & node.undealt).is_empty()
    }

    /// Where several things are in a card's way, this takes one of `preferred` cards.
    fn add_preferring(&mut self, node: &Node, cards: CardSet, fixed: CardSet, preferred: CardSet) {
        let mut done = self.cards | fixed | node.undealt;
        self.cards |= cards;
        if self.cards == CardSet::ALL {
            self.open_builds = node.builds();
            self.open_starts = node.starts() - fixed;
            return;
        }
        let starters = node.starters() - node.heads;
        // Kings come last, when a card of their suit is likely to be there already.
        while let Some(card) = preferring(self.cards - done, !KINGS).iter().next() {
            done.insert(card);
            let mut holder = Holder { conflict: self, node, card, preferred };
            if starters.contains(card) {
                holder.hold_start();
            }
            if node.built.contains(card) {
                continue;
            }
            if KINGS.contains(card) {
                holder.hold_clearing();
            } else {
                holder.hold_build();
            }
        }
    }
}

/// Adds to a conflict what keeps one of its cards from moving.
struct Holder<'a> {
    conflict: &'a mut Conflict,
    node: &'a Node,
    card: Card,
    preferred: CardSet,
}

impl Holder<'_> {
    fn hold_start(&mut self) {
        let all_columns_taken = only_if(self.node.empty.is_empty(), self.node.column_heads());
        if !self.add_one_of([self.keeping_face_down(), all_columns_taken]) {
            self.conflict.open_starts.insert(self.card);
        }
    }

    fn hold_build(&mut self) {
        let (node, target) = (self.node, Base::target_of(self.card));
        let hiding_target = node.cover_of(target) | (target.to_set() & node.undealt);
        let is_blocked = node.blocked.contains(self.card);
        let ring = if is_blocked { node.ring_over(self.card) } else { CardSet::EMPTY };
        if !self.add_one_of([self.keeping_face_down(), hiding_target, ring]) {
            self.conflict.open_builds.insert(self.card);
        }
    }

    /// A King's run is kept from clearing by any card that it lacks, or by a card on its Ace.
    fn hold_clearing(&mut self) {
        let node = self.node;
        let suit = CardSet::of_suit(self.card.suit());
        let lacking = suit - node.built - KINGS;
        let mut holders = lacking | node.cover_of(Base::first_of(suit)) | self.keeping_face_down();
        if node.keep_runs || !(holders & self.conflict.cards).is_empty() {
            return;
        }
        // The best is a card that is far from moving.
        for wish in [self.preferred, node.face_down, !(node.builds() | node.undealt)] {
            holders = preferring(holders, wish);
        }
        self.conflict.cards |= Base::first_of(holders).to_set();
    }

    fn keeping_face_down(&self) -> CardSet {
        only_if(self.node.face_down.contains(self.card), self.node.cover_of(self.card.into()))
    }

    /// Adds the cheapest of the obstacles that exist, and tells whether any does.
    fn add_one_of<const N: usize>(&mut self, obstacles: [CardSet; N]) -> bool {
        for wish in [self.conflict.cards, self.preferred, CardSet::ALL] {
            for obstacle in obstacles {
                if !obstacle.is_empty() && (obstacle - wish).is_empty() {
                    self.conflict.cards |= obstacle;
                    return true;
                }
            }
        }
        false
    }
}
