//! How a move changes a node. Each must be legal.

use scorpion_core::{Card, CardSet, ColumnId};

use super::Node;
use crate::one_target::cards::{Base, finished_kings, fitting_on, only_if};
use crate::one_target::columns::{COLUMNS, ColumnSet, RESERVE};

impl Node {
    /// Puts a card onto its target.
    pub(in crate::one_target) fn build(&mut self, card: Card) {
        let target = Base::target_of(card);
        self.transfer(card.into(), self.pile_of(target), target);
        self.settle();
    }

    /// Puts a card into an empty column.
    pub(in crate::one_target) fn start(&mut self, card: Card, column: ColumnId) {
        self.transfer(card.into(), column.index(), Base::FLOOR);
        self.settle();
    }

    /// Deals the reserve onto these columns.
    pub(in crate::one_target) fn deal(&mut self, columns: [ColumnId; RESERVE]) {
        for (place, column) in columns.into_iter().enumerate() {
            let card = self.reserve[place];
            let base = Base::first_of(self.column(column) & self.exposed);
            self.piles[COLUMNS + place] = CardSet::EMPTY;
            self.heads -= card.to_set();
            self.put_down(card, card.to_set(), column.index(), base);
        }
        self.undealt = CardSet::EMPTY;
        self.settle();
    }

    fn transfer(&mut self, card: Base, to: usize, base: Base) {
        let from = self.pile_of(card);
        let mut above = Base::first_of(self.piles[from] & self.exposed);
        let mut carried = above.to_set();
        while above != card {
            above = self.under[above];
            carried |= above.to_set();
        }
        self.pick_up(card, carried, from);
        self.put_down(card, carried, to, base);
    }

    /// Takes `card` and the rest of `carried` off a pile, and turns up what was under them.
    fn pick_up(&mut self, card: Base, carried: CardSet, pile: usize) {
        let uncovered = self.under[card].to_set();
        let left = self.piles[pile] - carried;
        self.piles[pile] = left;
        self.exposed |= uncovered;
        self.face_down -= uncovered;
        self.blocked -= left & fitting_on(carried);
        self.heads -= card.to_set();
        self.built -= card.to_set();
        if left.is_empty()
            && let Some(column) = ColumnId::from_index(pile)
        {
            self.empty.insert(column);
        }
    }

    /// Puts `card` and the rest of `carried` on `base`, which ends a pile.
    fn put_down(&mut self, card: Base, carried: CardSet, pile: usize, base: Base) {
        self.blocked |= self.piles[pile] & fitting_on(carried);
        self.piles[pile] |= carried;
        self.under[card] = base;
        self.over[base] = card;
        self.exposed -= base.to_set();
        self.built |= card.to_set() & fitting_on(base.to_set());
        self.heads |= only_if(base == Base::FLOOR, card.to_set());
        if let Some(column) = ColumnId::from_index(pile) {
            self.empty.remove(column);
        }
    }

    fn settle(&mut self) {
        if !self.keep_runs {
            while let Some(king) = finished_kings(self.built, self.exposed).iter().next() {
                self.clear(king);
            }
        }
        self.float_columns();
    }

    fn clear(&mut self, king: Card) {
        let run = CardSet::of_suit(king.suit());
        self.pick_up(king.into(), run, self.pile_of(king.into()));
        self.under[king] = Base::FLOOR;
        self.exposed -= run;
        self.built |= run;
    }

    /// While a column is empty, idle moves can put the columns that move whole in any order.
    pub(super) fn float_columns(&mut self) {
        if self.is_before_deal() && !self.empty.is_empty() {
            let idle_movers = self.idle_movers();
            let whole = ColumnSet::from_fn(|column| !(self.piles[column] & idle_movers).is_empty());
            self.floating = self.floating | whole | self.empty;
        }
    }
}
