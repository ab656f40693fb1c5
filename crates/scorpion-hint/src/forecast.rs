//! Follows all chains at once from the table after a move, to see what could still happen there.
//!
//! It plays a relaxed game, in which a card that was exposed once stays a target.
//! A card that cannot move even so is in a *knot*: it waits for cards that wait for it.

use scorpion_core::{Card, CardSet, Move, Rank};

use super::chain::Chain;
use super::indexed_view::IndexedView;

pub(crate) struct Forecast<'a> {
    index: &'a IndexedView<'a>,
    /// The cards that the move takes along.
    pub(crate) carried: CardSet,
    /// The face-up cards that they land on.
    pub(crate) covered: CardSet,
    /// The cards that wait after the move.
    pub(crate) waiting: CardSet,
    /// The cards that are blocked before the move or after it.
    blocked: CardSet,
    /// The cards that head a column after the move.
    heads: CardSet,
    /// How many columns are empty after the move.
    pub(crate) empty_columns: usize,
    /// All that may have happened since the move.
    pub(crate) reached: Chain,
    /// The cards that were found to be still blocked.
    held: CardSet,
    /// The moves and the exposures of which one must come before any of those is free.
    releases: Chain,
}

impl<'a> Forecast<'a> {
    /// The table just after a move. For the deal it is the table as it is.
    pub(crate) fn after(index: &'a IndexedView<'a>, mv: Move) -> Self {
        let mut table = Self {
            index,
            carried: CardSet::EMPTY,
            covered: CardSet::EMPTY,
            waiting: index.waiting,
            blocked: index.blocked,
            heads: index.heads,
            empty_columns: index.view.rules().column_count() - index.exposed.len(),
            reached: Chain { moved: CardSet::EMPTY, exposed: index.exposed },
            held: CardSet::EMPTY,
            releases: Chain::default(),
        };
        let Some(card) = mv.card() else { return table };
        table.carried = index.carried(card);
        table.reached.exposed |= index.uncovered_by(card);
        table.empty_columns += usize::from(table.heads.remove(card));
        if let Move::OntoCard { target, .. } = mv {
            table.covered = index.pile_of(target);
            table.reached.exposed.remove(target);
            table.waiting.remove(card);
            table.blocked |= table.newly_blocked();
        } else {
            table.empty_columns -= 1;
            table.heads.insert(card);
            if card.rank() == Rank::King {
                table.waiting.remove(card);
            }
        }
        table
    }

    /// The waiting cards that the move lays one of their own targets on.
    pub(crate) fn newly_blocked(&self) -> CardSet {
        self.index.build.fitting_on(self.carried) & self.covered & self.waiting
    }

    /// The waiting cards that can go onto a card next.
    pub(crate) fn ready(&mut self) -> CardSet {
        let (reached, releases) = (self.reached, self.releases);
        if !(reached.moved & releases.moved | reached.exposed & releases.exposed).is_empty() {
            (self.held, self.releases) = Default::default();
        }
        let invited = self.index.build.fitting_on(reached.exposed) & self.unmoved();
        for card in (invited & self.blocked) - self.held {
            self.hold_if_blocked(card);
        }
        invited - self.held
    }

    /// Goes on as if each King had found an empty column.
    pub(crate) fn move_kings(&mut self) {
        self.follow_chains_of(self.unmoved() & CardSet::of_rank(Rank::King));
    }

    /// Goes on as if each hidden card had been exposed.
    pub(crate) fn expose_hidden_cards(&mut self) {
        self.reached.exposed |= self.index.view.hidden_cards();
        let ready = self.ready();
        self.follow_chains_of(ready);
    }

    /// Moves some cards, and then makes every move onto a card that it can.
    pub(crate) fn follow_chains_of(&mut self, mut cards: CardSet) {
        // Only `ready` can tell when a blocked card gets free.
        let free = self.waiting - self.blocked;
        while !cards.is_empty() {
            self.reached.follow(self.index, cards, free);
            cards = self.ready();
        }
    }

    pub(crate) fn unmoved(&self) -> CardSet {
        self.waiting - self.reached.moved
    }

    /// How many columns have been empty so far.
    pub(crate) fn emptied_columns(&self) -> usize {
        self.empty_columns + (self.reached.moved & self.heads).len()
    }

    /// The cards that can part a card from a target that lies on it, by moving.
    pub(crate) fn separators(&self, card: Card, target: Card) -> CardSet {
        let over_target = self.carried_after(target) - target.into();
        (self.carried_after(card) - over_target - card.into()) & self.waiting
    }

    /// A card is still blocked if each of its targets that has been exposed still lies on it.
    fn hold_if_blocked(&mut self, card: Card) {
        let targets = self.index.build.targets(card);
        let exposed = targets & self.reached.exposed;
        let separators =
            exposed.iter().fold(CardSet::EMPTY, |all, it| all | self.separators(card, it));
        let is_parted = !(separators & self.reached.moved).is_empty();
        if !is_parted && (exposed - self.carried_after(card)).is_empty() {
            self.held.insert(card);
            self.releases.moved |= separators;
            self.releases.exposed |= targets - exposed;
        }
    }

    /// A card and all that lies on it after the move.
    fn carried_after(&self, card: Card) -> CardSet {
        let before = self.index.carried(card);
        if self.carried.contains(card) {
            before
        } else if self.covered.contains(card) {
            before | self.carried
        } else {
            before - self.carried
        }
    }
}
