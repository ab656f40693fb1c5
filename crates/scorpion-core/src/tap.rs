//! Turns a tap or a drop into a move.

use core::cmp::Reverse;

use crate::{BuildRule, Card, CardSet, ColumnId, IllegalMove, Move, View};

/// # Taps and drops
impl View {
    /// The columns that a card can be [dropped on](View::drop_on), from the left.
    pub fn destinations(&self, card: Card) -> impl Iterator<Item = ColumnId> + Clone {
        ColumnId::all().filter(move |&column| self.drop_on(card, column).is_ok())
    }

    /// The legal move for a card dropped on a column.
    ///
    /// # Errors
    ///
    /// The rule that keeps the card from that column.
    pub fn drop_on(&self, card: Card, column: ColumnId) -> Result<Move, IllegalMove> {
        let mv = match self.column(column).exposed() {
            Some(target) if self.tableau.column_of(card) != Some(column) => {
                Move::OntoCard { card, target }
            }
            _ => Move::ToEmpty { card, column },
        };
        self.check(mv).map(|()| mv)
    }

    /// The one legal move of a card from one column to another.
    ///
    /// # Errors
    ///
    /// If no card of the column can make it, or [several](IllegalMove::Ambiguous) can.
    pub fn move_between(&self, from: ColumnId, to: ColumnId) -> Result<Move, IllegalMove> {
        let in_column = self.column(from).face_up().iter().copied();
        let cards: CardSet = in_column.filter(|&card| self.drop_on(card, to).is_ok()).collect();
        match cards.iter().next() {
            Some(card) if cards.len() == 1 => self.drop_on(card, to),
            Some(_) => Err(IllegalMove::Ambiguous { cards, to: Some(to) }),
            None if self.is_won() => Err(IllegalMove::AlreadyWon),
            None => Err(IllegalMove::NoCardFits { from, to }),
        }
    }

    /// The legal move for a tapped card: onto a card if it can, or else to the leftmost empty
    /// column.
    ///
    /// Of several targets it takes the one that ends the longest run, so a tap finishes a run
    /// whenever it can. On a tie it takes the card's own suit, and then the leftmost.
    ///
    /// # Errors
    ///
    /// Why the card cannot go onto a card or, for a King, to an empty column.
    pub fn tap(&self, card: Card) -> Result<Move, IllegalMove> {
        let from = self.source(card)?;
        let usefulness = |&id: &ColumnId| {
            let column = self.column(id);
            let is_own_suit = column.exposed().is_some_and(|target| target.suit() == card.suit());
            (self.rules.build().run_at_end(column.face_up()), is_own_suit, Reverse(id))
        };
        match self.destinations(card).max_by_key(usefulness) {
            Some(column) => self.drop_on(card, column),
            None => self.refuse_tap(card, from),
        }
    }

    /// Finds the words for a card that can go nowhere.
    fn refuse_tap(&self, card: Card, column: ColumnId) -> Result<Move, IllegalMove> {
        let build = self.rules.build();
        let target = card.higher().ok_or(IllegalMove::NoEmptyColumn { card })?;
        if build == BuildRule::SameSuit {
            let only_move = Move::OntoCard { card, target };
            return self.check(only_move).map(|()| only_move);
        }
        let elsewhere = build.targets(card) - self.tableau.cards_in(column);
        if elsewhere.is_empty() || self.built_cards().contains(card) {
            Err(IllegalMove::SameColumn { card, column })
        } else {
            Err(IllegalMove::NoTarget { card })
        }
    }
}
