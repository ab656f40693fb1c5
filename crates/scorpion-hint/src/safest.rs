//! Hints for a player who knows some hidden cards, which the evaluation and its playouts cannot use.

use alloc::vec::Vec;

use scorpion_core::{Knowledge, Move, Position, ShowError};
use scorpion_solver::Verdict;

use crate::fillings::Fillings;
use crate::limited_solver::LimitedSolver;

const SAMPLE_PER_LEVEL: u64 = 16;
/// So many positions take half of the memory that is set aside for lists.
const LARGEST_SAMPLE: u64 = 128;
/// Work is counted in the solver's positions. Drawing the sample and trying the moves each get this.
const WORK_PER_LEVEL: u64 = 20_000;
const WORK_PER_SEARCH: u64 = 4;
const NODES_PER_SEARCH: u64 = 2_000;

/// The first of the moves whose losses cost least, in a sample of winnable fillings.
pub(crate) fn safest_move(
    knowledge: &Knowledge,
    moves: &[Move],
    level: u64,
    solver: &mut LimitedSolver,
) -> Option<Move> {
    if moves.len() < 2 {
        return None;
    }
    let mut judge = Judge { solver, work_left: WORK_PER_LEVEL * level };
    let wanted = (SAMPLE_PER_LEVEL * level).min(LARGEST_SAMPLE) as usize;
    let mut sample = Vec::with_capacity(wanted);
    let mut fillings = Fillings::new(knowledge);
    while sample.len() < wanted
        && let Some(position) = fillings.next()
        && let Some(is_winnable) = judge.is_winnable(&position)
    {
        sample.extend(is_winnable.then_some(position));
    }

    judge.work_left = WORK_PER_LEVEL * level;
    let (mut safest, mut least_cost) = (None, usize::MAX);
    for &mv in moves {
        let each = cost_of_loss(knowledge, mv);
        let most = least_cost.div_ceil(each).min(sample.len());
        let Some(losses) = judge.count_losses(&sample, mv, most) else { break };
        if losses < most {
            (safest, least_cost) = (Some(mv), losses * each);
        }
    }
    safest
}

/// Where only Kings start columns, a move that stakes the game on an unknown card must be clearly
/// safer than one that leaves that guess for later. In Wasp that would win fewer second tries.
fn cost_of_loss(knowledge: &Knowledge, mv: Move) -> usize {
    let is_guess = matches!({ *knowledge }.play(mv, &[]), Err(ShowError::Unnamed { .. }));
    if is_guess && !knowledge.view().rules().empty_takes_any() { 3 } else { 2 }
}

/// Its answers are `None` once its work is used up, or the caller has cancelled.
struct Judge<'a> {
    solver: &'a mut LimitedSolver,
    work_left: u64,
}

impl Judge<'_> {
    /// Stops counting at `most`.
    fn count_losses(&mut self, sample: &[Position], mv: Move, most: usize) -> Option<usize> {
        let mut losses = 0;
        for position in sample {
            if losses == most {
                break;
            }
            losses += usize::from(!self.is_winnable(&position.after(mv).ok()?)?);
        }
        Some(losses)
    }

    /// A position that a short search leaves open counts as lost, as it nearly always is.
    fn is_winnable(&mut self, position: &Position) -> Option<bool> {
        let (verdict, nodes) = self.solver.decide(position, NODES_PER_SEARCH);
        self.work_left = self.work_left.checked_sub(WORK_PER_SEARCH + nodes)?;
        (!self.solver.was_cancelled()).then_some(verdict == Verdict::Winnable)
    }
}
