//! Arguments, results and errors as JSON.

use scorpion_bindings::{Error, ErrorCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// JSON text, or a failure.
pub type Reply = Result<String, Failure>;

/// An error that is thrown as JSON text.
#[derive(Debug)]
pub struct Failure(Error);

impl<Cause: Into<Error>> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        serde_json::to_string(&failure.0).unwrap_or_default().into()
    }
}

pub fn json(value: &impl Serialize) -> Reply {
    serde_json::to_string(value).map_err(|error| Error::new(ErrorCode::Internal, error).into())
}

/// Reads an argument. The error has `code`, and starts with `fault`.
pub fn from_json<T: DeserializeOwned>(
    json: &str,
    code: ErrorCode,
    fault: &str,
) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|why| {
        // The place is in a text that the caller never saw.
        let (words, place) = (why.to_string(), format!(" at line 1 column {}", why.column()));
        Error::new(code, format_args!("{fault}: {}", words.trim_end_matches(&place)))
    })
}
