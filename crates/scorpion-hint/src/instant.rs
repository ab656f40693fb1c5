//! Plays by the evaluation alone, with no search.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use scorpion_core::{BuildRule, Move, View};

use crate::candidates::{candidates, harmless_move, shortlist};
use crate::describer::MoveDescriber;
use crate::evaluation::{Evaluation, Terms, by_feature};
use crate::features::Feature;
use crate::indexed_view::IndexedView;

static SCORPION: Evaluation = include!("weights/scorpion.rs");
static WASP: Evaluation = include!("weights/wasp.rs");
static SCORPION_MIXED: Evaluation = include!("weights/scorpion_mixed.rs");
static WASP_MIXED: Evaluation = include!("weights/wasp_mixed.rs");

fn evaluation_for(view: &View) -> &'static Evaluation {
    // The features show what is hidden, so all layouts share their weights.
    let rules = view.rules();
    let (build, empty_takes_any) = (rules.build(), rules.empty_takes_any());
    match (empty_takes_any, build != BuildRule::SameSuit) {
        (false, false) => &SCORPION,
        (true, false) => &WASP,
        (false, true) => &SCORPION_MIXED,
        (true, true) => &WASP_MIXED,
    }
}

fn describer<'a>(index: &'a IndexedView<'a>) -> MoveDescriber<'a, Terms<'static>> {
    MoveDescriber::new(index, Terms::new(evaluation_for(index.view)))
}

#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub(crate) mv: Move,
    pub(crate) is_shortlisted: bool,
    pub(crate) score: i64,
}

/// The candidates from best to worst: the shortlist, and then the others.
pub(crate) fn ranking(index: &IndexedView<'_>) -> Vec<ScoredMove> {
    let describer = describer(index);
    let shortlist = harmless_move(index).map_or_else(|| shortlist(index).collect(), |mv| vec![mv]);
    let scored = |mv| {
        let score = describer.describe(mv).score();
        ScoredMove { mv, is_shortlisted: shortlist.contains(&mv), score }
    };
    let mut moves: Vec<_> = candidates(index).map(scored).collect();
    moves.sort_by_key(|scored| Reverse((scored.is_shortlisted, scored.score)));
    moves
}

/// The first move of the [`ranking`]. `work` counts the moves that it looks at.
pub(crate) fn best_move(view: &View, work: &mut u64) -> Option<Move> {
    let index = IndexedView::new(view);
    if let Some(mv) = harmless_move(&index) {
        *work += 1;
        return Some(mv);
    }
    let mut moves = shortlist(&index).inspect(|_| *work += 1);
    let first = moves.next()?;
    let Some(second) = moves.next() else { return Some(first) };
    let describer = describer(&index);
    let moves = [first, second].into_iter().chain(moves);
    moves.min_by_key(|&mv| Reverse(describer.describe(mv).score()))
}

#[cfg(test)]
mod tests {
    use scorpion_core::{Position, Rules};
    use scorpion_solver::{Solver, Verdict};

    use super::*;
    use crate::features::{FEATURES, Features};

    /// The positions of a game by instant hints.
    fn positions(deal: u64, rules: Rules) -> impl Iterator<Item = Position> {
        let next = |position: &Position| position.after(best_move(position.view(), &mut 0)?).ok();
        core::iter::successors(Some(Position::deal(deal, rules)), next)
    }

    #[test]
    fn the_terms_keep_well_within_sixteen_bits() {
        for rules in ["scorpion", "wasp", "scorpion+any-suit", "wasp+any-suit"] {
            for position in (1..30).flat_map(|deal| positions(deal, rules.parse().unwrap())) {
                let (index, weights) =
                    (IndexedView::new(position.view()), evaluation_for(position.view()));
                let describer = MoveDescriber::new(&index, Features([0; FEATURES]));
                for Features(counts) in candidates(&index).map(|mv| describer.describe(mv)) {
                    for (term, &offset) in weights.offsets.iter().enumerate() {
                        let rows = counts.iter().zip(&weights.feature_weights);
                        let sum: i32 =
                            rows.map(|(&n, row)| i32::from(n) * i32::from(row[term])).sum();
                        assert!((sum + i32::from(offset)).abs() < 20_000, "{position:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_harmless_move_never_loses() {
        let (mut solver, mut tried) = (Solver::default(), 0);
        for rules in ["scorpion", "wasp", "scorpion+keep-runs", "wasp+no-reserve"] {
            for position in (1..150).flat_map(|deal| positions(deal, rules.parse().unwrap())) {
                if let Some(mv) = harmless_move(&IndexedView::new(position.view()))
                    && solver.decide(&position) == Verdict::Winnable
                {
                    assert_eq!(solver.decide(&position.after(mv).unwrap()), Verdict::Winnable);
                    tried += 1;
                }
            }
        }
        assert!(tried > 1_000, "{tried}");
    }
}
