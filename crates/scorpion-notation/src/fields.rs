//! The `key: value` lines of boards and records, and the values that both have.

use scorpion_core::{ColumnId, DealId, Rules};

use crate::ParseErrorKind as Kind;
use crate::error::Parsed;
use crate::scan::trim;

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

    /// Puts the field in the place for its key, which must still be free.
    pub(crate) fn store(self, place: &mut Option<Self>) -> Parsed<'a, ()> {
        place.replace(self).map_or(Ok(()), |_| Err(Kind::RepeatedKey.at(self.key)))
    }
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

/// The rule set in `text`, which must agree with the one already `known`, or else that one.
pub(crate) fn rules(text: Option<&str>, known: Option<Rules>) -> Parsed<'_, Option<Rules>> {
    let Some(text) = text else { return Ok(known) };
    let found = text.parse().map_err(|cause| Kind::Rules(cause).at(text))?;
    match known {
        Some(expected) if expected != found => {
            Err(Kind::RulesConflict { found, expected }.at(text))
        }
        _ => Ok(Some(found)),
    }
}
