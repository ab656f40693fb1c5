//! Finds a reserve that has no label.

use scorpion_core::Rules;

use super::direction::stated_direction;
use super::grid;
use super::sheet::Sheet;
use crate::draft::Pile;
use crate::draft::cell::Cell;
use crate::fields;

/// The sheet with its last or its first line as the reserve, if it has none and that is certain.
pub(super) fn find<'a>(sheet: &Sheet<'a>, rules: Rules) -> Option<Sheet<'a>> {
    let mut names = sheet.header.iter().flat_map(|header| &header.names);
    if rules.no_reserve() || sheet.reserve.is_some() || names.any(|(_, column)| column.is_none()) {
        return None;
    }
    let taking = |place: usize| {
        let mut rest = sheet.clone();
        let strip = rest.strips.remove(place);
        let is_whole = strip.pile.cards().count() == rules.reserve_columns().len();
        rest.reserve = Some(strip.pile);
        (is_whole && strip.label.is_none()).then_some(rest)
    };
    let is_face_down = |place: usize| sheet.strips[place].pile.cards().all(Cell::is_face_down);
    let last = sheet.strips.len().checked_sub(1)?;
    // No column and no last row is all face down.
    if is_face_down(last) {
        return taking(last);
    }
    if last != fields::columns().count() || is_grid_after_deal(sheet, rules) {
        return None;
    }
    match (taking(0), taking(last)) {
        (Some(first), Some(_)) => is_face_down(0).then_some(first),
        (first, last) => first.or(last),
    }
}

/// Whether the lines are rows, the last of which may be a reserve that has been dealt.
fn is_grid_after_deal(sheet: &Sheet<'_>, rules: Rules) -> bool {
    let dealt = Sheet { reserve: Some(Pile::empty(sheet.whole)), ..sheet.clone() };
    grid::read(&dealt, rules)
        .is_ok_and(|reading| reading.has_face_down() || stated_direction(sheet).is_some())
}
