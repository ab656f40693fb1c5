//! A search over the public API that tries every legal move and cuts nothing.

use std::collections::HashSet;

use scorpion_core::{Position, Status};

/// Whether a position can be won, or `None` if more than `limit` positions do not tell.
pub fn can_win(start: &Position, limit: usize) -> Option<bool> {
    let mut seen = HashSet::from([*start]);
    let mut stack = vec![*start];
    while let Some(position) = stack.pop() {
        if position.status() == Status::Won {
            return Some(true);
        }
        // The moves onto cards are listed first and so go on the stack last, to be tried first.
        let moves: Vec<_> = position.legal_moves().collect();
        let next = moves.into_iter().rev().map(|mv| position.after(mv).unwrap());
        stack.extend(next.filter(|&next| seen.insert(next)));
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}
