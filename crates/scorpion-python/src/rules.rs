use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{IntoPyDict, PyDict};
use scorpion_bindings::{self as bindings, ErrorCode, RulesParts};
use scorpion_core::{BuildRule, Card, CardSet, ColumnId, FaceDownPattern, Modifier, Rules};

use crate::argument::{Arg, FromPython, given, text};
use crate::error::{Failure, Result};
use crate::reply::{
    Object, Recipe, Reply, ToPython, call_with_text, compare_as_text, format_as_text, hash_as_text,
};

/// A rule set, from a text such as `wasp+any-suit` or from another. The keywords change it.
///
/// It equals its `str`.
#[pyclass(name = "Rules", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyRules(Rules);

#[pymethods]
impl PyRules {
    #[classattr]
    #[pyo3(name = "NAMED")]
    fn named() -> Reply<&'static [Rules]> {
        Reply(Rules::NAMED)
    }

    /// Each modifier's name, with what it changes. That of `down` has an example pattern.
    #[staticmethod]
    fn all_modifiers(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        bindings::modifiers().into_iter().map(|each| (each.name, each.text)).into_py_dict(py)
    }

    #[new]
    #[pyo3(signature = (
        rules=None, /, *, build=None, late_reserve=None, keep_runs=None, face_down=None,
        no_reserve=None,
    ))]
    fn new(
        rules: Option<Arg<Rules>>,
        build: Option<Arg<BuildRule>>,
        late_reserve: Option<bool>,
        keep_runs: Option<bool>,
        face_down: Option<Arg<FaceDownPattern>>,
        no_reserve: Option<bool>,
    ) -> Result<Self> {
        let base = or_scorpion(rules);
        let switches = [
            (Modifier::LateReserve, late_reserve),
            (Modifier::KeepRuns, keep_runs),
            (Modifier::NoReserve, no_reserve),
        ];
        let kept = base.modifiers().filter(|&own| !switches.contains(&(own, Some(false))));
        let added = switches.iter().filter(|(_, is_on)| *is_on == Some(true)).map(|&(new, _)| new);
        let modifiers: Vec<_> = kept.chain(added).collect();
        let rules = bindings::rules_with(base.without_modifiers(), modifiers.into_iter())?;
        let rules = rules.with_build(given(build).unwrap_or(rules.build()));
        Ok(Self(rules.with_face_down(given(face_down).unwrap_or(rules.face_down()))))
    }

    /// The game's name, without modifiers.
    #[getter]
    fn name(&self) -> String {
        self.0.without_modifiers().to_string()
    }

    /// The name of each modifier in the rule set's text.
    #[getter]
    fn modifiers(&self) -> Reply<Vec<String>> {
        Reply(RulesParts::from(self.0).modifiers)
    }

    /// Which cards one rank higher a card fits.
    #[getter]
    fn build(&self) -> Reply<BuildRule> {
        Reply(self.0.build())
    }

    /// Whether the reserve waits while another move is left.
    #[getter]
    fn late_reserve(&self) -> bool {
        self.0.late_reserve()
    }

    /// Whether finished runs stay on the table.
    #[getter]
    fn keep_runs(&self) -> bool {
        self.0.keep_runs()
    }

    /// How many cards of each column are dealt face down, such as `3333000`.
    #[getter]
    fn face_down(&self) -> String {
        self.0.face_down().to_string()
    }

    /// Whether the last three cards lie face up from the start.
    #[getter]
    fn no_reserve(&self) -> bool {
        self.0.no_reserve()
    }

    /// Whether an empty column takes every face-up card, and not only a King.
    #[getter]
    fn empty_takes_any(&self) -> bool {
        self.0.empty_takes_any()
    }

    /// How many columns the table has.
    #[getter]
    fn column_count(&self) -> usize {
        self.0.column_count()
    }

    /// The columns that the reserve lands on, in its order.
    #[getter]
    fn reserve_columns(&self) -> Reply<Vec<ColumnId>> {
        Reply(self.0.reserve_columns().collect())
    }

    /// How many cards of a column are dealt face down.
    fn face_down_dealt(&self, column: Arg<ColumnId>) -> usize {
        self.0.face_down_dealt(column.0)
    }

    /// Whether a card may lie on a target.
    fn fits(&self, card: Arg<Card>, target: Arg<Card>) -> bool {
        self.0.build().fits(card.0, target.0)
    }

    /// The cards that a card fits.
    fn targets(&self, card: Arg<Card>) -> Reply<CardSet> {
        Reply(self.0.build().targets(card.0))
    }

    /// The card to draw, so that cards which play alike look alike. Moves name the real one.
    fn face(&self, card: Arg<Card>) -> Reply<Card> {
        Reply(self.0.build().face(card.0))
    }

    fn __richcmp__<'py>(&self, other: &Bound<'py, PyAny>, op: CompareOp) -> Object<'py> {
        compare_as_text(self.0, other, op)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        hash_as_text(py, self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        call_with_text("Rules", self.0)
    }

    fn __format__<'py>(&self, spec: &Bound<'py, PyAny>) -> Object<'py> {
        format_as_text(self.0, spec)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Recipe<'py> {
        (py.get_type::<Self>().into_any(), (self.__str__(),))
    }
}

pub(crate) fn or_scorpion(rules: Option<Arg<Rules>>) -> Rules {
    given(rules).unwrap_or(Rules::SCORPION)
}

impl FromPython for Rules {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match object.cast::<PyRules>() {
            Ok(rules) => Ok(rules.get().0),
            Err(_) => Ok(text(object, "Rules or a str", ErrorCode::BadRules)?.parse()?),
        }
    }
}

impl FromPython for BuildRule {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let name = text(object, "a BuildRule or str", ErrorCode::BadRules)?;
        serde_json::from_value(name.into()).map_err(|why| Failure::new(ErrorCode::BadRules, why))
    }
}

impl FromPython for FaceDownPattern {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        Ok(text(object, "a str", ErrorCode::BadRules)?.parse()?)
    }
}

impl ToPython for Rules {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        PyRules(*self).into_bound_py_any(py)
    }
}
