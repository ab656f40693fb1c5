//! Finds the *slot* of each card of a row: its place in the grid, counted from the left.

mod alignment;
mod delimiters;

use alloc::vec::Vec;

use self::delimiters::Delimiters;
use super::line::Strip;
use super::sheet::Sheet;
use crate::draft::cell::Cell;
use crate::{Kind, Parsed};

/// The cards of a row, each with its slot.
type Row<'a> = Vec<(usize, Cell<'a>)>;

pub(super) struct Ruler<'s, 'a> {
    sheet: &'s Sheet<'a>,
    slots: usize,
    /// `None` where only spaces part the cells.
    delimiters: Option<Delimiters<'a>>,
}

impl<'s, 'a> Ruler<'s, 'a> {
    pub(super) fn new(sheet: &'s Sheet<'a>, slots: usize) -> Self {
        Self { sheet, slots, delimiters: Delimiters::find(sheet, slots) }
    }

    /// How many cells a line has, with the empty ones that delimiters show.
    pub(super) fn cells_in(&self, strip: &Strip<'a>) -> usize {
        self.delimiters.as_ref().map_or(strip.pile.cells.len(), |found| found.fields_in(strip))
    }

    pub(super) fn place(&self, strip: &Strip<'a>, above: Option<&Row<'a>>) -> Parsed<'a, Row<'a>> {
        let (text, cells) = (self.sheet.text, &strip.pile.cells);
        if let Some(extra) = cells.get(self.slots) {
            return Err(Kind::Misaligned.at(extra.text));
        }
        let cards: Vec<_> = strip.pile.cards().collect();
        let slots = if cards.is_empty() || cells.len() == self.slots {
            Some((0..cells.len()).filter(|&slot| cells[slot].is_card()).collect())
        } else if let Some(delimiters) = &self.delimiters {
            cards.iter().map(|&card| delimiters.slot(card)).collect()
        } else if let Some(above) = above {
            alignment::under_cards(text, &cards, above)
        } else {
            let header = self.sheet.header.as_ref();
            let by_header = header.and_then(|header| alignment::under_header(text, &cards, header));
            by_header.or_else(|| alignment::evenly_spaced(text, &cards, self.slots))
        };
        let slots: Vec<usize> = slots.ok_or(Kind::Misaligned.at(strip.pile.text))?;
        Ok(slots.into_iter().zip(cards).collect())
    }
}
