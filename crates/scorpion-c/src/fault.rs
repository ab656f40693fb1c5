//! Refusals and faults in text as data.

use std::ffi::c_char;
use std::ptr;

use scorpion_bindings::{Choice, Fault};
use scorpion_core::Rules;

use crate::arena::Arena;
use crate::card::{
    ScorpionCard, ScorpionCardSet, ScorpionColumn, card_bits, card_number, column_number,
    king_number,
};
use crate::moves::ScorpionMove;

/// One of the moves that a text could mean, and its columns.
#[repr(C)]
pub struct ScorpionChoice {
    pub r#move: ScorpionMove,
    pub from: ScorpionColumn,
    pub to: ScorpionColumn,
}

/// Why a move or a text is refused, more closely than a code tells. The page on translating lists
/// the fields of each kind, and the others are 0 or NULL.
#[repr(C)]
pub struct ScorpionFault {
    /// The permanent name of the kind, such as `already-on-target`.
    pub kind: *const c_char,
    /// Why the move with the `number` is refused.
    pub reason: *const ScorpionFault,
    /// The rules that a text names, and those that it should name, as text.
    pub rules: *const c_char,
    pub expected_rules: *const c_char,
    pub choices: *const *const ScorpionChoice,
    pub choice_count: usize,
    pub number: usize,
    pub found: usize,
    pub expected: usize,
    pub cards: ScorpionCardSet,
    pub missing: ScorpionCardSet,
    pub waiting: ScorpionMove,
    pub card: ScorpionCard,
    pub target: ScorpionCard,
    /// The King of the suit.
    pub suit: ScorpionCard,
    pub column: ScorpionColumn,
    pub to: ScorpionColumn,
}

fn choice_struct(choice: Choice) -> ScorpionChoice {
    let (from, to) = (column_number(choice.from), column_number(choice.to));
    ScorpionChoice { r#move: choice.mv.into(), from, to }
}

pub fn fault_pointer(fault: Option<&Fault>, arena: &mut Arena) -> *const ScorpionFault {
    let Some(fault) = fault else { return ptr::null() };
    let choices: Vec<_> = fault.choices.iter().flatten().copied().map(choice_struct).collect();
    let mut text = |rules: Option<Rules>| rules.map_or(ptr::null(), |rules| arena.text(rules));
    let fault = ScorpionFault {
        rules: text(fault.rules),
        expected_rules: text(fault.expected_rules),
        kind: arena.text(fault.kind),
        reason: fault_pointer(fault.reason.as_deref(), arena),
        choice_count: choices.len(),
        choices: arena.pointers(choices),
        number: fault.number.unwrap_or(0),
        found: fault.found.unwrap_or(0),
        expected: fault.expected.unwrap_or(0),
        cards: fault.cards.map_or(0, card_bits),
        missing: fault.missing.map_or(0, card_bits),
        waiting: fault.waiting.map(ScorpionMove::from).unwrap_or_default(),
        card: fault.card.map_or(0, card_number),
        target: fault.target.map_or(0, card_number),
        suit: fault.suit.map_or(0, king_number),
        column: fault.column.map_or(0, column_number),
        to: fault.to.map_or(0, column_number),
    };
    arena.one(fault)
}
