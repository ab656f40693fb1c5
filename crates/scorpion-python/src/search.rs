//! The functions that grade and pick deals.

use pyo3::prelude::*;
use scorpion_analysis::{Date, Grade};
use scorpion_bindings::optional;
use scorpion_core::{DealId, Rules};

use crate::argument::{Arg, grade_name};
use crate::error::Result;
use crate::reply::Reply;
use crate::rules::or_scorpion;
use crate::stand_ins::Start;
use crate::watch::{Limit, Watch};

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
    Ok(Reply(watch.run(|search| search.solver().next_winnable(deal.0, or_scorpion(rules)))??))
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
    Ok(Reply(watch.run(|search| optional(search.analyst().grade(&start).map_err(Into::into)))??))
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
    Ok(Reply(watch.run(|search| search.analyst().pick(seed.0, or_scorpion(rules), grade))??))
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
    Ok(Reply(watch.run(|search| search.analyst().daily(date.0, or_scorpion(rules), grade))??))
}
