//! Finds the column that each card of a row stands in.

use alloc::vec::Vec;
use core::ops::Range;

use super::Sheet;
use super::line::Strip;
use crate::ParseErrorKind as Kind;
use crate::cell::{Cell, is_bracket};
use crate::error::Parsed;
use crate::scan::{self, BYTE_ORDER_MARK, is_bar, is_variation_selector};

/// The cards of a row, each with its slot: its place in the grid, counted from the left.
type Row<'a> = Vec<(usize, Cell<'a>)>;

/// Measures where cells stand in their lines.
pub(super) struct Ruler<'s, 'a> {
    sheet: &'s Sheet<'a>,
    slots: usize,
    /// The character between the cells, unless only spaces are.
    delimiter: Option<char>,
    /// How many delimiters stand before each slot, if anything tells.
    fields: Option<Vec<usize>>,
}

impl<'s, 'a> Ruler<'s, 'a> {
    pub(super) fn new(sheet: &'s Sheet<'a>, slots: usize) -> Self {
        let gaps = || {
            let pairs = sheet.strips.iter().flat_map(|strip| strip.pile.cells.windows(2));
            pairs.map(|pair| scan::between(sheet.text, pair[0].text, pair[1].text))
        };
        let parts_all_cells = |&letter: &char| gaps().all(|gap| gap.contains(letter));
        let delimiter = ['|', '│', ';', ',', '\t'].into_iter().find(parts_all_cells);
        let mut ruler = Self { sheet, slots, delimiter, fields: None };
        ruler.fields = ruler.find_fields();
        ruler
    }

    /// The fields of a full row, or else of the header, or else counted from the margin.
    fn find_fields(&self) -> Option<Vec<usize>> {
        let first = self.sheet.strips.first()?;
        let cells = &first.pile.cells;
        let names = self.sheet.header.iter().flat_map(|header| &header.names);
        let from_header = names.map(|&(name, _)| self.field(name)).collect::<Option<Vec<_>>>()?;
        if cells.len() == self.slots {
            return cells.iter().map(|cell| self.field(cell.text)).collect();
        }
        if !from_header.is_empty() && from_header.is_sorted_by(|left, right| left < right) {
            return Some(from_header);
        }
        let (left, right) = (self.field(cells.first()?.text)?, self.field(cells.last()?.text)?);
        let start = match first.label {
            _ if right - left == self.slots - 1 => left,
            None if first.line.starts_with(is_bar) => 1,
            // With more cells than slots, the empty ones to leave out could be at either end.
            None if left == 0 || self.cells_in(first) <= self.slots => 0,
            _ => return None,
        };
        Some((start..start + self.slots).collect())
    }

    /// How many cells a line has, with the empty ones that delimiters show.
    pub(super) fn cells_in(&self, strip: &Strip<'a>) -> usize {
        let text = self.sheet.text;
        let after = scan::between(text, strip.line, scan::end(text));
        let line_end = scan::until(after, |letter| matches!(letter, '\n' | '\r')).1;
        self.field(line_end).map_or(strip.pile.cells.len(), |delimiters| delimiters + 1)
    }

    pub(super) fn place(&self, strip: &Strip<'a>, above: Option<&Row<'a>>) -> Parsed<'a, Row<'a>> {
        let cells = &strip.pile.cells;
        if let Some(extra) = cells.get(self.slots) {
            return Err(Kind::Misaligned.at(extra.text));
        }
        let cards: Vec<_> = strip.pile.cards().collect();
        let slots = match above {
            _ if cards.is_empty() || cells.len() == self.slots => {
                Some((0..cells.len()).filter(|&slot| cells[slot].is_card()).collect())
            }
            _ if self.delimiter.is_some() => self.by_fields(&cards),
            // As many cards as above can stand only in the same columns.
            Some(above) if above.len() == cards.len() => {
                Some(above.iter().map(|&(slot, _)| slot).collect())
            }
            Some(above) => self.under_cards(&cards, above),
            None => self.under_header(&cards).or_else(|| self.evenly_spaced(&cards)),
        };
        let slots: Vec<usize> = slots.ok_or(Kind::Misaligned.at(strip.pile.text))?;
        Ok(slots.into_iter().zip(cards).collect())
    }

    fn by_fields(&self, cards: &[Cell<'a>]) -> Option<Vec<usize>> {
        let fields = self.fields.as_ref()?;
        let slot =
            |cell: &Cell<'_>| fields.iter().position(|&at| Some(at) == self.field(cell.text));
        cards.iter().map(slot).collect()
    }

    /// The slots of cards that all line up in the same way with cards of the row above.
    fn under_cards(&self, cards: &[Cell<'a>], above: &Row<'a>) -> Option<Vec<usize>> {
        Self::edges().into_iter().find_map(|edge| {
            let slot = |&cell: &Cell<'a>| {
                let over = above.iter().find(|&&(_, other)| edge(self, other) == edge(self, cell));
                over.map(|&(slot, _)| slot)
            };
            cards.iter().map(slot).collect()
        })
    }

    /// The slots of cards that each touch a name of the header, and no other card does.
    fn under_header(&self, cards: &[Cell<'a>]) -> Option<Vec<usize>> {
        let names = &self.sheet.header.as_ref()?.names;
        let slot = |&cell: &Cell<'a>| {
            let card = self.extent(cell);
            let touches = |slot: &usize| {
                let name = self.span(names[*slot].0);
                name.start <= card.end && card.start <= name.end
            };
            let mut touching = (0..names.len()).filter(touches);
            let overlaps = |slot: &usize| card.contains(&self.span(names[*slot].0).start);
            touching
                .clone()
                .find(overlaps)
                .or(touching.next().filter(|_| touching.next().is_none()))
        };
        let slots: Vec<_> = cards.iter().map(slot).collect::<Option<_>>()?;
        slots.is_sorted_by(|left, right| left < right).then_some(slots)
    }

    /// The slots of cards that reach from the first to the last, at whole steps.
    fn evenly_spaced(&self, cards: &[Cell<'a>]) -> Option<Vec<usize>> {
        let (first, last) = (*cards.first()?, *cards.last()?);
        Self::edges().into_iter().find_map(|edge| {
            let distance = |cell| edge(self, cell) - edge(self, first);
            let step = distance(last) / (self.slots - 1);
            let slot = |&cell: &Cell<'a>| {
                distance(cell).checked_div(step).filter(|slot| slot * step == distance(cell))
            };
            let slots: Vec<_> = cards.iter().map(slot).collect::<Option<_>>()?;
            // Without two neighbours, the step could as well be a wider one.
            let has_neighbours = slots.windows(2).any(|pair| pair[0] + 1 == pair[1]);
            (has_neighbours && slots.last() == Some(&(self.slots - 1))).then_some(slots)
        })
    }

    /// The ways to line cells up: by either end, with or without their brackets.
    fn edges() -> [fn(&Self, Cell<'a>) -> usize; 4] {
        [
            |ruler, cell| ruler.extent(cell).start,
            |ruler, cell| ruler.span(cell.text).start,
            |ruler, cell| ruler.extent(cell).end,
            |ruler, cell| ruler.span(cell.text).end,
        ]
    }

    /// The characters of its line that a cell takes, with any brackets.
    fn extent(&self, cell: Cell<'a>) -> Range<usize> {
        let text = self.sheet.text;
        let opens = scan::consumed(text, cell.text).ends_with(is_bracket);
        let closes = scan::between(text, cell.text, scan::end(text)).starts_with(is_bracket);
        let span = self.span(cell.text);
        span.start - usize::from(opens)..span.end + usize::from(closes)
    }

    fn span(&self, word: &str) -> Range<usize> {
        let is_seen = |&letter: &char| !is_variation_selector(letter) && letter != BYTE_ORDER_MARK;
        let width = |text: &str| text.chars().filter(is_seen).count();
        let start = width(scan::line_before(self.sheet.text, word));
        start..start + width(word)
    }

    fn field(&self, word: &str) -> Option<usize> {
        Some(scan::line_before(self.sheet.text, word).matches(self.delimiter?).count())
    }
}
