//! The place in brackets that tells a card from its twins.

use core::fmt;

use scorpion_core::{Card, ColumnId, Location, Place, View};

use crate::scan::{self, is_separator, strip_keyword, trim, trim_start};
use crate::{Kind, Parsed, fields};

/// A [`Place`] that a face-up card can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub(super) column: ColumnId,
    row: Option<u8>,
}

impl Spot {
    pub(super) fn holds(self, card: Card, view: &View) -> bool {
        matches!(view.locate(card), Location::FaceUp { column, row }
            if column == self.column && self.row.is_none_or(|wanted| usize::from(wanted) == row + 1))
    }

    /// Reads the place that `text` may start with, and returns the rest.
    pub(super) fn read(text: &str) -> Parsed<'_, (Option<Self>, &str)> {
        let start = trim_start(text);
        // A bracket with a move in it is a variation, which the list's reader names.
        let is_move = |inside: &str| {
            inside.starts_with(|it: char| it.is_ascii_digit()) && inside.contains(['.', '-'])
                || Card::parse_prefix(inside).is_ok()
                || strip_keyword(inside, "deal").is_some()
        };
        let inside = start.strip_prefix('(').filter(|it| !is_move(scan::until(it, is_separator).0));
        let Some(inside) = inside else { return Ok((None, text)) };
        let (inside, rest) = inside.split_once(')').ok_or(Kind::Place.at(start))?;
        let spot = Self::of(inside).ok_or(Kind::Place.at(scan::consumed(start, rest)))?;
        Ok((Some(spot), rest))
    }

    fn of(text: &str) -> Option<Self> {
        const LONGEST_COLUMN: u8 = 52;

        let after_keyword = trim_start(strip_keyword(trim(text), "column")?);
        let (column, rest) = scan::until(after_keyword, is_separator);
        let column = fields::column(column)?;
        if rest.is_empty() {
            return Some(Self { column, row: None });
        }
        let digits = trim_start(strip_keyword(rest.trim_start_matches(is_separator), "row")?);
        let row = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        (1..=LONGEST_COLUMN).contains(&row).then_some(Self { column, row: Some(row) })
    }
}

/// The place in its brackets, with the space before them.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = self.column;
        let with_row = |row: u8| Place::Row { column, row: row.into() };
        write!(f, " ({})", self.row.map_or(Place::Column(column), with_row))
    }
}
