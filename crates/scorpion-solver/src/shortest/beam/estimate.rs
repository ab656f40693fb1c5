//! How far a position is from a win.

use scorpion_core::{CardSet, Position, Rank, View};

use crate::seen::hash_words;

// What each thing adds to a rank.
const UNBUILT_CARD: u64 = 4;
const FACE_DOWN_CARD: u64 = 2;
const FILLED_COLUMN: u64 = 3;

pub(super) struct Estimate {
    /// No winning line has fewer.
    pub(super) fewest_moves: usize,
    /// Lower for a more promising position, and the same for two that differ only in the order of
    /// their columns.
    pub(super) rank: u64,
}

impl Estimate {
    pub(super) fn of(position: &Position) -> Self {
        let view = position.view();
        let reserve: CardSet = position.peek_reserve().iter().copied().collect();
        let deals = usize::from(!reserve.is_empty());
        // A move builds at most one card, and the deal at most those of the reserve.
        let unbuilt = !(view.built_cards() | view.cleared_cards() | CardSet::of_rank(Rank::King));
        let fewest_moves = (unbuilt - reserve).len() + deals;

        let mut cost = UNBUILT_CARD * (unbuilt.len() + deals) as u64;
        for column in view.columns() {
            cost += FACE_DOWN_CARD * column.face_down() as u64;
            cost += FILLED_COLUMN * u64::from(!column.is_empty());
        }
        Self { fewest_moves, rank: cost << u32::BITS | u64::from(fingerprint(view)) }
    }
}

/// Breaks ties evenly, and brings equal positions together when they are sorted.
fn fingerprint(view: &View) -> u32 {
    let mut sum = 0_u32;
    for column in view.columns() {
        let cards = column.face_up().iter().map(|card| card.index() as u64 + 1);
        let word = cards.fold(0_u64, |word, card| word.rotate_left(7) ^ card);
        // Until the deal, it matters which column is which.
        let place = if view.reserve_len() > 0 { column.id().number() } else { 0 };
        sum = sum.wrapping_add(hash_words([word, place as u64]));
    }
    sum
}
