//! How many cards are dealt face down, and where.

use core::fmt;
use core::str::FromStr;

use super::ParseRulesError;
use crate::text::pad;
use crate::{COLUMNS, ColumnId, MOST_FACE_DOWN};

/// A column is dealt seven cards, and its last is face up.
const DEEPEST: usize = 6;

/// How many cards each column is dealt face down. Its text has a digit for each: `3333000`.
///
/// The covered columns have one depth, from 1 to 6, and at most twelve cards are face down.
///
/// ```
/// use scorpion_core::{Position, Rules};
///
/// let rules = Rules::SCORPION.with_face_down("4440000".parse()?);
/// assert_eq!(rules.to_string(), "scorpion+down-4440000");
/// assert!(Position::deal(3, rules).to_string().starts_with("KD4HJHAD:3H4D5C/"));
/// assert_eq!(rules.with_face_down("3330000".parse()?), Rules::SCORPION_II);
/// # Ok::<(), scorpion_core::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FaceDownPattern {
    /// A bit for each column that has face-down cards, with the leftmost lowest.
    covered: u8,
    /// 0 if none has.
    depth: u8,
}

impl FaceDownPattern {
    /// So many face-down cards in each of the first columns.
    pub(super) const fn leftmost(columns: u8, depth: u8) -> Self {
        Self { covered: (1 << columns) - 1, depth }
    }

    /// The pattern with these numbers of face-down cards, from the left.
    ///
    /// # Errors
    ///
    /// [`ParseRulesError::BadFaceDownPattern`], unless there is a count for each column and they
    /// are within the limits above.
    pub fn from_counts(counts: &[usize]) -> Result<Self, ParseRulesError> {
        let depth = counts.iter().copied().max().unwrap_or(0);
        let is_valid = counts.len() == COLUMNS
            && depth <= DEEPEST
            && counts.iter().all(|&count| count == 0 || count == depth)
            && counts.iter().sum::<usize>() <= MOST_FACE_DOWN;
        if !is_valid {
            return Err(ParseRulesError::BadFaceDownPattern);
        }
        let covered = counts.iter().rfold(0, |bits, &count| bits << 1 | u8::from(count > 0));
        Ok(Self { covered, depth: depth as u8 })
    }

    /// How many face-down cards a column is dealt.
    #[inline]
    pub const fn count(self, column: ColumnId) -> usize {
        if self.covered >> column.index() & 1 == 1 { self.depth as usize } else { 0 }
    }

    /// How many face-down cards the columns to the left of this one are dealt.
    #[inline]
    pub(crate) const fn count_before(self, column: ColumnId) -> usize {
        let to_the_left = self.covered & ((1 << column.index()) - 1);
        to_the_left.count_ones() as usize * self.depth as usize
    }
}

impl fmt::Display for FaceDownPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = ColumnId::all().fold(0, |digits, column| 10 * digits + self.count(column));
        pad(f, format_args!("{digits:0COLUMNS$}"))
    }
}

impl fmt::Debug for FaceDownPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FaceDownPattern({self})")
    }
}

impl FromStr for FaceDownPattern {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let digits: [u8; COLUMNS] =
            text.as_bytes().try_into().map_err(|_| ParseRulesError::BadFaceDownPattern)?;
        // Any other character counts as too deep.
        Self::from_counts(&digits.map(|digit| digit.wrapping_sub(b'0').into()))
    }
}
