//! Places cards by the delimiters before them, as in `KD,,,5C`. A word that has three delimiters
//! before it in its line is in *field* 3.

use alloc::vec::Vec;

use crate::board_reader::line::Strip;
use crate::board_reader::sheet::Sheet;
use crate::draft::cell::Cell;
use crate::scan::{self, is_bar};

pub(super) struct Delimiters<'a> {
    text: &'a str,
    letter: char,
    /// The field of each slot. Empty if nothing tells.
    fields: Vec<usize>,
}

impl<'a> Delimiters<'a> {
    /// Finds a delimiter that stands between all neighbouring cells.
    pub(super) fn find(sheet: &Sheet<'a>, slots: usize) -> Option<Self> {
        let parts_all_cells = |&letter: &char| {
            let mut pairs = sheet.strips.iter().flat_map(|strip| strip.pile.cells.windows(2));
            pairs.all(|pair| scan::between(sheet.text, pair[0].text, pair[1].text).contains(letter))
        };
        let letter = ['|', '│', ';', ',', '\t'].into_iter().find(parts_all_cells)?;
        let mut delimiters = Self { text: sheet.text, letter, fields: Vec::new() };
        delimiters.fields = delimiters.fields_of_slots(sheet, slots).unwrap_or_default();
        Some(delimiters)
    }

    pub(super) fn slot(&self, card: Cell<'a>) -> Option<usize> {
        self.fields.iter().position(|&field| field == self.field(card.text))
    }

    pub(super) fn fields_in(&self, strip: &Strip<'a>) -> usize {
        let after = scan::between(self.text, strip.line, scan::end(self.text));
        let line_end = scan::until(after, |letter| matches!(letter, '\n' | '\r')).1;
        self.field(line_end) + 1
    }

    /// The fields of a full first row, or else of the header, or else counted from the margin.
    fn fields_of_slots(&self, sheet: &Sheet<'a>, slots: usize) -> Option<Vec<usize>> {
        let first_row = sheet.strips.first()?;
        let of_cells: Vec<_> =
            first_row.pile.cells.iter().map(|cell| self.field(cell.text)).collect();
        if of_cells.len() == slots {
            return Some(of_cells);
        }
        if let Some(header) = &sheet.header {
            let of_names: Vec<_> = header.names.iter().map(|&(name, _)| self.field(name)).collect();
            if of_names.is_sorted_by(|left, right| left < right) {
                return Some(of_names);
            }
        }
        let (left, right) = (*of_cells.first()?, *of_cells.last()?);
        let start = match first_row.label {
            _ if right - left == slots - 1 => left,
            None if first_row.line.starts_with(is_bar) => 1,
            // With more fields than slots, the empty ones to leave out could be at either end.
            None if left == 0 || self.fields_in(first_row) <= slots => 0,
            _ => return None,
        };
        Some((start..start + slots).collect())
    }

    fn field(&self, word: &str) -> usize {
        scan::line_before(self.text, word).matches(self.letter).count()
    }
}
