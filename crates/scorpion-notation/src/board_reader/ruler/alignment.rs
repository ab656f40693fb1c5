//! Places cards by where they stand in their lines, as the eye does.

use alloc::vec::Vec;
use core::ops::Range;

use crate::board_reader::line::Header;
use crate::draft::cell::{Cell, is_bracket};
use crate::scan::{self, BYTE_ORDER_MARK, is_variation_selector};

/// Cells may line up by either end, with or without their brackets.
const EDGES: [fn(&str, Cell<'_>) -> usize; 4] = [
    |text, cell| span_with_brackets(text, cell).start,
    |text, cell| span(text, cell.text).start,
    |text, cell| span_with_brackets(text, cell).end,
    |text, cell| span(text, cell.text).end,
];

/// The slots of cards that all line up by the same edge with cards of the row above.
pub(super) fn under_cards(
    text: &str,
    cards: &[Cell<'_>],
    above: &[(usize, Cell<'_>)],
) -> Option<Vec<usize>> {
    // As many cards as above can stand only in the same columns.
    if cards.len() == above.len() {
        return Some(above.iter().map(|&(slot, _)| slot).collect());
    }
    EDGES.into_iter().find_map(|edge| {
        let over = |card| above.iter().find(|&&(_, other)| edge(text, other) == edge(text, card));
        cards.iter().map(|&card| over(card).map(|&(slot, _)| slot)).collect()
    })
}

/// The slots of cards that each stand under a name of the header, and under a different one.
pub(super) fn under_header(
    text: &str,
    cards: &[Cell<'_>],
    header: &Header<'_>,
) -> Option<Vec<usize>> {
    let names: Vec<_> = header.names.iter().map(|&(name, _)| span(text, name)).collect();
    let slot = |card: Range<usize>| {
        let touches =
            |&slot: &usize| names[slot].start <= card.end && card.start <= names[slot].end;
        match (0..names.len()).filter(touches).collect::<Vec<_>>()[..] {
            [only] => Some(only),
            _ => names.iter().position(|name| card.contains(&name.start)),
        }
    };
    let slots: Vec<_> =
        cards.iter().map(|&card| slot(span_with_brackets(text, card))).collect::<Option<_>>()?;
    slots.is_sorted_by(|left, right| left < right).then_some(slots)
}

/// The slots of cards that reach from the first slot to the last, at whole steps.
pub(super) fn evenly_spaced(text: &str, cards: &[Cell<'_>], width: usize) -> Option<Vec<usize>> {
    let (first, last) = (*cards.first()?, *cards.last()?);
    EDGES.into_iter().find_map(|edge| {
        let distance = |card| edge(text, card) - edge(text, first);
        let step = distance(last) / (width - 1);
        if step == 0 || cards.iter().any(|&card| distance(card) % step != 0) {
            return None;
        }
        let slots: Vec<_> = cards.iter().map(|&card| distance(card) / step).collect();
        // Without two neighbours, the step could as well be a wider one.
        let has_neighbours = slots.windows(2).any(|pair| pair[0] + 1 == pair[1]);
        (has_neighbours && slots.last() == Some(&(width - 1))).then_some(slots)
    })
}

/// The characters of its line that a word of `text` takes.
fn span(text: &str, word: &str) -> Range<usize> {
    let is_seen = |&letter: &char| !is_variation_selector(letter) && letter != BYTE_ORDER_MARK;
    let width = |part: &str| part.chars().filter(is_seen).count();
    let start = width(scan::line_before(text, word));
    start..start + width(word)
}

fn span_with_brackets(text: &str, cell: Cell<'_>) -> Range<usize> {
    let opens = scan::consumed(text, cell.text).ends_with(is_bracket);
    let closes = scan::between(text, cell.text, scan::end(text)).starts_with(is_bracket);
    let span = span(text, cell.text);
    span.start - usize::from(opens)..span.end + usize::from(closes)
}
