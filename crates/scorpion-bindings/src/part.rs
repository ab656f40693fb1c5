//! Sentences with their cards set apart, for a caller who names cards in its own way.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cell::RefCell;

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

/// Holds the place of a card. No sentence has it.
const GAP: char = '\0';

impl Part {
    /// The pieces of a sentence, in order.
    pub fn all_of(sentence: &impl Sentence) -> Vec<Self> {
        Self::fill_gaps(&|name| sentence.with_names(name).to_string())
    }

    /// It is not generic, which keeps the WebAssembly module small.
    fn fill_gaps(write: &dyn Fn(Name<'_>) -> String) -> Vec<Self> {
        let cards = RefCell::new(Vec::new());
        let text = write(&|card| {
            cards.borrow_mut().push(Self::Card { card });
            GAP
        });
        let (mut cards, mut parts) = (cards.into_inner().into_iter(), Vec::new());
        for words in text.split(GAP) {
            if !words.is_empty() {
                parts.push(Self::Text(words.into()));
            }
            if let Some(card) = cards.next() {
                parts.push(card);
            }
        }
        parts
    }
}

type Name<'a> = &'a dyn Fn(Card) -> char;
