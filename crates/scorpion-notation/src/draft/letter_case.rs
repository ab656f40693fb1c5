//! Tells lower case that marks face-down cards from lower case that means nothing.

use scorpion_core::Rules;

use super::Pile;
use super::cell::Cell;
use crate::{Notice, fields};

/// How to take columns whose cards are in both cases and have no other mark.
pub(super) fn meaning(columns: &[Pile<'_>], rules: Rules) -> Option<Notice> {
    let cards = || columns.iter().flat_map(Pile::cards);
    let lower = cards().filter(|cell| cell.is_lower_case()).count();
    let upper = cards().filter(|&cell| has_case(cell) && !cell.is_lower_case()).count();
    if lower == 0 || upper == 0 || cards().any(Cell::is_face_down) {
        return None;
    }
    let is_slip_of_the_finger = lower == 1 && fields::face_down_total(rules) != 1;
    let is_mark = !is_slip_of_the_finger
        && cards().all(has_case)
        && fields::columns()
            .zip(columns)
            .all(|(id, column)| could_be_marked(column, fields::plausible_face_down(id, rules)));
    Some(if is_mark { Notice::LowerCaseIsFaceDown } else { Notice::LowerCaseIsFaceUp })
}

/// A card such as `4♥` has no case, and so could be either.
fn has_case(cell: Cell<'_>) -> bool {
    cell.text.contains(|letter: char| letter.is_ascii_alphabetic())
}

/// Whether a column's cards in lower case are its first ones, and at most `depth`.
fn could_be_marked(column: &Pile<'_>, depth: usize) -> bool {
    let lower = column.cards().take_while(|cell| cell.is_lower_case()).count();
    lower <= depth
        && !column.cards().skip(lower).any(Cell::is_lower_case)
        && !column.cards().last().is_some_and(Cell::is_lower_case)
}
