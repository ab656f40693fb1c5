//! The signs that end the words of a move.

use crate::scan::is_separator;

/// It stands before the cards that a move names.
pub(super) const NAMES: char = '=';

pub(super) fn ends_move(letter: char) -> bool {
    is_separator(letter) || letter == '{'
}

pub(super) fn ends_word(letter: char) -> bool {
    ends_move(letter) || is_mark(letter) || matches!(letter, NAMES | '(')
}

pub(super) const fn is_mark(letter: char) -> bool {
    matches!(letter, '!' | '?')
}
