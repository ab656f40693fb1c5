use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use scorpion_analysis::{Grade, Question, Tally};
use scorpion_bindings::{ErrorCode, PlainShare, PlainTally};
use scorpion_core::{DealId, DealRange, Rules};

use crate::argument::{Arg, FromPython, given, text};
use crate::error::{Failure, Result};
use crate::reply::{Recipe, Reply};
use crate::rules::or_scorpion;
use crate::watch::{Limit, Watch};

/// How many deals are taken from an iterable each time that the GIL is held.
const BATCH: usize = 4096;

/// Counts the deals that can be won, of an iterable or of a text such as `pysol:1..1000`.
///
/// The question `grades` also grades them, and `hints` plays them by the hints of `effort`.
/// `forgiven-hints` does so in forgiving games.
#[pyfunction]
#[pyo3(signature = (
    deals, rules=None, *, question="winnable", effort=None, max_nodes=None, max_memory=None,
    cancel=None,
))]
pub(crate) fn survey(
    deals: &Bound<'_, PyAny>,
    rules: Option<Arg<Rules>>,
    #[pyo3(from_py_with = question_name)] question: &str,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<PyTally> {
    let rules = or_scorpion(rules);
    let question = scorpion_bindings::question(question, given(effort))?;
    let watch = Watch::new(deals.py(), max_nodes, max_memory, cancel)?;

    if deals.is_instance_of::<PyString>() {
        let range: DealRange = text(deals, "a str", ErrorCode::BadDealRange)?.parse()?;
        let tally = watch.run(|search| search.survey(range, rules, question))??;
        return Ok(PyTally { tally, question });
    }
    let mut deals = deals.try_iter()?;
    let mut tally = Tally::default();
    loop {
        // Not `collect`, which asks for the length, and that of a huge `range` overflows.
        let mut batch = Vec::new();
        for deal in deals.by_ref().take(BATCH) {
            batch.push(DealId::from_python(&deal?)?);
        }
        if batch.is_empty() {
            return Ok(PyTally { tally, question });
        }
        tally += watch.run(|search| search.survey(batch, rules, question))??;
    }
}

fn question_name<'a>(object: &'a Bound<'_, PyAny>) -> PyResult<&'a str> {
    Ok(text(object, "a str", ErrorCode::BadArgument)?)
}

/// The counts of a survey. Those of the same question add up, so threads can share the deals.
#[pyclass(name = "Tally", module = "scorpion_solitaire", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PyTally {
    tally: Tally,
    question: Question,
}

impl PyTally {
    fn plain(&self) -> PlainTally {
        PlainTally::new(&self.tally, self.question)
    }
}

#[pymethods]
impl PyTally {
    /// How many deals were counted.
    #[getter]
    fn deals(&self) -> u64 {
        self.tally.deals()
    }

    /// How many can be won.
    #[getter]
    fn winnable(&self) -> u64 {
        self.tally.winnable()
    }

    /// How many cannot be won.
    #[getter]
    fn unwinnable(&self) -> u64 {
        self.tally.unwinnable()
    }

    /// How many the limits left undecided.
    #[getter]
    fn unknown(&self) -> u64 {
        self.tally.unknown()
    }

    /// How many positions the solver visited in all.
    #[getter]
    fn nodes(&self) -> u64 {
        self.tally.nodes()
    }

    /// The share of all deals that can be won.
    #[getter]
    fn winnable_share(&self) -> Reply<PlainShare> {
        Reply(self.plain().winnable_share)
    }

    /// How many have each grade, if that was the question.
    #[getter]
    fn grades<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        if self.question != Question::Grades {
            return Ok(None);
        }
        let counts = PyDict::new(py);
        for grade in Grade::ALL {
            counts.set_item(Reply(grade), self.tally.graded(grade))?;
        }
        Ok(Some(counts))
    }

    /// How many the hints won, if that was the question.
    #[getter]
    fn won_by_hints(&self) -> Option<u64> {
        self.plain().won_by_hints
    }

    /// The share of all deals that the hints win, if that was the question.
    #[getter]
    fn won_share(&self) -> Reply<Option<PlainShare>> {
        Reply(self.plain().won_share)
    }

    fn __add__(&self, other: &Self) -> Result<Self> {
        if self.question != other.question {
            return Err(Failure::new(
                ErrorCode::BadArgument,
                "the tallies answer different questions",
            ));
        }
        Ok(Self { tally: self.tally + other.tally, question: self.question })
    }

    /// Lets `sum` start from its 0.
    fn __radd__(slf: Bound<'_, Self>, other: i64) -> Bound<'_, PyAny> {
        if other == 0 { slf.into_any() } else { slf.py().NotImplemented().into_bound(slf.py()) }
    }

    fn __repr__(&self) -> String {
        let PlainTally { deals, winnable, unwinnable, unknown, .. } = self.plain();
        format!(
            "<Tally of {deals} deals: {winnable} winnable, {unwinnable} not, {unknown} unknown>"
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        let json = serde_json::json!([self.tally, self.question]).to_string();
        Ok((py.get_type::<Self>().getattr("_from_json")?, (json,)))
    }

    /// Pickles name this, so it stays.
    #[staticmethod]
    fn _from_json(json: &Bound<'_, PyAny>) -> Result<Self> {
        let json = text(json, "a str", ErrorCode::BadArgument)?;
        let (tally, question) =
            serde_json::from_str(json).map_err(|why| Failure::new(ErrorCode::BadArgument, why))?;
        Ok(Self { tally, question })
    }
}
