//! The features of a move and the network that scores them, for a program that fits its weights.

use alloc::vec::Vec;

use scorpion_core::{Move, View};

use crate::candidates::shortlist;
use crate::describer::MoveDescriber;
pub use crate::evaluation::{Evaluation, TERMS, WEIGHT_UNIT};
pub use crate::features::{FEATURES, Feature, Features};
use crate::indexed_view::IndexedView;

/// One of the moves that an evaluation chooses among. If there are several, `choose` gets their
/// features and gives the place of one.
pub fn choose_move(view: &View, choose: impl FnOnce(&[Features]) -> usize) -> Option<Move> {
    let index = IndexedView::new(view);
    let moves: Vec<Move> = shortlist(&index).collect();
    if moves.len() < 2 {
        return moves.first().copied();
    }
    let describer = MoveDescriber::new(&index, Features([0; FEATURES]));
    let features: Vec<Features> = moves.iter().map(|&mv| describer.describe(mv)).collect();
    moves.get(choose(&features)).copied()
}
