//! Reads records, positions and boards.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use scorpion_bindings::{ErrorCode, PlainNotice};
use scorpion_core::Rules;
use scorpion_notation::{Document, decode};

use crate::argument::{Arg, given, text};
use crate::error::Result;
use crate::reply::class;

/// Reads a `str`, or the `bytes` of a file, and warns of all that it has to assume.
pub(crate) fn read(source: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Document> {
    let text = match source.cast::<PyBytes>() {
        Ok(bytes) => decode(bytes.as_bytes())?,
        Err(_) => text(source, "a str or bytes", ErrorCode::BadText)?.into(),
    };
    let (document, notices) = Document::parse_with_notices(&text, given(rules))?;
    let py = source.py();
    for notice in notices {
        let PlainNotice { kind, text, help } = notice.into();
        let warning = class(py, "NotationWarning")?.call1((format!("{text}; {help}"),))?;
        warning.setattr("kind", kind)?;
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(document)
}
