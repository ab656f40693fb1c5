use alloc::string::{String, ToString};

use scorpion_notation::Notice;
use serde::Serialize;

/// Something that the reader of a text had to assume, and that its writer may not have meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainNotice {
    /// What was assumed, in words.
    pub text: String,
    /// What to write if that is wrong.
    pub help: &'static str,
}

impl From<Notice> for PlainNotice {
    fn from(notice: Notice) -> Self {
        Self { text: notice.to_string(), help: notice.help() }
    }
}
