//! Reads the arguments that `str::parse` and `?` do not cover.

use scorpion_analysis::Question;
use scorpion_core::{ColumnId, Modifier, Rules};
use scorpion_hint::Effort;

use crate::{Error, ErrorCode};

/// The column with a number, from 1.
///
/// # Errors
///
/// `bad-column`.
pub fn column(number: usize) -> Result<ColumnId, Error> {
    ColumnId::from_number(number).ok_or_else(|| {
        Error::new(ErrorCode::BadColumn, format_args!("there is no column {number}"))
    })
}

/// The effort of a level, or the default.
pub fn effort(level: Option<u16>) -> Effort {
    level.map_or(Effort::DEFAULT, Effort::new)
}

/// The question `winnable`, `grades`, `hints` or `forgiven-hints`. Only hints use the effort.
///
/// # Errors
///
/// `bad-argument`, for another name.
pub fn question(name: &str, level: Option<u16>) -> Result<Question, Error> {
    match name {
        "winnable" => Ok(Question::Winnable),
        "grades" => Ok(Question::Grades),
        "hints" => Ok(Question::Hints(effort(level))),
        "forgiven-hints" => Ok(Question::ForgivenHints(effort(level))),
        _ => {
            let message = "a survey asks `winnable`, `grades`, `hints` or `forgiven-hints`";
            Err(Error::new(ErrorCode::BadArgument, message))
        }
    }
}

/// A game with all of some modifiers.
///
/// # Errors
///
/// `bad-rules`, if one of them would replace another.
pub fn rules_with(
    game: Rules,
    modifiers: impl Iterator<Item = Modifier> + Clone,
) -> Result<Rules, Error> {
    let rules = modifiers.clone().fold(game, Rules::with);
    match modifiers.into_iter().find(|&modifier| rules.with(modifier) != rules) {
        Some(lost) => {
            let message = format_args!("`+{lost}` cannot be added to `{rules}`");
            Err(Error::new(ErrorCode::BadRules, message))
        }
        None => Ok(rules),
    }
}
