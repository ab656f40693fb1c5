//! Reads 52 cards in the order that they are dealt.

use alloc::vec::Vec;

use scorpion_core::{Card, CardSet, Deck, LayoutError, Rules};

use super::sheet::Sheet;
use crate::draft::cell::{Cell, Content};
use crate::draft::{Pile, Reading};
use crate::{Kind, Notice, Parsed, fields};

/// Whether the cards run on as one list, and have the shape of no board and no grid.
pub(super) fn is_deck(sheet: &Sheet<'_>) -> bool {
    let lengths: Vec<_> = sheet.strips.iter().map(|strip| strip.pile.cells.len()).collect();
    let Some((last, wrapped)) = lengths.split_last() else { return false };
    let columns = fields::columns().count();
    let is_wrapped = wrapped.iter().all(|length| *length == lengths[0] && length >= last)
        && lengths[0] != columns
        && !(columns..=columns + 1).contains(&lengths.len());
    let is_bare = sheet.header.is_none() && sheet.labels().next().is_none();
    let is_alone = sheet.reserve.is_none() && sheet.cleared.is_none();
    is_bare && is_alone && (lengths.len() <= 2 || is_wrapped)
}

pub(super) fn read<'a>(sheet: &Sheet<'a>, rules: Rules) -> Parsed<'a, Reading> {
    let cards: Vec<_> = sheet.strips.iter().flat_map(|strip| strip.pile.cards()).collect();
    if cards.len() != CardSet::ALL.len() {
        return Err(wrong_size(&cards).at(sheet.whole).under(rules));
    }
    let (dealt, reserve) = cards.split_at(cards.len() - rules.reserve_columns().len());
    let width = fields::columns().count();
    let places = (0..).flat_map(|depth| fields::columns().map(move |id| (id, depth)));
    let is_marked = mark(dealt, rules);

    let mut columns: Vec<_> = dealt[..width].iter().map(|cell| Pile::empty(cell.text)).collect();
    for (mut cell, (id, depth)) in dealt.iter().copied().zip(places) {
        let is_dealt_down = depth < rules.face_down_dealt(id);
        // Marks in other places show that the cards are in another order, such as by column.
        if is_marked.is_some_and(|is_marked| is_marked(cell) != is_dealt_down) {
            return Err(Kind::DeckOrder.at(cell.text));
        }
        if let Some(card) = cell.card() {
            cell.content =
                if is_dealt_down { Content::FaceDown(card) } else { Content::Unmarked(card) };
        }
        columns[id.index()].cells.push(cell);
    }
    let reserve = Pile { text: sheet.whole, cells: reserve.to_vec() };
    let reading = sheet.check(columns, Some(reserve), rules)?;
    Ok(reading.noting(Notice::DeckDealtByRows, is_marked.is_none()))
}

/// What marks the face-down cards, if anything does.
fn mark<'a>(dealt: &[Cell<'a>], rules: Rules) -> Option<fn(Cell<'a>) -> bool> {
    let count = |test: fn(Cell<'a>) -> bool| dealt.iter().filter(|&&cell| test(cell)).count();
    let face_down = fields::face_down_total(rules);
    // Brackets around all the cards are those of a list.
    if (1..dealt.len()).contains(&count(Cell::is_face_down)) {
        Some(Cell::is_face_down)
    } else if face_down > 0 && count(Cell::is_lower_case) == face_down {
        Some(Cell::is_lower_case)
    } else {
        None
    }
}

/// Names the cards of a deck that is nearly right, and else counts them.
fn wrong_size(cells: &[Cell<'_>]) -> Kind {
    const MOST_TO_NAME: usize = 7;

    let cards: Option<Vec<Card>> = cells.iter().map(|cell| cell.card()).collect();
    match cards.and_then(|cards| Deck::try_from(&cards[..]).err()) {
        Some(error) if (error.doubled() | error.missing()).len() <= MOST_TO_NAME => {
            let (doubled, missing) = (error.doubled(), error.missing());
            Kind::Layout(LayoutError::WrongCards { doubled, missing })
        }
        _ => Kind::DeckSize { found: cells.len() },
    }
}
