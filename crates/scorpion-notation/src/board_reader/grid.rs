//! Reads the lines of a sheet as rows.

use alloc::vec::Vec;

use scorpion_core::{ColumnId, Rules};

use super::ruler::Ruler;
use super::sheet::Sheet;
use crate::draft::{Pile, Reading};
use crate::{Kind, Notice, Parsed, fields};

struct Grid<'a> {
    columns: Vec<Pile<'a>>,
    /// The reserve, if the header gives it a place beside the columns.
    reserve: Option<Pile<'a>>,
    /// Whether some row has an empty cell before a card, as no column could.
    has_gaps: bool,
    /// Whether some row stops early, with nothing to stand for its last cells.
    has_short_rows: bool,
}

pub(super) fn read<'a>(sheet: &Sheet<'a>, rules: Rules) -> Parsed<'a, Reading> {
    let grid = arrange(sheet)?;
    let reading = sheet.check(grid.columns, grid.reserve, rules)?;
    // This is also how a grid looks whose empty cells were lost in copying.
    Ok(reading.noting(Notice::ShortRows, grid.has_short_rows && !grid.has_gaps))
}

pub(super) fn has_gaps(sheet: &Sheet<'_>) -> bool {
    arrange(sheet).is_ok_and(|grid| grid.has_gaps)
}

fn arrange<'a>(sheet: &Sheet<'a>) -> Parsed<'a, Grid<'a>> {
    check_labels(sheet)?;
    let slots: Vec<Option<ColumnId>> = match &sheet.header {
        Some(header) => header.names.iter().map(|&(_, pile)| pile).collect(),
        None => fields::columns().map(Some).collect(),
    };
    let ruler = Ruler::new(sheet, slots.len());
    let mut columns: Vec<_> = fields::columns().map(|_| Pile::empty(sheet.whole)).collect();
    let mut reserve = Pile::empty(sheet.whole);
    let mut has_gaps = false;
    let mut above = None;
    for (depth, strip) in sheet.strips.iter().enumerate() {
        let row = ruler.place(strip, above.as_ref())?;
        for (place, &(slot, cell)) in row.iter().enumerate() {
            let pile = slots[slot].map_or(&mut reserve, |id| &mut columns[id.index()]);
            if pile.cells.len() != depth {
                return Err(Kind::Gap.at(cell.text));
            }
            pile.cells.push(cell);
            pile.text = pile.cells[0].text;
            has_gaps |= slot != place;
        }
        above = Some(row);
    }
    let has_short_rows = sheet.strips.iter().any(|strip| ruler.cells_in(strip) < slots.len());
    let reserve = slots.contains(&None).then_some(reserve);
    Ok(Grid { columns, reserve, has_gaps, has_short_rows })
}

/// Rows that have numbers must be in their order.
fn check_labels<'a>(sheet: &Sheet<'a>) -> Parsed<'a, ()> {
    let Some(first) = sheet.labels().next() else { return Ok(()) };
    for (depth, strip) in sheet.strips.iter().enumerate() {
        let label = strip.label.ok_or(Kind::MissingKey.at(strip.line))?;
        if label.number.checked_sub(depth) != Some(first.number) {
            return Err(Kind::UnknownKey.at(label.text));
        }
    }
    Ok(())
}
