//! Keeps a hint from losing in every filling when another move does not. A race can miss that, as
//! only a few moves run in it, and its playouts lose games that can be won.

use scorpion_core::{Knowledge, Move, Position};
use scorpion_solver::Verdict;

use crate::candidates::{harmless_move, has_several_targets};
use crate::detour::{can_be_taken_back, is_final};
use crate::fillings::Fillings;
use crate::indexed_view::IndexedView;
use crate::limited_solver::LimitedSolver;
use crate::{open_game, rating, safest};

/// Work is counted in the solver's positions. Only a view that is all but lost uses it up.
const WORK_PER_LEVEL: u64 = 500;
const WORK_PER_SEARCH: u64 = 4;

/// A better move than the first, if that loses every winnable filling that is tried.
pub(crate) fn way_out(
    index: &IndexedView<'_>,
    knowledge: &Knowledge,
    moves: &[Move],
    level: u64,
    solver: &mut LimitedSolver,
) -> Option<Move> {
    let &first = moves.first()?;
    let is_forced = index.view.legal_moves().len() == 1;
    if is_forced || can_be_taken_back(index, first) || harmless_move(index) == Some(first) {
        return None;
    }
    let thrown_away = first_thrown_away(knowledge, first, level, solver)?;
    safest::safest_move(knowledge, moves, level, solver).or_else(|| {
        // Idle moves keep the fillings and their verdicts, so the next hint goes on with this
        // detour. It might take a shift back instead.
        let mv = open_game::winning_move(&thrown_away, level, solver)?;
        (is_final(index, mv) || !has_several_targets(index.view)).then_some(mv)
    })
}

/// The first filling that is not lost before the move, if all that are tried are lost after it.
/// It tries them all wherever a rating does.
fn first_thrown_away(
    knowledge: &Knowledge,
    mv: Move,
    level: u64,
    solver: &mut LimitedSolver,
) -> Option<Position> {
    let fillings = Fillings::new(knowledge);
    let (tries_all, nodes) =
        (rating::tries_all(&fillings, level), rating::nodes_per_search(&fillings, level));
    let (mut thrown_away, mut work) = (None, 0);
    for filling in fillings {
        let mut is_lost = |position: &Position| {
            let (verdict, nodes) = solver.decide(position, nodes);
            work += WORK_PER_SEARCH + nodes;
            verdict == Verdict::Unwinnable
        };
        if !is_lost(&filling.after(mv).ok()?) {
            return None;
        }
        thrown_away = thrown_away.or_else(|| (!is_lost(&filling)).then_some(filling));
        if !tries_all && work >= WORK_PER_LEVEL * level {
            break;
        }
    }
    thrown_away
}
