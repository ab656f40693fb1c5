//! Reads the one-line form of positions and views. Their `Display` writes it.

use scorpion_core::{Layout, LayoutError, Rules};

use crate::error::Parsed;
use crate::scan::{self, is_space, strip_keyword, trim, trim_start};
use crate::table::{Table, starts_with_card};
use crate::{Board, ParseErrorKind as Kind, fields};

pub(crate) fn read(line: &str, rules: Option<Rules>) -> Parsed<'_, Board> {
    let expected = Layout::new(rules.unwrap_or_default()).columns.len();
    let found = line.split('/').count();
    let (earlier, last) = line
        .rsplit_once('/')
        .filter(|_| found == expected)
        .ok_or(Kind::Layout(LayoutError::ColumnCount { found, expected }).at(line))?;

    let mut table = Table::new(line);
    for column in earlier.split('/') {
        table.add_column(trim(column))?;
    }
    let (last_column, rest) = joined_word(last, ':');
    table.add_column(last_column)?;

    let (reserve, mut rest) = reserve_words(trim_start(rest));
    if reserve.is_empty() || reserve.parse::<Rules>().is_ok() {
        return Err(Kind::MissingReserve.at(reserve));
    }
    table.set_reserve(reserve)?;

    let mut named_rules = None;
    if !rest.is_empty() && after_cleared(rest).is_none() {
        let (word, after) = joined_word(rest, '+');
        (named_rules, rest) = (Some(word), after);
    }
    let rules = fields::rules(named_rules, rules)?;
    if let Some(suits) = after_cleared(rest) {
        table.set_cleared(suits)?;
    } else if !rest.is_empty() {
        return Err(Kind::TrailingText.at(trim(rest)));
    }
    table.finish(rules)
}

/// Splits off the first word, and those after it that start with a card.
fn reserve_words(text: &str) -> (&str, &str) {
    let mut rest = scan::until(text, is_space).1;
    while starts_with_card(trim_start(rest)) {
        rest = scan::until(trim_start(rest), is_space).1;
    }
    (scan::consumed(text, rest), rest)
}

/// Splits off the first word, in which spaces may stand around `joiner`.
fn joined_word(text: &str, joiner: char) -> (&str, &str) {
    let text = trim_start(text);
    let mut rest = text;
    loop {
        let (word, after) = scan::until(trim_start(rest), is_space);
        rest = after;
        if !word.ends_with(joiner) && !trim_start(rest).starts_with(joiner) {
            return (scan::consumed(text, rest), rest);
        }
    }
}

fn after_cleared(text: &str) -> Option<&str> {
    trim_start(strip_keyword(trim_start(text), "cleared")?).strip_prefix(':').map(trim)
}
