//! The fillings of a view, which are the positions that it could stand for:
//! one for each order of its hidden cards.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{Card, Events, Move, Position, Rank, Suit, View};

/// With at most this many hidden cards, every order is taken once.
const FEW_CARDS: usize = 6;
/// Coprime to the number of orders of few cards, so stepping by it visits each, well mixed.
const STRIDE: u64 = 7 * 11 * 13;

/// The same series for the same view: each position once if there are few, or else random ones
/// without end.
pub(crate) struct Fillings<'a> {
    view: &'a View,
    taken: u64,
    random: ChaCha8Rng,
}

impl<'a> Fillings<'a> {
    pub(crate) fn new(view: &'a View) -> Self {
        Self { view, taken: 0, random: ChaCha8Rng::from_seed([0; 32]) }
    }

    /// How many different positions there are: at most 15!, which is far below 2^64.
    pub(crate) fn total(&self) -> u64 {
        (1..=self.view.hidden_cards().len() as u64).product()
    }

    pub(crate) fn has_given_all(&self) -> bool {
        self.are_few() && self.taken == self.total()
    }

    pub(crate) fn are_few(&self) -> bool {
        self.view.hidden_cards().len() <= FEW_CARDS
    }
}

impl Iterator for Fillings<'_> {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        if self.has_given_all() {
            return None;
        }
        let order = if self.are_few() { self.taken * STRIDE } else { self.random.next_u64() };
        self.taken += 1;
        with_hidden_cards_in(self.view, order)
    }
}

/// The position whose hidden cards are in the order of this number, modulo how many there are.
fn with_hidden_cards_in(view: &View, mut order: u64) -> Option<Position> {
    let mut buffer = [Card::new(Rank::Ace, Suit::Clubs); 52];
    let hidden = &mut buffer[..view.hidden_cards().len()];
    for (place, card) in hidden.iter_mut().zip(view.hidden_cards()) {
        *place = card;
    }
    for last in (1..hidden.len()).rev() {
        let choices = last as u64 + 1;
        hidden.swap(last, (order % choices) as usize);
        order /= choices;
    }
    Position::from_view(view, hidden).ok()
}

/// Some position behind a view, to try moves on. Its hidden cards are made up.
pub(crate) fn any_position(view: &View) -> Option<Position> {
    with_hidden_cards_in(view, 0)
}

/// The events of a legal move of a card, and the view after it. Any card that they show as turned
/// up is a made-up one.
pub(crate) fn imagine(view: &View, mv: Move) -> Option<(Events, View)> {
    mv.card()?;
    let mut position = any_position(view)?;
    Some((position.play(mv).ok()?, *position.view()))
}
