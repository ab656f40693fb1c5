//! Results and errors as JSON.

use std::fmt::Display;
use std::str::FromStr;

use scorpion_core::{IllegalMove, LayoutError};
use scorpion_notation::{ParseError, ParseErrorKind};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

/// JSON text, or a failure that is thrown as JSON text.
pub type Reply = Result<String, Failure>;

#[derive(Debug)]
pub struct Failure(Value);

impl Failure {
    pub fn new(code: &str, message: impl Display) -> Self {
        Self(json!({ "code": code, "message": message.to_string() }))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.to_string().into()
    }
}

impl From<IllegalMove> for Failure {
    fn from(error: IllegalMove) -> Self {
        Self::new(tagged(&error)["type"].as_str().unwrap_or_default(), error)
    }
}

impl From<LayoutError> for Failure {
    fn from(error: LayoutError) -> Self {
        Self::new("hidden-cards", error)
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let code = match error.kind() {
            ParseErrorKind::NewerVersion => "newer-version",
            ParseErrorKind::TooLarge | ParseErrorKind::TooManyMoves => "too-large",
            _ => "bad-text",
        };
        let mut failure = Self::new(code, error.message());
        failure.0["place"] =
            json!({ "line": error.line(), "column": error.column(), "help": error.help() });
        failure
    }
}

/// Reads an argument, and fails with `code` if it is not a `T`.
pub fn parse<T: FromStr<Err: Display>>(text: &str, code: &str) -> Result<T, Failure> {
    text.parse().map_err(|error| Failure::new(code, error))
}

/// An enum as one flat object with a `type`, which TypeScript can narrow on.
pub fn tagged(value: &impl Serialize) -> Value {
    let (name, mut fields) = match json!(value) {
        Value::Object(wrapper) => {
            wrapper.into_iter().next().map(|(name, fields)| (name.into(), fields))
        }
        name => Some((name, json!({}))),
    }
    .unwrap_or_default();
    fields["type"] = name;
    fields
}

/// As [`tagged`], with the value in words as `text`.
pub fn described(value: &(impl Serialize + Display)) -> Value {
    let mut fields = tagged(value);
    fields["text"] = value.to_string().into();
    fields
}
