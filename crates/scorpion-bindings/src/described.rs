use alloc::string::String;

use serde::Serialize;

/// One of several kinds of thing, with its words. In JSON it is one flat object, whose `type` names
/// the kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Described<Kind> {
    /// What it is.
    #[serde(flatten)]
    pub kind: Kind,
    /// The words, in English. They may change between releases.
    pub text: String,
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
