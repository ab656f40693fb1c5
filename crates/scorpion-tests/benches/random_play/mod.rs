//! Random playouts.

use std::hint::black_box;

use scorpion_core::{Position, Rules};

/// Idle moves, and many of Wasp's, can go on for ever.
const LONGEST_PLAYOUT: usize = 100;

pub fn deals(rules: Rules) -> Vec<Position> {
    (1..=5000).map(|deal| Position::deal(deal, rules)).collect()
}

/// Plays from each start until `step` returns `false`, and so on until `moves` are played.
pub fn play<State: Clone>(
    starts: &[State],
    moves: usize,
    step: impl Fn(&mut State, &mut Dice) -> bool,
) {
    let (mut dice, mut played) = (Dice(1), 0);
    for start in starts.iter().cycle() {
        let mut state = start.clone();
        let most = LONGEST_PLAYOUT.min(moves - played);
        played += (0..most).take_while(|_| step(&mut state, &mut dice)).count();
        black_box(&state);
        if played == moves {
            break;
        }
    }
}

/// Lists the legal moves and plays one, checked.
pub fn checked_move(position: &mut Position, dice: &mut Dice) -> bool {
    let mut moves = position.legal_moves();
    moves.nth(dice.below(moves.len())).is_some_and(|mv| position.play(mv).is_ok())
}

/// A generator cheap enough to stay out of the measurement.
pub struct Dice(u64);

impl Dice {
    pub fn below(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * sides as u64) >> 32) as usize
    }
}
