//! Pictures for notebooks.

use pyo3::prelude::*;
use scorpion_core::Knowledge;

use crate::reply::{Object, Reply};

/// The HTML of a view, or of knowledge.
pub(crate) fn draw(py: Python<'_>, known: impl Into<Knowledge>) -> Object<'_> {
    py.import("scorpion_solitaire._notebook")?.call_method1("draw", (Reply(known.into()),))
}
