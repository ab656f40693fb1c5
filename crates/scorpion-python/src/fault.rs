//! What a frontend with words of its own reads: faults, faces and the parts of a sentence.

use pyo3::prelude::*;
use scorpion_bindings::{Choice, Fault, Part, PlainFace};

use crate::reply::{Fields, Object, ToPython, dataclass};

impl ToPython for Fault {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let fields: Fields<'_> = &[
            ("kind", &self.kind.to_owned()),
            ("card", &self.card),
            ("target", &self.target),
            ("cards", &self.cards),
            ("missing", &self.missing),
            ("column", &self.column),
            ("to", &self.to),
            ("suit", &self.suit),
            ("number", &self.number),
            ("found", &self.found),
            ("expected", &self.expected),
            ("waiting", &self.waiting),
            ("rules", &self.rules),
            ("expected_rules", &self.expected_rules),
            ("choices", &self.choices),
            ("reason", &self.reason.as_deref()),
        ];
        dataclass(py, "Fault", fields)
    }
}

impl ToPython for Choice {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Self { mv, from, to } = self;
        dataclass(py, "Choice", &[("move", mv), ("from_column", from), ("to_column", to)])
    }
}

impl ToPython for PlainFace {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let fields: Fields<'_> = &[
            ("card", &self.card),
            ("place", &self.place.map(str::to_owned)),
            ("column", &self.column),
            ("number", &self.number),
            ("text", &self.text),
        ];
        dataclass(py, "Face", fields)
    }
}

impl ToPython for Part {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        match self {
            Self::Text(words) => words.to_python(py),
            Self::Card { card } => card.to_python(py),
        }
    }
}
