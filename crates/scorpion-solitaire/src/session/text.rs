//! Saving and opening.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use scorpion_core::Rules;
use scorpion_notation::{Document, Notice, ParseError};

use super::Session;
use crate::table::either;

/// # Opening
impl Session {
    /// Opens a saved game, a deal id, a position or a board, and tells what had to be assumed. A
    /// frontend that takes text from people should show them that. `rules` are for a text that
    /// names none.
    ///
    /// # Errors
    ///
    /// If the text has a fault, or names other rules.
    pub fn open(
        text: &str,
        rules: impl Into<Option<Rules>>,
    ) -> Result<(Self, Vec<Notice>), ParseError> {
        Document::parse_with_notices(text, rules).map(|(game, notices)| (game.into(), notices))
    }
}

/// As [`Session::open`], without the notices.
impl FromStr for Session {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse::<Document>().map(Self::from)
    }
}

/// The record that saves it. It gives the hidden cards away, so it is not for the player's eyes.
impl fmt::Display for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(&self.table, record => record.fmt(f))
    }
}

/// The text of its record.
#[cfg(feature = "serde")]
impl serde::Serialize for Session {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Session {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
