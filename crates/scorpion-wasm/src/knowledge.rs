//! What a player knows, which crosses as its text.

use scorpion_bindings::{self as bindings, Error, PlainKnowledge};
use scorpion_solitaire::Knowledge;
use scorpion_solitaire::notation::Document;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Reply, json};
use crate::rules::optional_rules;
use crate::view::read_events;

/// Knowledge of every card has the text of a position, so the text alone does not tell whether the
/// player knows its hidden cards.
pub fn read_known(text: &str, is_knowledge: bool) -> Result<Knowledge, Error> {
    let document: Document = text.parse()?;
    Ok(if is_knowledge { bindings::knowledge_in(&document) } else { document.knowledge() })
}

#[wasm_bindgen]
pub fn parse_knowledge(text: &str, rules: Option<String>) -> Reply {
    json(&PlainKnowledge::from(&bindings::read_knowledge(text, optional_rules(rules)?)?))
}

#[wasm_bindgen]
pub fn apply_knowing(known: &str, is_knowledge: bool, events: Vec<String>) -> Reply {
    let after = bindings::apply_knowing(&read_known(known, is_knowledge)?, &read_events(events)?)?;
    json(&PlainKnowledge::from(&after))
}

#[wasm_bindgen]
pub fn face_of(known: &str, is_knowledge: bool, card: &str) -> Reply {
    json(&bindings::face_of(read_known(known, is_knowledge)?, card.parse()?))
}
