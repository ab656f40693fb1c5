//! A game in which no move does harm, so that making all moves shows all that could ever happen.
//!
//! The reserve is in hand, and a card that was exposed once stays a target. Nothing is carried
//! anywhere: a card that moves only uncovers the card that it lay on.

use scorpion_core::{Card, CardSet};

use super::cards::{KINGS, finished_kings, fitting_on, only_if};
use super::node::Node;

/// The relaxed game from one node.
pub(super) struct RelaxedGame<'a> {
    node: &'a Node,
    column_heads: CardSet,
}

/// All that may have happened so far.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// The cards that have left their place.
    pub(super) moved: CardSet,
    /// The cards that have gone to an empty column and still hold it.
    pub(super) started: CardSet,
    /// The cards that have been exposed.
    uncovered: CardSet,
    pub(super) empty_columns: u8,
}

impl<'a> RelaxedGame<'a> {
    pub(super) fn new(node: &'a Node) -> Self {
        Self { node, column_heads: node.column_heads() }
    }

    /// How far the game gets without a start.
    pub(super) fn opening(&self) -> Progress {
        self.play_out(Progress {
            moved: CardSet::EMPTY,
            started: CardSet::EMPTY,
            uncovered: self.node.exposed,
            empty_columns: self.node.empty.len(),
        })
    }

    /// How far it gets once a card has gone to an empty column.
    pub(super) fn after_start(&self, mut progress: Progress, card: Card) -> Progress {
        progress.empty_columns -= 1;
        progress.started |= card.into();
        self.uncover(&mut progress, card);
        self.play_out(progress)
    }

    /// How far it gets if every King is given an empty column.
    pub(super) fn after_starting_all_kings(&self, mut progress: Progress) -> Progress {
        while let Some(king) = (self.startable(&progress) & KINGS).iter().next() {
            progress.empty_columns += 1;
            progress = self.after_start(progress, king);
        }
        progress
    }

    /// How far it gets if a card is let onto its target even though it is blocked.
    pub(super) fn after_forced_build(&self, mut progress: Progress, card: Card) -> Progress {
        self.leave(&mut progress, card);
        self.play_out(progress)
    }

    /// The cards that could gain by going to an empty column, if it takes them.
    pub(super) fn startable(&self, progress: &Progress) -> CardSet {
        self.face_up(progress) - (self.node.built | self.node.heads | progress.moved)
    }

    /// The cards that have still to leave their place.
    pub(super) fn waiting(&self, progress: &Progress) -> CardSet {
        self.node.waiting() - progress.moved
    }

    /// The face-up cards whose target has been exposed, and that have not gone onto it.
    pub(super) fn ready(&self, progress: &Progress) -> CardSet {
        let off_target = !(self.node.built | progress.moved) | progress.started;
        fitting_on(progress.uncovered) & self.face_up(progress) & off_target
    }

    fn face_up(&self, progress: &Progress) -> CardSet {
        !self.node.face_down | progress.uncovered
    }

    /// Makes every build and clears every run that it can.
    fn play_out(&self, mut progress: Progress) -> Progress {
        loop {
            while let Some(card) = (self.ready(&progress) - self.node.blocked).iter().next() {
                self.leave(&mut progress, card);
            }
            // The costlier questions wait until no plain build is left.
            let freed = self.unblocked(&progress) | self.kings_to_clear(&progress);
            if freed.is_empty() {
                return progress;
            }
            for card in freed {
                self.leave(&mut progress, card);
            }
        }
    }

    /// Builds or clears a card.
    fn leave(&self, progress: &mut Progress, card: Card) {
        let frees_column = (self.column_heads | progress.started).contains(card);
        progress.empty_columns += u8::from(frees_column);
        progress.started -= card.into();
        self.uncover(progress, card);
    }

    fn uncover(&self, progress: &mut Progress, card: Card) {
        progress.moved |= card.into();
        progress.uncovered |= self.node.under[card].to_set();
    }

    /// The blocked cards that are ready, and that some move has parted from their target.
    fn unblocked(&self, progress: &Progress) -> CardSet {
        let mut unblocked = CardSet::EMPTY;
        for card in self.ready(progress) & self.node.blocked {
            let is_parted = !(self.node.ring_over(card) & progress.moved).is_empty();
            unblocked |= only_if(is_parted, card.into());
        }
        unblocked
    }

    fn kings_to_clear(&self, progress: &Progress) -> CardSet {
        let gone = progress.moved - progress.started;
        let finished = finished_kings(self.node.built | gone, progress.uncovered);
        only_if(!self.node.keep_runs, finished - gone)
    }
}
