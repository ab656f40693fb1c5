//! The advisor's solver, which keeps all its searches within the caller's limits.

use scorpion_core::Position;
use scorpion_solver::{Interruption, Limits, Solution, Solver, Verdict};

/// The memory set aside for lists of moves.
const LIST_BYTES: usize = 32 << 10;
/// A search of more positions than this does not keep its memory.
const LONG_SEARCH: u64 = 500;

#[derive(Debug, Default)]
pub(crate) struct LimitedSolver {
    pub(crate) solver: Solver,
    pub(crate) limits: Limits,
    /// Why the caller's limits, or the caller, cut the present answer short.
    pub(crate) interruption: Option<Interruption>,
}

impl LimitedSolver {
    /// A quarter of the memory. The solver gets the rest.
    pub(crate) const fn bytes_for_detours(&self) -> usize {
        self.limits.max_memory().saturating_sub(LIST_BYTES) / 4
    }

    /// Searches at most `max_nodes` positions. The line comes with a win.
    pub(crate) fn solve(&mut self, position: &Position, max_nodes: u64) -> Solution<'static> {
        self.limit_to(max_nodes);
        let solution = self.solver.solve(position).into_owned();
        self.note(solution.verdict(), max_nodes);
        self.give_back_memory(solution.verdict());
        solution
    }

    /// Searches at most `max_nodes` positions, and tells how many it took.
    pub(crate) fn decide(&mut self, position: &Position, max_nodes: u64) -> (Verdict, u64) {
        self.limit_to(max_nodes);
        let verdict = self.solver.decide(position);
        let nodes = self.solver.nodes();
        self.note(verdict, max_nodes);
        self.give_back_memory(verdict);
        (verdict, nodes)
    }

    /// Asks the caller whether to stop. A yes holds for the rest of the answer.
    pub(crate) fn is_cancelled(&mut self) -> bool {
        if self.solver.is_cancelled() {
            self.interruption = Some(Interruption::Cancelled);
        }
        self.was_cancelled()
    }

    pub(crate) fn was_cancelled(&self) -> bool {
        self.interruption == Some(Interruption::Cancelled)
    }

    fn limit_to(&mut self, max_nodes: u64) {
        let max_nodes = if self.was_cancelled() { 0 } else { max_nodes };
        let limits = Limits::new()
            .with_max_nodes(max_nodes.min(self.limits.max_nodes()))
            .with_max_memory(3 * self.bytes_for_detours());
        self.solver.set_limits(limits);
    }

    /// A long search may have filled a small heap, and the lists of moves must still fit in it.
    fn give_back_memory(&mut self, verdict: Verdict) {
        let ran_out = verdict == Verdict::Unknown(Interruption::MemoryLimit);
        if ran_out || self.solver.nodes() > LONG_SEARCH {
            self.solver.set_limits(Limits::new().with_max_memory(0));
        }
    }

    fn note(&mut self, verdict: Verdict, max_nodes: u64) {
        let Verdict::Unknown(why) = verdict else { return };
        let is_callers_doing = match why {
            Interruption::Cancelled => true,
            Interruption::NodeLimit => self.limits.max_nodes() < max_nodes,
            _ => max_nodes > 0,
        };
        if is_callers_doing && !self.was_cancelled() {
            self.interruption = Some(why);
        }
    }
}
