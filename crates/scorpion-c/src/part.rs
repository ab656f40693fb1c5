//! Sentences with their cards set apart.

use std::ffi::c_char;
use std::ptr;

use scorpion_bindings::Part;

use crate::arena::Arena;
use crate::card::{ScorpionCard, card_number};

/// A piece of an English sentence: some words, or a card for you to name or draw. `parts` points to
/// an array of them, which ends in one whose `text` is NULL. This struct never grows.
#[repr(C)]
pub struct ScorpionPart {
    /// The words, or the real name of the card.
    pub text: *const c_char,
    /// 0 for words.
    pub card: ScorpionCard,
}

pub(crate) const END: ScorpionPart = ScorpionPart { text: ptr::null(), card: 0 };

pub fn part_array(parts: &[Part], arena: &mut Arena) -> *const ScorpionPart {
    let structs = parts.iter().map(|part| match part {
        Part::Text(words) => ScorpionPart { text: arena.text(words), card: 0 },
        Part::Card { card } => ScorpionPart { text: arena.text(card), card: card_number(*card) },
    });
    let structs = structs.chain([END]).collect();
    arena.array(structs)
}
