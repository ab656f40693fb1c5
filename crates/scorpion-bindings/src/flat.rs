//! A view as rows of small numbers, for programs that learn. Their layouts never change.

use scorpion_core::{Move, View};

const CARDS: usize = 52;
const COLUMNS: usize = 7;

const FIRST_ROW: usize = CARDS;
const FIRST_FACE_DOWN: usize = FIRST_ROW + CARDS;
const RESERVE: usize = FIRST_FACE_DOWN + COLUMNS;
/// The length of an [`observation`].
pub const OBSERVATION_SIZE: usize = RESERVE + 1;

/// Stands for the column of a cleared card.
const CLEARED: u8 = 8;

/// All of a view but its rules. Cards come in the order of their indices.
///
/// | Bytes | Meaning |
/// |---|---|
/// | 0 to 51 | Each card's column from 1, or 0 if it is hidden, or 8 if it is cleared |
/// | 52 to 103 | How many cards lie under each card, or 0 if it is not face up |
/// | 104 to 110 | How many cards of each column are face down |
/// | 111 | How many cards the reserve has |
#[expect(clippy::cast_possible_truncation, reason = "no count is above 52")]
pub fn observation(view: &View) -> [u8; OBSERVATION_SIZE] {
    let mut bytes = [0; OBSERVATION_SIZE];
    for column in view.columns() {
        for (row, card) in (column.face_down()..).zip(column.face_up()) {
            bytes[card.index()] = column.id().number() as u8;
            bytes[FIRST_ROW + card.index()] = row as u8;
        }
        bytes[FIRST_FACE_DOWN + column.id().index()] = column.face_down() as u8;
    }
    for card in view.cleared_cards() {
        bytes[card.index()] = CLEARED;
    }
    bytes[RESERVE] = view.reserve_len() as u8;
    bytes
}

/// 1 at the [index](Move::index) of each legal move, and 0 elsewhere.
pub fn legal_mask(view: &View) -> [u8; Move::COUNT] {
    let mut mask = [0; Move::COUNT];
    for index in view.legal_moves().filter_map(Move::index) {
        mask[index] = 1;
    }
    mask
}
