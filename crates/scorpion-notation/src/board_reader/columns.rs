//! Reads the lines of a sheet as columns.

use alloc::vec::Vec;

use scorpion_core::Rules;

use super::sheet::Sheet;
use crate::draft::{Pile, Reading};
use crate::fields::{self, store};
use crate::{Kind, Notice, Parsed, scan};

pub(super) fn read<'a>(sheet: &Sheet<'a>, rules: Rules) -> Parsed<'a, Reading> {
    let is_from_zero = sheet.labels().any(|label| label.number == 0);
    Ok(sheet.check(piles(sheet)?, None, rules)?.noting(Notice::ColumnsFromZero, is_from_zero))
}

fn piles<'a>(sheet: &Sheet<'a>) -> Parsed<'a, Vec<Pile<'a>>> {
    if sheet.labels().next().is_none() && !sheet.strips.is_empty() {
        return Ok(unlabelled_piles(sheet));
    }
    let first_number = usize::from(sheet.labels().all(|label| label.number > 0));
    let mut columns: Vec<_> = fields::columns().map(|_| None).collect();
    for strip in &sheet.strips {
        let label = strip.label.ok_or(Kind::MissingKey.at(strip.line))?;
        let mut pile = strip.pile.clone();
        // The dash of `1 - KD 4H` belongs to the label.
        if pile.cells.first().is_some_and(|cell| cell.text.chars().all(scan::is_dash)) {
            pile.cells.remove(0);
        }
        let place = columns.get_mut(label.number - first_number);
        store(place.ok_or(Kind::UnknownKey.at(label.text))?, pile, label.text)?;
    }
    let missing = |id| Kind::MissingColumn(id).at(scan::end(sheet.whole));
    fields::columns().zip(columns).map(|(id, pile)| pile.ok_or(missing(id))).collect()
}

/// Blank lines are empty columns, if that makes the number of columns right.
fn unlabelled_piles<'a>(sheet: &Sheet<'a>) -> Vec<Pile<'a>> {
    let expected = fields::columns().count();
    let mut columns = Vec::new();
    let mut previous = None;
    for strip in &sheet.strips {
        let between = previous.map_or("", |line| scan::between(sheet.text, line, strip.line));
        if between.chars().all(scan::is_cell_break) {
            let blank_lines = scan::count_line_ends(between).saturating_sub(1);
            columns.extend((0..blank_lines.min(expected)).map(|_| Pile::empty(strip.line)));
        }
        columns.push(strip.pile.clone());
        previous = Some(strip.line);
    }
    if columns.len() == expected {
        columns
    } else {
        sheet.strips.iter().map(|strip| strip.pile.clone()).collect()
    }
}
