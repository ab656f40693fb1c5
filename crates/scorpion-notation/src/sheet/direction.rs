//! Tells whether the lines of a sheet are its columns or its rows, by reading it both ways.

use alloc::vec::Vec;

use scorpion_core::{LayoutError, Rules};

use super::line::{Direction, Header};
use super::{Sheet, columns, grid};
use crate::cell::Cell;
use crate::draft::{Pile, Reading};
use crate::error::Parsed;
use crate::fields::{self, Field};
use crate::{Notice, ParseErrorKind as Kind, scan};

pub(super) fn read<'a>(sheet: &Sheet<'a>, rules: Rules) -> Parsed<'a, Reading> {
    let (columns, rows) = (columns::read(sheet, rules), grid::read(sheet, rules));
    let stated = stated_direction(sheet);
    match named_direction(sheet).or_else(|| choose(sheet, rules, &columns, &rows)) {
        Some(Direction::Rows) => {
            let reading = rows?;
            let is_odd = !reading.has_face_down() && !reading.is_late();
            let is_said = stated == Some(Direction::Rows)
                || sheet.header.is_some() && !has_column_keys(sheet);
            let is_assumed = reading.has_face_down() && !is_said;
            Ok(reading
                .noting(Notice::NothingFaceDownInGrid, is_odd)
                .noting(Notice::LinesAreRows, is_assumed))
        }
        Some(Direction::Columns) => {
            let reading = columns?;
            let is_certain = reading.is_late()
                && stated == Some(Direction::Columns)
                && rows.as_ref().ok().is_none_or(|rows| rows.board == reading.board);
            let is_odd = !reading.has_face_down() && !is_certain;
            let is_said = stated == Some(Direction::Columns)
                || sheet.header.is_none() && is_known_as_columns(sheet);
            let is_assumed = !is_said && has_other_face_down_counts(&rows);
            Ok(reading
                .noting(Notice::NothingFaceDown, is_odd)
                .noting(Notice::LinesAreColumns, is_assumed))
        }
        None => match columns {
            Ok(reading) if is_known_as_columns(sheet) => {
                let notice = if reading.has_face_down() {
                    Notice::LinesAreColumns
                } else {
                    Notice::NothingFaceDown
                };
                Ok(reading.noting(notice, true))
            }
            _ => Err(Kind::RowsOrColumns.at(sheet.whole)),
        },
    }
}

/// The direction to take the reading or the fault of, unless both are as good.
fn choose<'a>(
    sheet: &Sheet<'a>,
    rules: Rules,
    columns: &Parsed<'a, Reading>,
    rows: &Parsed<'a, Reading>,
) -> Option<Direction> {
    let stated = stated_direction(sheet);
    let may_be_columns = columns.is_ok() || may_lack_empty_columns(sheet, rules);
    let may_be_rows = match rows {
        Ok(_) => true,
        Err(fault) => fault.kind == Kind::Misaligned && has_shape_of_rows(sheet),
    };
    // Only face-down cards can overrule bare numbers and empty cells.
    match (columns, rows) {
        (Ok(columns), Ok(rows)) if columns.board == rows.board => Some(Direction::Columns),
        (Ok(columns), Ok(rows)) => match (columns.has_face_down(), rows.has_face_down()) {
            (true, false) => Some(Direction::Columns),
            (false, true) => Some(Direction::Rows),
            _ => stated,
        },
        _ if may_be_columns && may_be_rows => stated,
        (Ok(columns), _) if columns.has_face_down() => Some(Direction::Columns),
        (_, Ok(rows)) if rows.has_face_down() => Some(Direction::Rows),
        _ if stated.is_some() => stated,
        _ if may_be_columns => Some(Direction::Columns),
        _ if may_be_rows => Some(Direction::Rows),
        _ => Some(likelier_direction(sheet)),
    }
}

/// Whether no line is wider than the table, or than the line above it.
fn has_shape_of_rows(sheet: &Sheet<'_>) -> bool {
    let widths = sheet.strips.iter().map(|strip| strip.pile.cards().count());
    [fields::columns().count()].into_iter().chain(widths).is_sorted_by(|above, row| above >= row)
}

/// Whether a reading fails where it might not, had the cards been dealt in another layout.
fn has_other_face_down_counts(reading: &Parsed<'_, Reading>) -> bool {
    let kind = reading.as_ref().err().map(|fault| fault.kind);
    matches!(kind, Some(Kind::Layout(LayoutError::TooManyFaceDown { .. })))
}

/// What `Column 1`, `Row 1` or a header says, which nothing overrules.
fn named_direction(sheet: &Sheet<'_>) -> Option<Direction> {
    // Above numbered lines, `Pile,1,2,3` may as well number the cards of each pile.
    let names_columns =
        |header: &Header<'_>| sheet.labels().next().is_none() || header.column_words > 1;
    let by_header = sheet.header.as_ref().is_some_and(names_columns).then_some(Direction::Rows);
    sheet.labels().find_map(|label| label.direction).or(by_header)
}

/// What the labels, the header or the empty cells say, if they agree.
pub(super) fn stated_direction(sheet: &Sheet<'_>) -> Option<Direction> {
    named_direction(sheet).or_else(|| match (&sheet.header, sheet.labels().next()) {
        (Some(header), _) => (header.column_words > 0).then_some(Direction::Rows),
        (None, Some(_)) => Some(Direction::Columns),
        (None, None) => grid::has_gaps(sheet).then_some(Direction::Rows),
    })
}

/// Whether too few lines would be valid columns, were the empty ones added.
fn may_lack_empty_columns(sheet: &Sheet<'_>, rules: Rules) -> bool {
    let mut columns: Vec<_> = sheet.strips.iter().map(|strip| strip.pile.clone()).collect();
    let expected = fields::columns().count();
    if columns.len() >= expected || stated_direction(sheet) == Some(Direction::Rows) {
        return false;
    }
    columns.resize(expected, Pile::empty(sheet.whole));
    sheet.check(columns, None, rules).is_ok()
}

/// The direction whose fault to report, where neither gives a valid board.
fn likelier_direction(sheet: &Sheet<'_>) -> Direction {
    let deepest = fields::columns().map(|id| Rules::SCORPION.face_down_dealt(id)).max();
    let is_no_column =
        |pile: &Pile<'_>| pile.cards().skip(deepest.unwrap_or(0)).any(Cell::is_face_down);
    let is_too_tall = sheet.strips.len() > fields::columns().count() && has_shape_of_rows(sheet);
    if is_too_tall || sheet.strips.iter().any(|strip| is_no_column(&strip.pile)) {
        Direction::Rows
    } else {
        Direction::Columns
    }
}

/// Whether the sheet has the shape of our own boards, or of those that PySolFC's tools print.
fn is_known_as_columns(sheet: &Sheet<'_>) -> bool {
    has_column_keys(sheet)
        || scan::strip_keyword(sheet.whole, "talon:").is_some() && sheet.whole.contains('<')
}

fn has_column_keys(sheet: &Sheet<'_>) -> bool {
    sheet.strips.iter().all(|strip| Field::parse(strip.line).is_ok_and(Field::is_column))
}
