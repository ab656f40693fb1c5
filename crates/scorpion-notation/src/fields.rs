//! The `key: value` lines of boards and records, and the values that both have.

use scorpion_core::{ColumnId, DealId, Rules};

use crate::scan::{strip_keyword, trim};
use crate::{Kind, Parsed};

#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub(crate) key: &'a str,
    pub(crate) value: &'a str,
}

impl<'a> Field<'a> {
    pub(crate) fn parse(line: &'a str) -> Parsed<'a, Self> {
        let (key, value) = line.split_once(':').ok_or(Kind::MissingKey.at(line))?;
        Ok(Self { key: trim(key), value: trim(value) })
    }

    pub(crate) fn is(self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Whether the value is a list of moves.
    pub(crate) fn is_list(self) -> bool {
        self.is("moves") || self.is("undone") || self.is_line()
    }

    /// Whether the value is moves that the `scorpion` command has found.
    pub(crate) fn is_line(self) -> bool {
        self.is("winning line") || self.is("finishing")
    }

    pub(crate) fn is_column(self) -> bool {
        column(self.key).is_some()
    }
}

/// Puts a value in the place for its key, which must still be free.
pub(crate) fn store<'a, T>(place: &mut Option<T>, value: T, key: &'a str) -> Parsed<'a, ()> {
    place.replace(value).map_or(Ok(()), |_| Err(Kind::RepeatedKey.at(key)))
}

/// All the columns, from the left.
pub(crate) fn columns() -> impl Iterator<Item = ColumnId> + Clone {
    (0..).map_while(ColumnId::from_index)
}

/// How many cards the rules deal face down, in all the columns.
pub(crate) fn face_down_total(rules: Rules) -> usize {
    columns().map(|id| rules.face_down_dealt(id)).sum()
}

/// How deep a column's face-down cards may well lie, as a writer may have left the rules unnamed.
pub(crate) fn plausible_face_down(id: ColumnId, rules: Rules) -> usize {
    rules.face_down_dealt(id).max(Rules::default().face_down_dealt(id))
}

/// A column by its number or its letter.
pub(crate) fn column(text: &str) -> Option<ColumnId> {
    match text.as_bytes() {
        [digit @ b'1'..=b'9'] => ColumnId::from_index((digit - b'1').into()),
        [letter] if letter.is_ascii_alphabetic() => {
            ColumnId::from_index((letter.to_ascii_uppercase() - b'A').into())
        }
        _ => None,
    }
}

pub(crate) fn deal_id(text: &str) -> Parsed<'_, DealId> {
    text.parse().map_err(|cause| Kind::DealId(cause).at(text))
}

/// Whether a key is a frontend's own.
pub(crate) fn is_extra_key(key: &str) -> bool {
    strip_keyword(key, "x-").is_some()
}
