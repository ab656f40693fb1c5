//! Reading what a person wrote, and the words that a rule set can have.

use alloc::vec::Vec;

use scorpion_core::{Knowledge, Modifier, Rules, View};
use scorpion_notation::Document;

use crate::{Error, PlainModifier, PlainNotice, knowledge_in};

/// What the player sees in a view, or in any text that holds a game.
///
/// # Errors
///
/// If the text has a fault, or names other rules.
pub fn read_view(text: &str, rules: Option<Rules>) -> Result<View, Error> {
    Ok(Document::parse_with_notices(text, rules)?.0.view())
}

/// What the player knows by a text: every card that a position or a board names, even if it has
/// no `XX`, or what a record remembers.
///
/// # Errors
///
/// If the text has a fault, or names other rules.
pub fn read_knowledge(text: &str, rules: Option<Rules>) -> Result<Knowledge, Error> {
    Ok(knowledge_in(&Document::parse_with_notices(text, rules)?.0))
}

/// What reading a text has to assume.
///
/// # Errors
///
/// If the text has a fault, or names other rules.
pub fn notices(text: &str, rules: Option<Rules>) -> Result<Vec<PlainNotice>, Error> {
    let (_, notices) = Document::parse_with_notices(text, rules)?;
    Ok(notices.into_iter().map(PlainNotice::from).collect())
}

/// Every modifier, to fill a menu from.
pub fn modifiers() -> Vec<PlainModifier> {
    Modifier::ALL.iter().copied().map(PlainModifier::from).collect()
}
