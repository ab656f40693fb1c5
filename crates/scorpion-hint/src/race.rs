//! Races the best few moves: each is played out in the same fillings, and one that falls
//! clearly behind drops out.

use alloc::vec::Vec;
use core::array;
use core::cmp::Reverse;

use scorpion_core::{Knowledge, Move, Position};
use scorpion_solver::Verdict;

use crate::candidates::has_several_targets;
use crate::chain::Chain;
use crate::evaluation::WEIGHT_UNIT;
use crate::fillings::Fillings;
use crate::indexed_view::IndexedView;
use crate::instant::ScoredMove;
use crate::limited_solver::LimitedSolver;
use crate::memo::Memo;
use crate::playout;

/// With more, each gets so few rounds that the hints win less.
const MOST_RUNNERS: usize = 3;
/// Work is counted in moves that the playouts look at, and in positions that the solver does.
const WORK_PER_LEVEL: u64 = 2_000;
const WORK_PER_FILLING: u64 = 3;
const WORK_PER_SEARCH: u64 = 4;
/// Enough to see through nearly every position that is lost.
const NODES_TO_SKIP_LOSS: u64 = 100;
/// After this many rounds for each level, a move that has not gained on the leader drops out.
const ROUNDS_OF_PATIENCE: u64 = 3;
/// A score that is lower by this much starts one win behind.
const SCORE_PER_WIN: i64 = 4 * WEIGHT_UNIT as i64;
/// So few that a race gets through most of them.
const FEW_FILLINGS: u64 = 120;

struct Runner {
    scored: ScoredMove,
    /// Its score, which keeps chance from overruling the evaluation, or 0 where chance has no part.
    head_start: i64,
    /// In how many rounds it won and each other runner did not. A tie is a win for all.
    wins_over: [i64; MOST_RUNNERS],
    wins: i64,
    is_out: bool,
}

impl Runner {
    const fn new(scored: ScoredMove, is_sampling: bool) -> Self {
        let head_start = if is_sampling { scored.score } else { 0 };
        Self { scored, head_start, wins_over: [0; MOST_RUNNERS], wins: 0, is_out: false }
    }

    const fn standing(&self) -> i64 {
        self.wins * SCORE_PER_WIN + self.head_start
    }

    /// Lowest for the best runner. One that is out comes after all that are not.
    const fn order(&self) -> (bool, Reverse<i64>) {
        (self.is_out, Reverse(self.standing()))
    }
}

/// Reorders the first few moves of a ranking by how they do in playouts.
pub(crate) fn reorder(
    index: &IndexedView<'_>,
    knowledge: &Knowledge,
    ranking: &mut [ScoredMove],
    level: u64,
    solver: &mut LimitedSolver,
    memo: &mut Memo,
) {
    let entrants = bring_entrants_forward(index, ranking);
    let fillings = Fillings::new(knowledge);
    let is_sampling = fillings.total() > FEW_FILLINGS;
    let mut runners: Vec<_> =
        ranking[..entrants].iter().map(|&scored| Runner::new(scored, is_sampling)).collect();
    let (mut work, mut rounds) = (0, 0);
    for position in fillings {
        let running = runners.iter().filter(|runner| !runner.is_out).count();
        if running < 2 || work >= WORK_PER_LEVEL * level {
            break;
        }
        work += WORK_PER_FILLING;
        if is_seen_to_be_lost(&position, solver, &mut work) {
            continue;
        }
        if solver.is_cancelled() {
            break;
        }
        run_round(&mut runners, &position, solver, memo, &mut work);
        rounds += 1;
        drop_stragglers(&mut runners, rounds >= ROUNDS_OF_PATIENCE * level);
    }
    runners.sort_by_key(Runner::order);
    for (scored, runner) in ranking.iter_mut().zip(runners) {
        *scored = runner.scored;
    }
}

/// Puts the moves that will race at the front of the ranking, and tells how many they are.
fn bring_entrants_forward(index: &IndexedView<'_>, ranking: &mut [ScoredMove]) -> usize {
    let mut entrants = 0;
    for place in 0..ranking.len() {
        let ScoredMove { mv, is_shortlisted, .. } = ranking[place];
        let is_new = !ranking[..entrants].iter().any(|other| are_same_gamble(index, mv, other.mv));
        if entrants < MOST_RUNNERS && is_shortlisted && is_new {
            ranking[entrants..=place].rotate_right(1);
            entrants += 1;
        }
    }
    entrants
}

/// Whether two moves to an empty column set off the same chain, only from different cards of it.
fn are_same_gamble(index: &IndexedView<'_>, one: Move, other: Move) -> bool {
    let (Move::ToEmpty { card: one, .. }, Move::ToEmpty { card: other, .. }) = (one, other) else {
        return false;
    };
    let sets_off = |first, later| Chain::opened_by(index, first).moved.contains(later);
    sets_off(one, other) || sets_off(other, one)
}

/// A lost position cannot tell moves apart. Only in Scorpion itself are there enough of them that
/// asking the solver takes less time than it saves.
fn is_seen_to_be_lost(position: &Position, solver: &mut LimitedSolver, work: &mut u64) -> bool {
    if position.rules().empty_takes_any() || has_several_targets(position.view()) {
        return false;
    }
    let (verdict, nodes) = solver.decide(position, NODES_TO_SKIP_LOSS);
    *work += WORK_PER_SEARCH + nodes / 2;
    verdict == Verdict::Unwinnable
}

fn run_round(
    runners: &mut [Runner],
    position: &Position,
    solver: &mut LimitedSolver,
    memo: &mut Memo,
    work: &mut u64,
) {
    let starts = array::from_fn(|place| {
        let runner = runners.get(place).filter(|runner| !runner.is_out)?;
        position.after(runner.scored.mv).ok()
    });
    let has_won: [bool; MOST_RUNNERS] = playout::compare(starts, solver, memo, work);
    for (runner, _) in runners.iter_mut().zip(has_won).filter(|&(_, has_won)| has_won) {
        runner.wins += 1;
        for (count, other_has_won) in runner.wins_over.iter_mut().zip(has_won) {
            *count += i64::from(!other_has_won);
        }
    }
}

fn drop_stragglers(runners: &mut [Runner], is_patience_over: bool) {
    let Some(leader) = (0..runners.len()).min_by_key(|&place| runners[place].order()) else {
        return;
    };
    for place in (0..runners.len()).filter(|&place| place != leader) {
        let lead = (runners[leader].standing() - runners[place].standing()) / SCORE_PER_WIN;
        let (gained, conceded) =
            (runners[place].wins_over[leader], runners[leader].wins_over[place]);
        // By chance alone, the lead would be about the root of the rounds in which they differed.
        let is_far_behind = lead * lead > 4 * (gained + conceded + 1);
        runners[place].is_out |= is_far_behind || (is_patience_over && gained == 0);
    }
}
