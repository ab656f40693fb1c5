//! The fillings of what a player knows, which are the positions that it could stand for: one for
//! each order of its unknown cards.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use scorpion_core::{Card, Events, Knowledge, Move, Position, Rank, Suit, View};

/// With at most this many unknown cards, every order is taken once.
const FEW_CARDS: usize = 6;
/// Coprime to the number of orders of few cards, so stepping by it visits each, well mixed.
const STRIDE: u64 = 7 * 11 * 13;

/// The positions that some knowledge could stand for: each once if at most six cards are unknown, or
/// else random ones without end. The same knowledge and seed give the same series.
#[derive(Debug)]
pub struct Fillings<'a> {
    knowledge: &'a Knowledge,
    unknown: usize,
    taken: u64,
    /// Where the series starts, if the positions are few.
    first: u64,
    random: ChaCha8Rng,
}

impl<'a> Fillings<'a> {
    pub(crate) fn new(knowledge: &'a Knowledge) -> Self {
        let (unknown, random) = (knowledge.unknown_cards().len(), ChaCha8Rng::from_seed([0; 32]));
        Self { knowledge, unknown, taken: 0, first: 0, random }
    }

    /// The series of a seed.
    pub fn with_seed(knowledge: &'a Knowledge, seed: [u8; 32]) -> Self {
        let mut random = ChaCha8Rng::from_seed(seed);
        Self { first: random.next_u32().into(), random, ..Self::new(knowledge) }
    }

    /// How many different positions there are: at most 15!, which is far below 2^64.
    pub(crate) fn total(&self) -> u64 {
        (1..=self.unknown as u64).product()
    }

    pub(crate) fn has_given_all(&self) -> bool {
        self.are_few() && self.taken == self.total()
    }

    pub(crate) fn are_few(&self) -> bool {
        self.unknown <= FEW_CARDS
    }
}

impl Iterator for Fillings<'_> {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        if self.has_given_all() {
            return None;
        }
        let order =
            if self.are_few() { self.first + self.taken * STRIDE } else { self.random.next_u64() };
        self.taken += 1;
        with_unknown_cards_in(self.knowledge, order)
    }
}

/// The position whose unknown cards are in the order of this number, modulo how many there are.
fn with_unknown_cards_in(knowledge: &Knowledge, mut order: u64) -> Option<Position> {
    let unknown = knowledge.unknown_cards();
    let mut buffer = [Card::new(Rank::Ace, Suit::Clubs); 52];
    let cards = &mut buffer[..unknown.len()];
    for (place, card) in cards.iter_mut().zip(unknown) {
        *place = card;
    }
    for last in (1..cards.len()).rev() {
        let choices = last as u64 + 1;
        cards.swap(last, (order % choices) as usize);
        order /= choices;
    }
    knowledge.filled_with(cards)
}

/// Some position behind a view, to try moves on. Its hidden cards are made up.
pub(crate) fn any_position(view: &View) -> Option<Position> {
    with_unknown_cards_in(&(*view).into(), 0)
}

/// The events of a legal move of a card, and the view after it. Any card that they show as turned
/// up is a made-up one.
pub(crate) fn imagine(view: &View, mv: Move) -> Option<(Events, View)> {
    mv.card()?;
    let mut position = any_position(view)?;
    Some((position.play(mv).ok()?, *position.view()))
}
