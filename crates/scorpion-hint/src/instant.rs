//! Plays by the evaluation alone, with no search: the instant hint, and the playouts.

use alloc::vec::Vec;
use core::cmp::Reverse;

use scorpion_core::{BuildRule, Move, Position, RuleParts, Status, View};

use crate::candidates::{candidates, shortlist};
use crate::describer::MoveDescriber;
use crate::evaluation::{Evaluation, by_feature};
use crate::features::Feature;
use crate::indexed_view::IndexedView;

static SCORPION: Evaluation = include!("weights/scorpion.rs");
static WASP: Evaluation = include!("weights/wasp.rs");
static SCORPION_MIXED: Evaluation = include!("weights/scorpion_mixed.rs");
static WASP_MIXED: Evaluation = include!("weights/wasp_mixed.rs");

fn evaluation_for(view: &View) -> &'static Evaluation {
    // The features show what is hidden, so all layouts share their weights.
    let RuleParts { build, empty_takes_any, keep_runs: _, reserve: _, face_down: _ } =
        view.rules().parts();
    match (empty_takes_any, build != BuildRule::SameSuit) {
        (false, false) => &SCORPION,
        (true, false) => &WASP,
        (false, true) => &SCORPION_MIXED,
        (true, true) => &WASP_MIXED,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub(crate) mv: Move,
    pub(crate) is_shortlisted: bool,
    pub(crate) score: i64,
}

/// The candidates from best to worst: the shortlist, and then the others.
pub(crate) fn ranking(index: &IndexedView<'_>) -> Vec<ScoredMove> {
    let (describer, evaluation) = (MoveDescriber::new(index), evaluation_for(index.view));
    let shortlist: Vec<_> = shortlist(index).collect();
    let scored = |mv| {
        let score = evaluation.score(&describer.describe(mv));
        ScoredMove { mv, is_shortlisted: shortlist.contains(&mv), score }
    };
    let mut moves: Vec<_> = candidates(index).map(scored).collect();
    moves.sort_by_key(|scored| Reverse((scored.is_shortlisted, scored.score)));
    moves
}

/// The rest of a game, played by the first move of each [`ranking`].
pub(crate) struct Playout {
    pub(crate) is_won: bool,
    /// How many moves it looked at, which is what its time depends on.
    pub(crate) work: u64,
}

pub(crate) fn play_out(mut position: Position) -> Playout {
    let mut work = 0;
    while let Some(mv) = best_move(position.view(), &mut work)
        && position.play(mv).is_ok()
    {}
    Playout { is_won: position.status() == Status::Won, work }
}

fn best_move(view: &View, work: &mut u64) -> Option<Move> {
    let index = IndexedView::new(view);
    let mut moves = shortlist(&index).inspect(|_| *work += 1);
    let first = moves.next()?;
    let Some(second) = moves.next() else { return Some(first) };
    let (describer, evaluation) = (MoveDescriber::new(&index), evaluation_for(view));
    let moves = [first, second].into_iter().chain(moves);
    moves.min_by_key(|&mv| Reverse(evaluation.score(&describer.describe(mv))))
}
