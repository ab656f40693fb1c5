use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use scorpion_core::Sentence;
use serde::Serialize;

use crate::Part;

/// One of several kinds of thing, with its words. In JSON it is one flat object, whose `type` names
/// the kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Described<Kind> {
    /// What it is.
    #[serde(flatten)]
    pub kind: Kind,
    /// The words, in English. They may change between releases.
    pub text: String,
    /// The words, with their cards set apart. An event has none: see
    /// [`event_parts`](crate::event_parts).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Part>,
}

impl<Kind> Described<Kind> {
    pub(crate) fn new(kind: Kind, sentence: &(impl Sentence + Display)) -> Self {
        Self { kind, text: sentence.to_string(), parts: Part::all_of(sentence) }
    }
}

impl<Kind> Described<Kind>
where
    for<'a> &'static str: From<&'a Kind>,
{
    /// The permanent name of the kind, such as `turned-up`.
    pub fn name(&self) -> &'static str {
        (&self.kind).into()
    }
}
