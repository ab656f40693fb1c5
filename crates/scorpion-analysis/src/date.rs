//! The day of a daily deal.

use core::fmt;
use core::str::FromStr;

/// A day of the Gregorian calendar in the years 1 to 9999, written `YYYY-MM-DD`.
///
/// The library has no clock. Players expect the daily deal to change at their own midnight, so
/// make this from the local date.
///
/// ```
/// use scorpion_analysis::{Date, DateError};
///
/// assert_eq!("2028-02-29".parse(), Date::new(2028, 2, 29));
/// assert_eq!(Date::new(2027, 2, 29), Err(DateError::NoSuchDay));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// The date of a year, a month from 1 and a day from 1.
    ///
    /// # Errors
    ///
    /// If the calendar has no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, DateError> {
        if (1..=9999).contains(&year) && (1..=days_in_month(year, month)).contains(&day) {
            Ok(Self { year, month, day })
        } else {
            Err(DateError::NoSuchDay)
        }
    }

    /// The year, from 1 to 9999.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }

    /// The number that is written `YYYYMMDD`.
    pub(crate) fn as_seed(self) -> u32 {
        u32::from(self.year) * 10_000 + u32::from(self.month) * 100 + u32::from(self.day)
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(400) || (year.is_multiple_of(4) && !year.is_multiple_of(100));
    match month {
        1 | 3 | 5 | 7 | 8 | 10 | 12 => 31,
        4 | 6 | 9 | 11 => 30,
        2 if is_leap => 29,
        2 => 28,
        _ => 0,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{:04}-{:02}-{:02}", self.year, self.month, self.day))
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Date({self})")
    }
}

/// Reads what `Display` prints, with or without spaces around it.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let (year, rest) = text.trim().split_once('-').ok_or(DateError::Malformed)?;
        let (month, day) = rest.split_once('-').ok_or(DateError::Malformed)?;
        Self::new(number(year, 4)?, number(month, 2)?, number(day, 2)?)
    }
}

fn number<T: FromStr>(text: &str, digits: usize) -> Result<T, DateError> {
    if text.len() != digits || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DateError::Malformed);
    }
    text.parse().map_err(|_| DateError::Malformed)
}

#[cfg(feature = "serde")]
impl serde::Serialize for Date {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Date {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// Why a text or three numbers are not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// The text does not have the form of a date.
    #[error("a date is written YYYY-MM-DD, as in 2027-01-31")]
    Malformed,
    /// The year, the month or the day is out of range.
    #[error("the calendar has no such day in the years 1 to 9999")]
    NoSuchDay,
}
