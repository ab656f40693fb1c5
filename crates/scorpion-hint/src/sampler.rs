//! Judges moves on fillings of the hidden cards. `docs/hints.md` describes the method.

use alloc::vec::Vec;
use core::cmp::Reverse;

use scorpion_core::{Move, Position, Status, View};
use scorpion_solver::{Limits, Solver, Verdict};

use crate::Effort;
use crate::fillings::Fillings;
use crate::landing::Landings;
use crate::rule_of_thumb::{chosen_empty, play_out};

// Work is counted in the solver's positions, and these amounts are for each level of effort.
const WORK_TO_FIND_SAFE_MOVE: u64 = 3_000;
const WORK_TO_COMPARE_MOVES: u64 = 18_000;
const WORLDS_TO_TRUST_MOVE: u64 = 20;
const WORLDS_TO_TIME_DEAL: usize = 12;

/// A regret, in thousandths, that is within the noise of the sample.
const SLIGHT_REGRET: usize = 20;
/// What making a filling and starting a search costs.
const WORK_PER_SEARCH: u64 = 4;
/// More is better spent on other fillings.
const NODES_PER_SEARCH: u64 = 600;
/// Wasp can have dozens of candidates, and sharing the work among all would judge none well.
const MOST_COMPARED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Best,
    All,
}

#[derive(Debug)]
pub(crate) struct Sampler {
    solver: Solver,
    work: u64,
}

impl Default for Sampler {
    fn default() -> Self {
        Self::with_max_nodes(NODES_PER_SEARCH)
    }
}

/// A filling that can be won, and how. The others say nothing about which move is best.
struct World {
    position: Position,
    line: Vec<Move>,
}

impl Sampler {
    fn with_max_nodes(nodes: u64) -> Self {
        Self { solver: Solver::with_limits(Limits::new().with_max_nodes(nodes)), work: 0 }
    }

    /// Puts the best move first. The order that `moves` come in breaks ties.
    pub(crate) fn reorder(
        &mut self,
        view: &View,
        moves: &mut [Move],
        effort: Effort,
        wanted: Wanted,
    ) {
        let level = u64::from(effort.level());
        if view.hidden_cards().is_empty() {
            // The only filling deserves a whole search. In Scorpion that is always a short one.
            let is_wasp = view.rules().empty_takes_any();
            let nodes = if is_wasp { WORK_TO_FIND_SAFE_MOVE * level } else { u64::MAX };
            Self::with_max_nodes(nodes).judge(view, moves, level, wanted);
        } else {
            self.judge(view, moves, level, wanted);
        }
    }

    fn judge(&mut self, view: &View, moves: &mut [Move], level: u64, wanted: Wanted) {
        self.work = 0;
        let mut fillings = Fillings::new(view);
        let mut worlds = Vec::new();
        while (worlds.len() as u64) < WORLDS_TO_TRUST_MOVE * level
            && let Some(world) = self.next_world(&mut fillings, WORK_TO_FIND_SAFE_MOVE * level)
        {
            worlds.push(world);
        }

        // Under `+late-reserve` there is no moment to choose, and in Wasp an empty column frees a
        // badly landed card.
        let rules = view.rules();
        let must_time_deal =
            view.reserve_len() > 0 && !rules.late_reserve() && !rules.empty_takes_any();
        let surveyed = if must_time_deal { WORLDS_TO_TIME_DEAL * level as usize } else { 0 };
        let landings = Landings::survey(worlds.iter().take(surveyed).map(|world| world.position));

        // Wasp forgives a solver almost any use of an empty column, but not a player who guesses.
        let trusts_only_links = rules.empty_takes_any() && !view.hidden_cards().is_empty();
        let safe = moves.iter().position(|&mv| {
            (!trusts_only_links || matches!(mv, Move::OntoCard { .. }))
                && landings.regret(mv) <= SLIGHT_REGRET
                && worlds.iter().all(|world| self.survives(world, mv))
        });
        if let Some(safe) = safe {
            moves[..=safe].rotate_right(1);
            if wanted == Wanted::All {
                self.compare(&mut moves[1..], worlds, fillings, &landings, 0);
            }
        } else {
            self.compare(moves, worlds, fillings, &landings, WORK_TO_COMPARE_MOVES * level);
        }
    }

    /// Sorts the moves by their points. In each world a move gets 1000 if the world stays winnable,
    /// 1000 more if the rule of thumb then wins it, and less its regret about the deal. The first
    /// flatters a move that needs foresight, and the others correct that.
    fn compare(
        &mut self,
        moves: &mut [Move],
        worlds: Vec<World>,
        mut fillings: Fillings<'_>,
        landings: &Landings,
        work_limit: u64,
    ) {
        let entry = |&mv| (mv, 1000 - landings.regret(mv) as u64, 0);
        let mut table: Vec<_> = moves.iter().take(MOST_COMPARED).map(entry).collect();
        let mut worlds = worlds.into_iter();
        while let Some(world) = worlds.next().or_else(|| self.next_world(&mut fillings, work_limit))
        {
            for (mv, timing, points) in &mut table {
                let (is_won, moves) = world.position.after(*mv).map_or((false, 0), play_out);
                self.work += moves;
                let survives = is_won || self.survives(&world, *mv);
                *points += *timing + 1000 * (u64::from(survives) + u64::from(is_won));
            }
        }
        table.sort_by_key(|&(.., points)| Reverse(points));
        for (place, (mv, ..)) in moves.iter_mut().zip(table) {
            *place = mv;
        }
    }

    fn next_world(&mut self, fillings: &mut Fillings<'_>, work_limit: u64) -> Option<World> {
        while self.work < work_limit {
            let position = fillings.next()?;
            let solution = self.solver.solve(&position);
            self.work += WORK_PER_SEARCH + solution.nodes();
            if solution.verdict() == Verdict::Winnable {
                return Some(World { position, line: solution.moves().to_vec() });
            }
        }
        None
    }

    /// Whether a world can still be won after a move. In doubt it is taken to be.
    fn survives(&mut self, world: &World, mv: Move) -> bool {
        let Ok(after) = world.position.after(mv) else { return false };
        self.work += WORK_PER_SEARCH;
        // Most moves are in the world's line anyway, and work as well at its start.
        if wins(after, world.line.iter().copied().filter(|other| other.card() != mv.card())) {
            return true;
        }
        let verdict = self.solver.decide(&after);
        self.work += self.solver.nodes();
        verdict != Verdict::Unwinnable
    }
}

fn wins(mut position: Position, line: impl Iterator<Item = Move>) -> bool {
    for mv in line {
        let played = position.play(mv).ok().or_else(|| match mv {
            Move::ToEmpty { card, .. } => {
                let column = chosen_empty(position.view())?;
                position.play(Move::ToEmpty { card, column }).ok()
            }
            _ => None,
        });
        if played.is_none() {
            break;
        }
    }
    position.status() == Status::Won
}
