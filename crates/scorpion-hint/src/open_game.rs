//! Hints for a game with every card known, where the solver sees no more than the player does.

use core::ops::ControlFlow;

use scorpion_core::{Move, Position};
use scorpion_solver::Verdict;

use crate::detour::{self, is_final};
use crate::indexed_view::IndexedView;
use crate::limited_solver::LimitedSolver;
use crate::playout::instant_hints_win;

/// How many positions one search may visit, for each level of effort.
pub(crate) const NODES_PER_LEVEL: u64 = 200_000;
/// In each round of looking for a detour, one search may take this part of the round's nodes.
/// The cheap rounds come first, as a loss can be far harder to prove than a win is to find.
const ROUNDS: [u64; 3] = [1024, 32, 2];

/// A move that wins, if the instant hints do not win by themselves and a search finds one.
///
/// The solver's line may start with a move that can be taken back, and its line from there with the
/// move back. So such a move is hinted only on a shortest detour.
pub(crate) fn winning_move(
    position: &Position,
    level: u64,
    solver: &mut LimitedSolver,
) -> Option<Move> {
    if instant_hints_win(*position, &mut 0) {
        return None;
    }
    let max_nodes = NODES_PER_LEVEL * level;
    let solution = solver.solve(position, max_nodes);
    if solution.verdict() == Verdict::Unwinnable {
        return None;
    }
    if let Some(&first) = solution.moves().first()
        && is_final(&IndexedView::new(position.view()), first)
    {
        return Some(first);
    }
    ROUNDS.into_iter().find_map(|part| detour_to_win(position, max_nodes, max_nodes / part, solver))
}

fn detour_to_win(
    position: &Position,
    max_nodes: u64,
    nodes_per_search: u64,
    solver: &mut LimitedSolver,
) -> Option<Move> {
    let most_positions = detour::most_positions(detour::MOST_POSITIONS, solver.bytes_for_detours());
    let mut spent = 0;
    detour::first_move(position, most_positions, |after| {
        if spent >= max_nodes || solver.is_cancelled() {
            return ControlFlow::Break(());
        }
        let (verdict, nodes) = solver.decide(after, nodes_per_search);
        spent += nodes;
        ControlFlow::Continue(verdict == Verdict::Winnable)
    })
}
