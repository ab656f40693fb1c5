//! What needs neither a game nor a view.

use scorpion_bindings::{self as bindings, MoveParts, RulesParts};
use scorpion_core::BuildRule;
use scorpion_solitaire::{Card, Date, DealId, Grade, Move, Rules};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Failure, Reply, json};

pub fn optional_rules(text: Option<String>) -> Result<Option<Rules>, Failure> {
    Ok(text.map(|text| text.parse()).transpose()?)
}

#[wasm_bindgen]
pub fn rule_names() -> Reply {
    json(&Rules::NAMED)
}

#[wasm_bindgen]
pub fn build_rules() -> Reply {
    json(&BuildRule::ALL)
}

#[wasm_bindgen]
pub fn modifiers() -> Reply {
    json(&bindings::modifiers())
}

#[wasm_bindgen]
pub fn grades() -> Reply {
    json(&Grade::ALL)
}

#[wasm_bindgen]
pub fn is_rare(grade: &str, rules: &str) -> Reply {
    json(&grade.parse::<Grade>()?.is_rare(rules.parse()?))
}

#[wasm_bindgen]
pub fn parse_rules(rules: &str) -> Reply {
    json(&RulesParts::from(rules.parse::<Rules>()?))
}

#[wasm_bindgen]
pub fn parse_move(mv: &str) -> Reply {
    json(&MoveParts::try_from(mv.parse::<Move>()?)?)
}

#[wasm_bindgen]
pub fn find_moves(text: &str) -> Reply {
    json(&bindings::find_moves(text, char::len_utf16))
}

#[wasm_bindgen]
pub fn compare_cards(one: &str, other: &str) -> Reply {
    json(&(one.parse::<Card>()?.cmp(&other.parse()?) as i8))
}

#[wasm_bindgen]
pub fn face(card: &str, rules: &str) -> Reply {
    json(&rules.parse::<Rules>()?.build().face(card.parse()?))
}

#[wasm_bindgen]
pub fn fits(card: &str, target: &str, rules: &str) -> Reply {
    json(&rules.parse::<Rules>()?.build().fits(card.parse()?, target.parse()?))
}

#[wasm_bindgen]
pub fn deck(id: &str) -> Reply {
    json(&id.parse::<DealId>()?.deck().cards().as_slice())
}

#[wasm_bindgen]
pub fn day_of_deal(id: &str) -> Reply {
    json(&Date::of_daily(id.parse()?).map(|day| day.to_string()))
}

#[wasm_bindgen]
pub fn notices(text: &str, rules: Option<String>) -> Reply {
    json(&bindings::notices(text, optional_rules(rules)?)?)
}
