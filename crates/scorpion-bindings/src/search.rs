//! Setting searches up, and those whose "no" is an answer and not an error.

use alloc::vec::Vec;

use scorpion_analysis::{Analyst, Grade, NoFinish, NoGrade};
use scorpion_core::{Move, Position, View};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::Limits;

use crate::Error;

/// Some limits, with those that a caller gave in their place.
pub fn limits(defaults: Limits, max_nodes: Option<u64>, max_memory: Option<u64>) -> Limits {
    let max_memory = max_memory.map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
    defaults
        .with_max_nodes(max_nodes.unwrap_or(defaults.max_nodes()))
        .with_max_memory(max_memory.unwrap_or(defaults.max_memory()))
}

/// An advisor with the defaults of all that a caller left out.
pub fn advisor(effort: Option<u16>, max_nodes: Option<u64>, max_memory: Option<u64>) -> Advisor {
    let effort = effort.map_or(Effort::DEFAULT, Effort::new);
    Advisor::with_limits(effort, limits(Advisor::new(effort).limits(), max_nodes, max_memory))
}

/// The [grade](Analyst::grade) of a position, or `None` if it cannot be won.
///
/// # Errors
///
/// Why the search stopped before it knew.
pub fn grade(analyst: &mut Analyst, start: &Position) -> Result<Option<Grade>, Error> {
    match analyst.grade(start) {
        Err(NoGrade::Unwinnable) => Ok(None),
        graded => Ok(Some(graded?)),
    }
}

/// The moves that [finish](Analyst::finish) a game, or `None` if a card is hidden or no line wins.
///
/// # Errors
///
/// Why the search stopped before it knew.
pub fn finish(analyst: &mut Analyst, view: &View) -> Result<Option<Vec<Move>>, Error> {
    match analyst.finish(view) {
        Err(NoFinish::CardsHidden | NoFinish::Unwinnable) => Ok(None),
        finished => Ok(Some(finished?)),
    }
}
