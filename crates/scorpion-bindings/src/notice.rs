use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::Rules;
use scorpion_notation::{Document, Notice};
use serde::Serialize;

use crate::Error;

/// Something that the reader of a text had to assume, and that its writer may not have meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainNotice {
    /// What was assumed, in words.
    pub text: String,
    /// What to write if that is wrong.
    pub help: &'static str,
}

/// What [`read_record`](crate::read_record) and [`read_view`](crate::read_view) assume of a text.
///
/// # Errors
///
/// If the text has a fault, or names other rules.
pub fn notices(text: &str, rules: Option<Rules>) -> Result<Vec<PlainNotice>, Error> {
    let (_, notices) = Document::parse_with_notices(text, rules)?;
    let plain = |notice: Notice| PlainNotice { text: notice.to_string(), help: notice.help() };
    Ok(notices.into_iter().map(plain).collect())
}
