//! The search's own form of a position.

mod key;
mod play;

pub(super) use key::Pattern;

use core::hint::select_unpredictable;

use scorpion_core::{Card, CardSet, ColumnId, Position};

use super::cards::{Base, KINGS, PerCard, fitting_on, only_if};
use super::columns::{COLUMNS, ColumnSet, RESERVE};

/// The columns, and then one pile for each reserve card.
const PILES: usize = COLUMNS + RESERVE;

/// A position, held as the sets of cards that the search asks about.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) empty_takes_any: bool,
    pub(super) keep_runs: bool,
    late_reserve: bool,
    piles: [CardSet; PILES],
    /// What each card lies on.
    pub(super) under: PerCard<Base>,
    /// What lies on each card that is not exposed.
    over: PerCard<Base>,
    /// The cards that lie on their face-up target, and all cards of cleared suits.
    pub(super) built: CardSet,
    /// The first card of each pile.
    pub(super) heads: CardSet,
    /// The last card of each pile.
    pub(super) exposed: CardSet,
    pub(super) face_down: CardSet,
    /// The cards whose target lies above them in their own pile.
    pub(super) blocked: CardSet,
    /// The reserve cards, until they are dealt or taken in hand.
    pub(super) undealt: CardSet,
    /// The reserve that the search started with, or floors if it had none.
    pub(super) reserve: [Base; RESERVE],
    pub(super) empty: ColumnSet,
    /// The columns that idle moves could have put in any order.
    pub(super) floating: ColumnSet,
}

impl Node {
    pub(super) fn new(position: &Position) -> Self {
        let view = position.view();
        let rules = view.rules();
        let (empty_takes_any, keep_runs, late_reserve) =
            (rules.empty_takes_any(), rules.keep_runs(), rules.late_reserve());
        let mut node = Self {
            empty_takes_any,
            keep_runs,
            late_reserve,
            piles: [CardSet::EMPTY; PILES],
            under: PerCard::filled_with(Base::FLOOR),
            over: PerCard::filled_with(Base::FLOOR),
            built: CardSet::EMPTY,
            heads: CardSet::EMPTY,
            exposed: CardSet::EMPTY,
            face_down: CardSet::EMPTY,
            blocked: CardSet::EMPTY,
            undealt: CardSet::EMPTY,
            reserve: [Base::FLOOR; RESERVE],
            empty: ColumnSet::EMPTY,
            floating: ColumnSet::EMPTY,
        };
        for (pile, column) in view.columns().enumerate() {
            node.lay_out(pile, position.peek_face_down(column.id()), column.face_up());
        }
        for (place, &card) in position.peek_reserve().iter().enumerate() {
            node.lay_out(COLUMNS + place, &[], &[card]);
            node.reserve[place] = card.into();
            node.undealt.insert(card);
        }
        node.face_down = view.hidden_cards() - node.undealt;
        node.built = (node.built & fitting_on(!node.face_down)) | view.cleared_cards();
        node.empty = ColumnSet::from_fn(|column| node.piles[column].is_empty());
        node.float_columns();
        node
    }

    fn lay_out(&mut self, pile: usize, face_down: &[Card], face_up: &[Card]) {
        let mut top = Base::FLOOR;
        let mut cards = CardSet::EMPTY;
        for part in [face_down, face_up] {
            for &card in part {
                self.under[card] = top;
                self.over[top] = card.into();
                self.built |= fitting_on(top.to_set()) & card.into();
                self.blocked |= fitting_on(card.into()) & cards;
                cards |= card.into();
                top = card.into();
            }
        }
        self.piles[pile] = cards;
        self.heads.extend(face_down.first().or(face_up.first()).copied());
        self.exposed |= top.to_set();
    }

    /// An easier game, in which each reserve card is a pile of its own from the start.
    pub(super) const fn with_reserve_in_hand(mut self) -> Self {
        self.undealt = CardSet::EMPTY;
        self
    }

    pub(super) const fn is_before_deal(&self) -> bool {
        !self.undealt.is_empty()
    }

    pub(super) fn is_won(&self) -> bool {
        let kept_kings = only_if(self.keep_runs, self.heads & KINGS);
        self.built | kept_kings == CardSet::ALL
    }

    /// The cards that are neither face down nor in the reserve. Cleared cards count.
    fn face_up(&self) -> CardSet {
        !(self.face_down | self.undealt)
    }

    /// The cards that can go onto their target.
    pub(super) fn builds(&self) -> CardSet {
        let face_up = self.face_up();
        (fitting_on(self.exposed & face_up) & face_up) - self.blocked
    }

    /// The builds onto a pile of nothing but built cards and Kings, once the reserve is dealt.
    /// Such a build blocks no other, so if any line wins then one that starts with it does.
    pub(super) fn safe_builds(&self) -> CardSet {
        if self.is_before_deal() {
            return CardSet::EMPTY;
        }
        let unsettled = !(self.built | KINGS);
        let mut settled = CardSet::EMPTY;
        for pile in self.piles {
            settled |= only_if((pile & unsettled).is_empty(), pile);
        }
        self.builds() & fitting_on(settled)
    }

    /// The cards on the table that an empty column takes when they are face up.
    pub(super) fn starters(&self) -> CardSet {
        let allowed = if self.empty_takes_any { CardSet::ALL } else { KINGS };
        let in_piles = self.piles.iter().fold(CardSet::EMPTY, |all, &pile| all | pile);
        (in_piles & allowed) - self.undealt
    }

    /// The cards that can go to an empty column in a move that is not idle, built ones included.
    pub(super) fn starts(&self) -> CardSet {
        if self.empty.is_empty() {
            return CardSet::EMPTY;
        }
        self.starters() - self.face_down - self.heads
    }

    /// The heads that can take their whole column to an empty one, when there is one.
    pub(super) fn idle_movers(&self) -> CardSet {
        (self.starters() & self.heads) - self.face_down
    }

    pub(super) fn can_deal(&self) -> bool {
        let is_held_back = || !(self.builds() | (self.starts() & KINGS)).is_empty();
        self.is_before_deal() && !(self.late_reserve && is_held_back())
    }

    /// The heads that leave an empty column behind when they go.
    pub(super) fn column_heads(&self) -> CardSet {
        self.piles[COLUMNS..].iter().fold(self.heads, |heads, &in_hand| heads - in_hand)
    }

    pub(super) const fn column(&self, column: ColumnId) -> CardSet {
        self.piles[column.index()]
    }

    /// The card that lies on this one, if any does.
    pub(super) fn cover_of(&self, card: Base) -> CardSet {
        only_if(!card.is_in(self.exposed), self.over[card].to_set())
    }

    /// The cards that lie on a blocked card, up to and with its target.
    pub(super) fn ring_over(&self, blocked: Card) -> CardSet {
        let mut ring = CardSet::EMPTY;
        let mut above = Base::target_of(blocked);
        while above != blocked.into() {
            ring |= above.to_set();
            above = self.under[above];
        }
        ring
    }

    /// The cards that cannot stay where they are in a win.
    pub(super) fn waiting(&self) -> CardSet {
        !(self.built | (self.heads & KINGS))
    }

    fn pile_of(&self, card: Base) -> usize {
        let mut found = 0;
        for (pile, &cards) in self.piles.iter().enumerate() {
            found = select_unpredictable(card.is_in(cards), pile, found);
        }
        found
    }
}
