//! The module's functions. Their names and arguments are Python's, so they repeat the keywords.

use pyo3::prelude::*;
use scorpion_analysis::{Date, FairReview, Grade, MarkedMove};
use scorpion_bindings::{
    self as bindings, Advice, ErrorCode, GivenMove, PlainCaution, PlainKnot, Search, optional,
};
use scorpion_core::{DealId, Game, Knowledge, Move, Position, Rules, View};
use scorpion_hint::{Hint, RatedHint};
use scorpion_solver::{Review, ShortestLine, Solution};

use crate::argument::{Arg, given, text};
use crate::error::Result;
use crate::game::Start;
use crate::reply::Reply;
use crate::rules::or_scorpion;
use crate::watch::{Limit, Watch};

/// Whether a player who sees every card can win from here, and with which moves.
#[pyfunction]
#[pyo3(signature = (position, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn solve(
    py: Python<'_>,
    position: Arg<Position>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Solution<'static>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.solve(&position.0))?))
}

/// The winning line with the fewest moves, or the best that the limits let it find.
#[pyfunction]
#[pyo3(signature = (position, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn shortest(
    py: Python<'_>,
    position: Arg<Position>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<ShortestLine>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.shortest(&position.0))?))
}

/// A few cards that wait for each other and so prove the game lost, if there are such.
#[pyfunction]
#[pyo3(signature = (position, /))]
pub(crate) fn knot(py: Python<'_>, position: Arg<Position>) -> Reply<Option<PlainKnot>> {
    Reply(py.detach(|| Search::knot(&position.0)))
}

/// The first deal that is proved winnable, counting on from `deal` itself.
#[pyfunction]
#[pyo3(signature = (deal, rules=None, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn next_winnable(
    py: Python<'_>,
    deal: Arg<DealId>,
    rules: Option<Arg<Rules>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<DealId>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.next_winnable(deal.0, or_scorpion(rules)))??))
}

/// The move to suggest, from what the player sees or knows. None if no move makes progress.
#[pyfunction]
#[pyo3(signature = (view, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn hint(
    py: Python<'_>,
    view: Arg<Knowledge>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<Advice<Hint>>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let effort = bindings::effort(given(effort));
    let Advice { answer, interruption } = watch.run(|search| search.hint(&view.0, effort))?;
    Ok(Reply(answer.map(|answer| Advice { answer, interruption })))
}

/// Every legal move, the best first, with what it does and how safe it is.
#[pyfunction]
#[pyo3(signature = (view, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn rank_moves(
    py: Python<'_>,
    view: Arg<Knowledge>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Vec<Advice<RatedHint>>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let effort = bindings::effort(given(effort));
    let Advice { answer, interruption } = watch.run(|search| search.rate(&view.0, effort))?;
    Ok(Reply(answer.into_iter().map(|answer| Advice { answer, interruption }).collect()))
}

/// The classic mistakes that a legal move makes. This takes no search.
#[pyfunction]
#[pyo3(signature = (view, r#move, /))]
pub(crate) fn cautions(
    view: Arg<View>,
    r#move: Arg<GivenMove>,
) -> Result<Reply<Vec<PlainCaution>>> {
    Ok(Reply(bindings::cautions(&view.0, r#move.0)?))
}

/// The first of a legal move's cautions, unless the move is the hint.
#[pyfunction]
#[pyo3(signature = (view, r#move, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn caution(
    py: Python<'_>,
    view: Arg<Knowledge>,
    r#move: Arg<GivenMove>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<PlainCaution>>> {
    let effort = bindings::effort(given(effort));
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.caution(&view.0, r#move.0, effort))??))
}

/// The moves that win once no card is hidden. None if a card is hidden, or no line wins.
#[pyfunction]
#[pyo3(signature = (view, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn finish(
    py: Python<'_>,
    view: Arg<View>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<Vec<Move>>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| optional(search.finish(&view.0)))??))
}

/// Where a game was lost, as a player who sees every card would say.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn review(
    py: Python<'_>,
    game: Arg<Game>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Review>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.review(&game.0))?))
}

/// Where a game was lost, and whether by a mistake or by bad luck, given what the player saw.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn fair_review(
    py: Python<'_>,
    game: Arg<Game>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<FairReview>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.fair_review(&game.0))?))
}

/// Every move of a game, with how good it was by what the player could see.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn marks(
    py: Python<'_>,
    game: Arg<Game>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Vec<MarkedMove>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.marks(&game.0))??))
}

/// The move of a number, from 1, with the mark that `marks` would give it.
#[pyfunction]
#[pyo3(signature = (game, number, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn mark_move(
    py: Python<'_>,
    game: Arg<Game>,
    number: Arg<u32>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<MarkedMove>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| search.mark_move(&game.0, number.0 as usize))??))
}

/// How hard a position, or a game's start, is for a model player. None if it cannot be won.
#[pyfunction]
#[pyo3(signature = (start, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn grade(
    py: Python<'_>,
    start: Arg<Start>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<Grade>>> {
    let Arg(Start(start)) = start;
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| optional(search.grade(&start)))??))
}

fn grade_name<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<&'a str> {
    Ok(text(object, "a Grade or str", ErrorCode::BadGrade)?)
}

/// Whether the rules hardly have a grade, so that a pick may give up. This takes no search.
#[pyfunction]
#[pyo3(signature = (grade, rules=None))]
pub(crate) fn is_rare(
    #[pyo3(from_py_with = grade_name)] grade: &str,
    rules: Option<Arg<Rules>>,
) -> Result<bool> {
    Ok(grade.parse::<Grade>()?.is_rare(or_scorpion(rules)))
}

/// A winnable deal of a grade. A seed, from 0 to 2**32 - 1, always gives the same one.
#[pyfunction]
#[pyo3(signature = (seed, rules=None, *, grade="medium", cancel=None))]
pub(crate) fn pick(
    py: Python<'_>,
    seed: Arg<u32>,
    rules: Option<Arg<Rules>>,
    #[pyo3(from_py_with = grade_name)] grade: &str,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<DealId>> {
    let grade = grade.parse()?;
    let watch = Watch::new(py, None, None, cancel)?;
    Ok(Reply(watch.run(|search| search.pick(seed.0, or_scorpion(rules), grade))??))
}

/// The winnable deal of a day, the same for everyone. A text is written `2027-01-31`.
#[pyfunction]
#[pyo3(signature = (date, rules=None, *, grade="medium", cancel=None))]
pub(crate) fn daily(
    py: Python<'_>,
    date: Arg<Date>,
    rules: Option<Arg<Rules>>,
    #[pyo3(from_py_with = grade_name)] grade: &str,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<DealId>> {
    let grade = grade.parse()?;
    let watch = Watch::new(py, None, None, cancel)?;
    Ok(Reply(watch.run(|search| search.daily(date.0, or_scorpion(rules), grade))??))
}
