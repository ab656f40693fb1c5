//! Sentences with their cards set apart, for a caller who names cards in its own way.

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::fmt::{self, Write};

use scorpion_core::{Card, Sentence};
use serde::Serialize;

/// A piece of an English sentence: some words, or a card for the caller to name or draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(untagged)]
#[expect(missing_docs, reason = "the type's own comment says it all")]
pub enum Part {
    Text(String),
    Card { card: Card },
}

impl Part {
    /// The pieces of a sentence, in order.
    pub fn all_of(sentence: &impl Sentence) -> Vec<Self> {
        let parts = RefCell::new(Vec::new());
        let set_apart = |card| {
            parts.borrow_mut().push(Self::Card { card });
            ""
        };
        let written = write!(Words(&parts), "{}", sentence.with_names(set_apart));
        debug_assert!(written.is_ok(), "words are only added to a list");
        parts.into_inner()
    }
}

/// Adds what is written to the end of a list of parts.
struct Words<'a>(&'a RefCell<Vec<Part>>);

impl Write for Words<'_> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        let mut parts = self.0.borrow_mut();
        match parts.last_mut() {
            Some(Part::Text(text)) => text.push_str(words),
            _ if words.is_empty() => {}
            _ => parts.push(Part::Text(words.into())),
        }
        Ok(())
    }
}
