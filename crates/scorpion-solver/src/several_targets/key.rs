//! What the search remembers of a position.

use core::array;
use core::cmp::Ordering;

use scorpion_core::{Column, ColumnId, View};

use super::kinds::{Kind, Kinds};
use crate::seen;

const COLUMNS: usize = scorpion_core::Rules::SCORPION.column_count();
const SYMBOLS_PER_WORD: usize = u64::BITS as usize / Kind::BITS;
/// The bits of each word that its symbols leave free.
const SPARE_BITS: usize = u64::BITS as usize % Kind::BITS;

/// The kinds of the face-up cards, column by column. Within one search, two positions have the
/// same key only if they differ in equal cards, or in the order of columns whose place no longer
/// matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key([u64; 5]);

impl Key {
    pub(super) fn new(view: &View, kinds: &Kinds) -> Self {
        let mut columns: [Column<'_>; COLUMNS] = array::from_fn(|index| {
            view.column(ColumnId::from_index(index).expect("there are that many columns"))
        });
        // A one for each column, a zero for each face-down card, and a last bit for the reserve.
        let mut hidden = 0_u64;
        for column in columns {
            hidden = (hidden << 1 | 1) << column.face_down();
        }
        hidden = hidden << 1 | u64::from(view.reserve_len() > 0);
        columns.sort_unstable_by(|&one, &other| canonical_order(one, other, view, kinds));

        let mut words = [0; 5];
        let mut written = 0;
        for column in columns {
            let cards = column.face_up().iter().map(|&card| kinds.of(card));
            for symbol in cards.chain([Kind::EMPTY_COLUMN]) {
                let shift = written % SYMBOLS_PER_WORD * Kind::BITS;
                words[written / SYMBOLS_PER_WORD] |= u64::from(symbol.number()) << shift;
                written += 1;
            }
        }
        for word in &mut words {
            *word = *word << SPARE_BITS | (hidden % (1 << SPARE_BITS));
            hidden >>= SPARE_BITS;
        }
        debug_assert_eq!(hidden, 0, "a key has room for twelve face-down cards");
        Self(words)
    }
}

/// Columns with a hidden card under them, or one to come, are first and keep their order. The
/// others are sorted by their cards.
fn canonical_order(one: Column<'_>, other: Column<'_>, view: &View, kinds: &Kinds) -> Ordering {
    let fixed_place = |column: Column<'_>| {
        let index = column.id().index();
        if column.face_down() > 0 || index < view.reserve_len() { index } else { COLUMNS }
    };
    let kind = |card: &_| kinds.of(*card);
    let by_cards = || one.face_up().iter().map(kind).cmp(other.face_up().iter().map(kind));
    fixed_place(one).cmp(&fixed_place(other)).then_with(by_cards)
}

impl seen::Key for Key {
    fn hash(self) -> u32 {
        seen::hash_words(self.0)
    }
}
