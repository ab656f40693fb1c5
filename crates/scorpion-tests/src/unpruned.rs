//! Searches over the public API that try every legal move and cut nothing.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use scorpion_core::{Move, Position, Status};

type Positions = HashSet<Position, BuildHasherDefault<QuickHasher>>;

/// Whether a position can be won, or `None` if more than `limit` positions do not tell.
pub fn can_win(start: &Position, limit: usize) -> Option<bool> {
    can_win_by(start, limit, |_, _| true)
}

/// The same as [`can_win`], for a player who makes only the moves that `is_allowed` passes.
pub fn can_win_by(
    start: &Position,
    limit: usize,
    is_allowed: impl Fn(&Position, Move) -> bool,
) -> Option<bool> {
    let mut seen = Positions::from_iter([*start]);
    let mut stack = vec![*start];
    while let Some(position) = stack.pop() {
        if position.status() == Status::Won {
            return Some(true);
        }
        // The moves onto cards are listed first and so go on the stack last, to be tried first.
        let first_new = stack.len();
        let moves = position.legal_moves().filter(|&mv| is_allowed(&position, mv));
        stack.extend(moves.map(|mv| position.after(mv).unwrap()).filter(|&next| seen.insert(next)));
        stack[first_new..].reverse();
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}

/// The length of the shortest winning line, breadth first, or `None` if there is none within
/// `limit` positions.
pub fn fewest_moves(start: &Position, limit: usize) -> Option<usize> {
    let mut seen = Positions::from_iter([*start]);
    let mut layer = vec![*start];
    let mut moves = 0;
    while !layer.iter().any(|position| position.status() == Status::Won) {
        let mut next_layer = Vec::new();
        for position in &layer {
            let successors = position.legal_moves().map(|mv| position.after(mv).unwrap());
            next_layer.extend(successors.filter(|&next| seen.insert(next)));
            if seen.len() > limit {
                return None;
            }
        }
        if next_layer.is_empty() {
            return None;
        }
        layer = next_layer;
        moves += 1;
    }
    Some(moves)
}

/// A position is hashed a byte at a time, on which the standard hasher spends most of a search.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u8(byte);
        }
    }

    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
