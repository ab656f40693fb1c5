//! Hints for a player who knows some hidden cards, which the evaluation and its playouts cannot use.

use alloc::vec::Vec;

use scorpion_core::{Knowledge, Move, Position};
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

/// The first of the moves that lose least often in a sample of winnable fillings.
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
    let (mut safest, mut fewest) = (None, sample.len());
    for &mv in moves {
        let Some(losses) = judge.count_losses(&sample, mv, fewest) else { break };
        if losses < fewest {
            (safest, fewest) = (Some(mv), losses);
        }
    }
    safest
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
