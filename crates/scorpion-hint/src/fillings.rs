//! Positions that a view could stand for.

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{Card, Position, View};

/// With at most this many hidden cards, every order is taken once.
const FEW_CARDS: usize = 6;
/// Coprime to the number of orders of few cards, so stepping by it visits each, well mixed.
const STRIDE: u64 = 7 * 11 * 13;

/// The same sequence for the same view: every filling if there are few, or else an endless sample.
pub(crate) struct Fillings<'a> {
    view: &'a View,
    hidden: Vec<Card>,
    orders: u64,
    taken: u64,
    random: ChaCha8Rng,
}

impl<'a> Fillings<'a> {
    pub(crate) fn new(view: &'a View) -> Self {
        let orders = (1..=view.hidden_cards().len() as u64).product();
        Self { view, hidden: Vec::new(), orders, taken: 0, random: ChaCha8Rng::from_seed([0; 32]) }
    }
}

impl Iterator for Fillings<'_> {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        self.hidden.clear();
        self.hidden.extend(self.view.hidden_cards());
        // At most 15! orders: far fewer than 2^64, so the remainder is as good as uniform.
        let mut order = match self.hidden.len() {
            ..=FEW_CARDS if self.taken == self.orders => return None,
            ..=FEW_CARDS => self.taken * STRIDE,
            _ => self.random.next_u64(),
        };
        self.taken += 1;
        for last in (1..self.hidden.len()).rev() {
            let choices = last as u64 + 1;
            self.hidden.swap(last, (order % choices) as usize);
            order /= choices;
        }
        Position::from_view(self.view, &self.hidden).ok()
    }
}
