//! One level of the search: a node, what is known of it, and which step to try next.

use scorpion_core::{Card, CardSet};

use super::cards::{KINGS, only_if, preferring};
use super::conflict::{self, Conflict};
use super::deals::Deals;
use super::node::Node;
use super::step::Step;
use crate::seen::SeenId;

pub(super) struct Frame {
    pub(super) node: Node,
    pub(super) id: SeenId,
    /// How many steps lead to the node.
    pub(super) depth: usize,
    /// Whether a built card may go to an empty column.
    may_unbuild: bool,
    /// Empty until the first step has lost. From then on, only its open moves are tried.
    conflict: Conflict,
    tried_builds: CardSet,
    tried_starts: CardSet,
    untried_deals: Deals,
}

impl Frame {
    pub(super) fn new(node: &Node, id: SeenId, depth: usize, may_unbuild: bool) -> Self {
        Self {
            node: *node,
            id,
            depth,
            may_unbuild,
            conflict: Conflict::default(),
            tried_builds: CardSet::EMPTY,
            tried_starts: CardSet::EMPTY,
            untried_deals: Deals::new(node),
        }
    }

    /// The next step to try: builds come first, then starts, and then the deal. Among equals, the
    /// `favoured` cards come first.
    pub(super) fn next_step(&mut self, favoured: CardSet) -> Option<Step> {
        let (builds, starts, may_deal) = if self.conflict.cards.is_empty() {
            (self.node.builds(), self.node.starts() - self.fixed(), true)
        } else {
            let Conflict { open_builds, open_starts, .. } = self.conflict;
            (open_builds, open_starts, self.conflict.has_reserve(&self.node))
        };
        if let Some(card) = self.best_build(builds - self.tried_builds, favoured) {
            self.tried_builds.insert(card);
            return Some(Step::Build(card));
        }
        if let Some(card) = self.best_start(starts - self.tried_starts, favoured) {
            self.tried_starts.insert(card);
            return Some(Step::Start(card));
        }
        if may_deal { self.untried_deals.next(&self.node).map(Step::Deal) } else { None }
    }

    /// In Wasp, a build that empties a column.
    fn best_build(&self, builds: CardSet, favoured: CardSet) -> Option<Card> {
        let emptying = only_if(self.node.empty_takes_any, self.node.heads);
        preferring(preferring(builds, emptying), favoured).iter().next()
    }

    /// A start that takes no run apart, turns up a card, and is a King's, as far as there is one.
    fn best_start(&self, mut starts: CardSet, favoured: CardSet) -> Option<Card> {
        let node = &self.node;
        let turning_up = starts.iter().filter(|&card| node.under[card].is_in(node.face_down));
        for wish in [!node.built, turning_up.collect(), KINGS, favoured] {
            starts = preferring(starts, wish);
        }
        starts.iter().next()
    }

    /// Whether the step has a part in the conflict that it led to. If not, the conflict was
    /// already here, and no other step can help.
    pub(super) fn is_to_blame(&self, step: Step, conflict: CardSet) -> bool {
        match step {
            Step::Build(card) | Step::Start(card) => conflict.contains(card),
            // A conflict from after the deal counts on its built cards to stay.
            Step::Deal(_) => self.may_unbuild || !(conflict & self.node.undealt).is_empty(),
        }
    }

    /// Takes in the conflict that a step led to, in the search from `root`.
    pub(super) fn learn(&mut self, step: Step, mut conflict: CardSet, root: &Node) {
        if let Step::Deal(_) = step {
            conflict = conflict::before_deal(root, &self.node, conflict);
            conflict |= only_if(self.may_unbuild, self.node.undealt);
        }
        self.conflict.add(&self.node, conflict, self.fixed());
    }

    /// Why the node is lost, once it has no step left to try.
    pub(super) fn conflict(&self) -> CardSet {
        if self.conflict.cards.is_empty() {
            conflict::of_dead_end(&self.node)
        } else {
            self.conflict.cards
        }
    }

    /// The cards that the search never moves.
    fn fixed(&self) -> CardSet {
        only_if(!self.may_unbuild, self.node.built)
    }
}
