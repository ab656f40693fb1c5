use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyList, PyString};
use scorpion_analysis::{Finding, Grade, Question, Tally};
use scorpion_bindings::{ErrorCode, PlainShare, PlainTally, PlainVerdict};
use scorpion_core::{DealId, DealRange, Position, Rules};
use scorpion_solitaire::{Interruption, Search, Verdict};

use crate::argument::{Arg, FromPython, given, text};
use crate::deal_id::plain_number;
use crate::error::{Failure, Result};
use crate::reply::{Recipe, Reply, word};
use crate::rules::or_scorpion;
use crate::watch::{Limit, Watch};

/// How many deals are taken each time that the GIL is held.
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

    let mut tally = Tally::default();
    for_batches(deals, |batch| {
        tally += watch.run(|search| search.analyst().survey(batch, rules, question))??;
        Ok(())
    })?;
    Ok(PyTally { tally, question })
}

/// As `survey`, but gives a row of plain values for each deal, ready for a data frame.
#[pyfunction]
#[pyo3(signature = (
    deals, rules=None, *, question="winnable", effort=None, max_nodes=None, max_memory=None,
    cancel=None,
))]
pub(crate) fn survey_each<'py>(
    deals: &Bound<'py, PyAny>,
    rules: Option<Arg<Rules>>,
    #[pyo3(from_py_with = question_name)] question: &str,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Bound<'py, PyList>> {
    let (py, rules) = (deals.py(), or_scorpion(rules));
    let question = scorpion_bindings::question(question, given(effort))?;
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;

    let rows = PyList::empty(py);
    for_batches(deals, |batch| {
        let findings = watch.run(|search| examine(search, &batch, rules, question))??;
        for (id, finding) in batch.into_iter().zip(findings) {
            rows.append(row(py, id, finding)?)?;
        }
        Ok(())
    })?;
    Ok(rows)
}

/// The answer for each deal, unless the search is cancelled.
fn examine(
    search: &Search,
    deals: &[DealId],
    rules: Rules,
    question: Question,
) -> Result<Vec<Finding>> {
    let mut analyst = search.analyst();
    let findings = deals.iter().map(|&id| {
        let finding = analyst.examine(&Position::deal(id, rules), question);
        match finding.verdict {
            Verdict::Unknown(why @ Interruption::Cancelled) => Err(why.into()),
            _ => Ok(finding),
        }
    });
    findings.collect()
}

/// A `SurveyRow`. It holds none of the package's types, which a data frame could not store.
fn row(py: Python<'_>, id: DealId, finding: Finding) -> PyResult<Bound<'_, PyDict>> {
    let (verdict, why) = PlainVerdict::split(finding.verdict);
    let row = PyDict::new(py);
    match plain_number(id) {
        Some(number) => row.set_item(intern!(py, "deal"), number)?,
        None => row.set_item(intern!(py, "deal"), id.to_string())?,
    }
    row.set_item(intern!(py, "verdict"), word(py, &verdict)?)?;
    row.set_item(intern!(py, "nodes"), finding.nodes)?;
    row.set_item(intern!(py, "grade"), finding.grade.map(|it| word(py, &it)).transpose()?)?;
    row.set_item(intern!(py, "won_by_hints"), finding.won_by_hints)?;
    row.set_item(intern!(py, "interruption"), why.map(|it| word(py, &it)).transpose()?)?;
    Ok(row)
}

/// Reads an iterable of deals, or the text of a range, a part at a time.
fn for_batches(
    deals: &Bound<'_, PyAny>,
    mut examine: impl FnMut(Vec<DealId>) -> Result<()>,
) -> Result<()> {
    let mut ids: Box<dyn Iterator<Item = Result<DealId>>> = if deals.is_instance_of::<PyString>() {
        let range: DealRange = text(deals, "a str", ErrorCode::BadDealRange)?.parse()?;
        Box::new(range.into_iter().map(Ok))
    } else if deals.is_instance_of::<PyBytes>() || deals.is_instance_of::<PyByteArray>() {
        // Each byte would pass for a deal's number.
        return Err(Failure::wrong_type("deals or a str", deals));
    } else {
        Box::new(deals.try_iter()?.map(|deal| DealId::from_python(&deal?)))
    };
    loop {
        // Not `collect`, which asks for the length, and that of a huge `range` overflows.
        let mut batch = Vec::new();
        for id in ids.by_ref().take(BATCH) {
            batch.push(id?);
        }
        if batch.is_empty() {
            return Ok(());
        }
        examine(batch)?;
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
