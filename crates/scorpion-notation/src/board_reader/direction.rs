//! Tells whether the lines of a sheet are its columns or its rows, by reading it both ways.

use alloc::vec::Vec;

use scorpion_core::{LayoutError, Rules};

use super::line::{Direction, Header};
use super::sheet::Sheet;
use super::{columns, grid};
use crate::draft::cell::Cell;
use crate::draft::{Pile, Reading};
use crate::fields::{self, Field};
use crate::{Kind, Notice, Parsed, scan};

/// How well the lines of a sheet make a board, when they are read in one direction.
#[derive(Clone, Copy)]
enum Fit {
    Invalid,
    /// Invalid, but perhaps only because empty columns or empty cells were left out.
    Incomplete,
    /// Valid, with no face-down card to confirm it.
    Valid,
    /// Valid, with face-down cards where the rules deal them.
    Confirmed,
}

/// The first clue that tells the two directions apart decides.
pub(super) fn read<'a>(sheet: &Sheet<'a>, rules: Rules) -> Parsed<'a, Reading> {
    let (columns, rows) = (columns::read(sheet, rules), grid::read(sheet, rules));
    let is_same_board = matches!((&columns, &rows), (Ok(a), Ok(b)) if a.board == b.board);
    let column_fit = Fit::of(&columns, |_| may_lack_empty_columns(sheet, rules));
    let row_fit = Fit::of(&rows, |fault| fault == Kind::Misaligned && has_shape_of_rows(sheet));

    let direction = named_direction(sheet)
        .or(is_same_board.then_some(Direction::Columns))
        .or_else(|| by_face_down_cards(column_fit, row_fit))
        .or_else(|| stated_direction(sheet))
        .or_else(|| by_shape(column_fit, row_fit, sheet, rules));

    match (direction, columns) {
        (Some(Direction::Rows), _) => Ok(with_notices_of_rows(rows?, sheet)),
        (Some(Direction::Columns), columns) => Ok(with_notices_of_columns(columns?, &rows, sheet)),
        (None, Ok(columns)) if is_known_as_columns(sheet) => {
            let has_face_down = columns.has_face_down();
            Ok(columns
                .noting(Notice::NothingFaceDown, !has_face_down)
                .noting(Notice::LinesAreColumns, has_face_down))
        }
        (None, _) => Err(Kind::RowsOrColumns.at(sheet.whole)),
    }
}

impl Fit {
    fn of(reading: &Parsed<'_, Reading>, is_incomplete: impl FnOnce(Kind) -> bool) -> Self {
        match reading {
            Ok(reading) if reading.has_face_down() => Self::Confirmed,
            Ok(_) => Self::Valid,
            Err(fault) if is_incomplete(fault.kind) => Self::Incomplete,
            Err(_) => Self::Invalid,
        }
    }
}

/// The direction that face-down cards confirm, if they could not confirm the other one too.
fn by_face_down_cards(columns: Fit, rows: Fit) -> Option<Direction> {
    match (columns, rows) {
        (Fit::Confirmed, Fit::Valid | Fit::Invalid) => Some(Direction::Columns),
        (Fit::Valid | Fit::Invalid, Fit::Confirmed) => Some(Direction::Rows),
        _ => None,
    }
}

/// The direction that is left, if the other one is invalid.
fn by_shape(columns: Fit, rows: Fit, sheet: &Sheet<'_>, rules: Rules) -> Option<Direction> {
    match (columns, rows) {
        (Fit::Invalid, Fit::Invalid) => Some(likelier_direction(sheet, rules)),
        (_, Fit::Invalid) => Some(Direction::Columns),
        (Fit::Invalid, _) => Some(Direction::Rows),
        _ => None,
    }
}

fn with_notices_of_rows(rows: Reading, sheet: &Sheet<'_>) -> Reading {
    let is_said = stated_direction(sheet) == Some(Direction::Rows)
        || sheet.header.is_some() && !has_column_keys(sheet);
    let lacks_marks = !rows.has_face_down() && !rows.is_late() && !rows.is_dealt_face_up();
    let is_assumed = rows.has_face_down() && !is_said;
    rows.noting(Notice::NothingFaceDownInGrid, lacks_marks).noting(Notice::LinesAreRows, is_assumed)
}

fn with_notices_of_columns(
    columns: Reading,
    rows: &Parsed<'_, Reading>,
    sheet: &Sheet<'_>,
) -> Reading {
    let is_stated = stated_direction(sheet) == Some(Direction::Columns);
    let rows_give_other_board = rows.as_ref().is_ok_and(|rows| rows.board != columns.board);
    let is_labelled = has_column_keys(sheet) || named_direction(sheet).is_some();
    let needs_no_marks = is_stated
        && (columns.is_late() && !rows_give_other_board
            || columns.is_dealt_face_up() && (is_labelled || !rows_give_other_board));
    let lacks_marks = !columns.has_face_down() && !needs_no_marks;

    let is_said = is_stated || sheet.header.is_none() && is_known_as_columns(sheet);
    // The rows might be valid, had the cards been dealt in another pattern.
    let may_be_rows = rows.as_ref().is_err_and(|fault| {
        matches!(fault.kind, Kind::Layout(LayoutError::TooManyFaceDown { .. }))
    });
    columns
        .noting(Notice::NothingFaceDown, lacks_marks)
        .noting(Notice::LinesAreColumns, may_be_rows && !is_said)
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

/// Whether no line is wider than the table, or than the line above it.
fn has_shape_of_rows(sheet: &Sheet<'_>) -> bool {
    let widths = sheet.strips.iter().map(|strip| strip.pile.cards().count());
    [fields::columns().count()].into_iter().chain(widths).is_sorted_by(|above, row| above >= row)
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
fn likelier_direction(sheet: &Sheet<'_>, rules: Rules) -> Direction {
    let deepest = fields::columns().map(|id| fields::plausible_face_down(id, rules)).max();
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
