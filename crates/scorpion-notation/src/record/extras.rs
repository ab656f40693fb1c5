//! The `x-` keys of a record.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::fields::is_extra_key;
use crate::{lines, scan};

pub(super) const SEEN: &str = "x-seen";
pub(super) const SEEN_FROM: &str = "x-seen-from";
/// Marks a followed game in which no `XX` is left to tell so.
pub(super) const OTHER_TABLE: &str = "x-other-table";

/// Keys in lower case with their values, in the order that they were added.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Extras(pub(super) Vec<(String, String)>);

impl Extras {
    pub(super) const NONE: Self = Self(Vec::new());

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.place(key).map(|place| self.0[place].1.as_str())
    }

    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), ExtraError> {
        /// Keeps room for the longest game, so that whatever is played next can still be read back.
        const MOST_BYTES: usize = 384 << 10;

        check_extra(key, value)?;
        if [SEEN, SEEN_FROM, OTHER_TABLE].iter().any(|ours| ours.eq_ignore_ascii_case(key)) {
            return Err(ExtraError::Reserved);
        }
        let others = self.iter().filter(|(other, _)| !other.eq_ignore_ascii_case(key));
        let size = |(key, value): (&str, &str)| key.len() + value.len() + ": \n".len();
        if others.chain([(key, value)]).map(size).sum::<usize>() > MOST_BYTES {
            return Err(ExtraError::TooLarge);
        }
        self.set_unchecked(key, value.into());
        Ok(())
    }

    pub(super) fn set_unchecked(&mut self, key: &str, value: String) {
        match self.place(key) {
            Some(place) => self.0[place].1 = value,
            None => self.0.push((key.to_ascii_lowercase(), value)),
        }
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<String> {
        Some(self.0.remove(self.place(key)?).1)
    }

    fn place(&self, key: &str) -> Option<usize> {
        self.iter().position(|(other, _)| other.eq_ignore_ascii_case(key))
    }

    /// Takes the keys that the text form could hold, however large they are.
    #[cfg(feature = "serde")]
    pub(crate) fn from_pairs(pairs: Vec<(String, String)>) -> Result<Self, ExtraError> {
        let mut keys = alloc::collections::BTreeSet::new();
        for (key, value) in &pairs {
            check_extra(key, value)?;
            if *key != key.to_ascii_lowercase() || !keys.insert(key) {
                return Err(ExtraError::Key);
            }
        }
        Ok(Self(pairs))
    }
}

/// A line for each key.
impl fmt::Display for Extras {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(key, value)| {
            writeln!(f, "{key}:{}{value}", if value.is_empty() { "" } else { " " })
        })
    }
}

fn check_extra(key: &str, value: &str) -> Result<(), ExtraError> {
    let survives = |text: &str, line: &str| {
        scan::trim(text) == text
            && !text.contains(['\n', '\r', '\0'])
            && lines::without_comment(line) == line
    };
    if !is_extra_key(key) || key.contains(':') || !survives(key, &alloc::format!("{key}:")) {
        Err(ExtraError::Key)
    } else if !survives(value, &alloc::format!("x-: {value}")) {
        Err(ExtraError::Value)
    } else {
        Ok(())
    }
}

/// Why an `x-` key and its value cannot be stored in a [`Record`](crate::Record).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ExtraError {
    /// The key is not a frontend's.
    #[error(
        "a frontend's key starts with `x-`, is there once, and has no colon, line break or comment"
    )]
    Key,
    /// The value would change when it is read back.
    #[error("a value is one line, with no space at either end and no `#` that stands alone")]
    Value,
    /// The keys would leave no room for the longest game.
    #[error("the `x-` keys of a record take at most 384 KiB")]
    TooLarge,
    /// The game itself writes the key.
    #[error("`{SEEN}`, `{SEEN_FROM}` and `{OTHER_TABLE}` are written by the game itself")]
    Reserved,
}
