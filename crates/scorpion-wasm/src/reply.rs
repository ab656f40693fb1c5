//! Results and errors as JSON.

use scorpion_bindings::{Error, ErrorCode};
use serde::Serialize;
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
