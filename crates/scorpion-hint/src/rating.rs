//! Measures the [`Safety`] of moves, by solving fillings before and after each.

use alloc::vec::Vec;

use scorpion_core::{Knowledge, Move, Position, Status};
use scorpion_solver::Verdict;

use crate::candidates::{chosen_empty_column, representatives};
use crate::detour::can_be_taken_back;
use crate::fillings::Fillings;
use crate::indexed_view::IndexedView;
use crate::limited_solver::LimitedSolver;
use crate::{Safety, open_game};

/// How many winnable fillings are wanted, for each level of effort.
const SAMPLE_PER_LEVEL: u64 = 20;
/// Work is counted in the solver's positions.
const WORK_PER_LEVEL: u64 = 30_000;
const WORK_PER_SEARCH: u64 = 4;
/// Among many fillings, more is better spent on the others.
const LEAST_NODES_PER_SEARCH: u64 = 2_000;

/// The safety of each of the [`representatives`].
pub(crate) fn rate_moves(
    index: &IndexedView<'_>,
    knowledge: &Knowledge,
    level: u64,
    solver: &mut LimitedSolver,
) -> Vec<(Move, Safety)> {
    let mut fillings = Fillings::new(knowledge);
    let mut rating = Rating {
        index,
        solver,
        nodes_per_search: nodes_per_search(&fillings, level),
        moves: representatives(knowledge).map(|mv| (mv, Safety::UNKNOWN)).collect(),
        sample_size: 0,
        left_out: 0,
        work: 0,
    };
    let wanted = SAMPLE_PER_LEVEL * level;
    let wants_all = tries_all(&fillings, level);
    let mut is_exhaustive = false;
    while (wants_all || (rating.sample_size < wanted && rating.work < WORK_PER_LEVEL * level))
        && let Some(position) = fillings.next()
        && !rating.solver.is_cancelled()
    {
        rating.try_in(&position);
        is_exhaustive = fillings.has_given_all();
    }
    for (_, safety) in &mut rating.moves {
        safety.left_out = rating.left_out;
        safety.exhaustive = is_exhaustive;
    }
    rating.moves
}

pub(crate) fn tries_all(fillings: &Fillings<'_>, level: u64) -> bool {
    fillings.are_few() && fillings.total() <= SAMPLE_PER_LEVEL * level
}

pub(crate) fn nodes_per_search(fillings: &Fillings<'_>, level: u64) -> u64 {
    (open_game::NODES_PER_LEVEL * level / fillings.total()).max(LEAST_NODES_PER_SEARCH)
}

struct Rating<'a> {
    index: &'a IndexedView<'a>,
    solver: &'a mut LimitedSolver,
    nodes_per_search: u64,
    moves: Vec<(Move, Safety)>,
    sample_size: u64,
    left_out: u32,
    work: u64,
}

impl Rating<'_> {
    /// Tries every move in a position, if it can be won.
    fn try_in(&mut self, position: &Position) {
        let solution = self.solver.solve(position, self.nodes_per_search);
        self.work += WORK_PER_SEARCH + solution.nodes();
        match solution.verdict() {
            Verdict::Winnable => self.sample_size += 1,
            Verdict::Unwinnable => return,
            Verdict::Unknown(_) => {
                self.left_out += 1;
                return;
            }
        }
        for place in 0..self.moves.len() {
            let verdict = self.verdict_after(position, self.moves[place].0, solution.moves());
            let safety = &mut self.moves[place].1;
            match verdict {
                Verdict::Winnable => safety.kept += 1,
                Verdict::Unwinnable => safety.lost += 1,
                Verdict::Unknown(_) => safety.undecided += 1,
            }
        }
    }

    /// The verdict after a move in a position that the line wins.
    fn verdict_after(&mut self, position: &Position, mv: Move, line: &[Move]) -> Verdict {
        let Ok(after) = position.after(mv) else { return Verdict::Unwinnable };
        self.work += WORK_PER_SEARCH;
        if can_be_taken_back(self.index, mv) || rest_of_line_wins(*position, after, mv, line) {
            return Verdict::Winnable;
        }
        let (verdict, nodes) = self.solver.decide(&after, self.nodes_per_search);
        self.work += nodes;
        verdict
    }
}

/// Most moves are somewhere in the winning line, and work as well at its start.
fn rest_of_line_wins(mut before: Position, mut after: Position, mv: Move, line: &[Move]) -> bool {
    let Some(skipped) = line.iter().position(|other| other.card() == mv.card()) else {
        return follow(&mut after, line) && after.status() == Status::Won;
    };
    let (start, rest) = line.split_at(skipped + 1);
    if !follow(&mut after, &start[..skipped]) {
        return false;
    }
    let has_met_line = follow(&mut before, start) && before == after;
    has_met_line || (follow(&mut after, rest) && after.status() == Status::Won)
}

/// Tells whether all the moves could be played.
fn follow(position: &mut Position, moves: &[Move]) -> bool {
    moves.iter().all(|&mv| position.play(with_free_column(position, mv)).is_ok())
}

/// The move, but to another empty column if its own is in use.
fn with_free_column(position: &Position, mv: Move) -> Move {
    match (mv, chosen_empty_column(position.view())) {
        (Move::ToEmpty { card, .. }, Some(column)) if position.view().check(mv).is_err() => {
            Move::ToEmpty { card, column }
        }
        _ => mv,
    }
}
