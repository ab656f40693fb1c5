use crate::{Card, CardSet, Move, Suit};

/// Moves onto cards: for each suit, the cards that can go onto the next higher rank of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct ByTargetSuit([CardSet; 4]);

impl ByTargetSuit {
    pub(crate) fn add(&mut self, cards: CardSet, target: Card) {
        self.0[target.suit() as usize] |= cards;
    }

    #[inline]
    pub(super) fn cards(self) -> CardSet {
        let [clubs, diamonds, hearts, spades] = self.0;
        clubs | diamonds | hearts | spades
    }

    pub(super) fn move_count(self) -> usize {
        self.0.into_iter().map(CardSet::len).sum()
    }

    /// The move after `skipped` others, and the moves after that.
    pub(super) fn split_at_move(mut self, skipped: usize) -> Option<(Move, Self)> {
        for _ in 0..skipped {
            self.take_first()?;
        }
        Some((self.take_first()?, self))
    }

    fn take_first(&mut self) -> Option<Move> {
        let card = self.cards().iter().next()?;
        let suit = Suit::ALL.into_iter().find(|&suit| self.0[suit as usize].remove(card))?;
        Some(Move::OntoCard { card, target: Card::new(card.rank().higher()?, suit) })
    }
}
