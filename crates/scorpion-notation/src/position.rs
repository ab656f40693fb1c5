//! Reads the one-line form of positions and views. Their `Display` writes it.

use alloc::vec::Vec;

use scorpion_core::LayoutError;

use crate::draft::cell::starts_with_card;
use crate::draft::{Draft, Pile, Reading};
use crate::rule_source::RuleSource;
use crate::scan::{self, is_cell_break, is_space, strip_keyword, trim, trim_start};
use crate::{Kind, Notice, Parsed, fields};

pub(crate) fn read<'a>(line: &'a str, rules: RuleSource<'_, 'a>) -> Parsed<'a, Reading> {
    let (found, expected) = (line.split('/').count(), fields::columns().count());
    let (earlier, last) = line
        .rsplit_once('/')
        .filter(|_| found == expected)
        .ok_or(Kind::Layout(LayoutError::ColumnCount { found, expected }).at(line))?;

    let (last_column, rest) = joined_word(last, ':');
    let columns = earlier.split('/').map(trim).chain([last_column]);
    let columns = columns.map(read_pile).collect::<Parsed<'_, Vec<_>>>()?;

    let (reserve, mut rest) = read_reserve(trim_start(rest), rules)?;

    let mut named_rules = None;
    if !rest.is_empty() && after_cleared(rest).is_none() {
        let (word, after) = joined_word(rest, '+');
        (named_rules, rest) = (Some(word), after);
    }
    let source = rules.with(named_rules)?;
    let rules = source.settle()?;
    let cleared = after_cleared(rest);
    if cleared.is_none() && !rest.is_empty() {
        return Err(Kind::TrailingText.at(trim(rest)));
    }
    let reading = Draft { whole: line, columns, reserve, cleared }.check(rules)?;
    Ok(reading.noting(Notice::TitleDropped, source.has_only_title()))
}

/// A blank is refused: between slashes, it may be an oversight.
fn read_pile(text: &str) -> Parsed<'_, Pile<'_>> {
    if text.chars().all(is_cell_break) { Err(Kind::Blank.at(text)) } else { Pile::read(text) }
}

/// The reserve, and what follows it. Only rules without a reserve let it be left out.
fn read_reserve<'a>(text: &'a str, rules: RuleSource<'_, 'a>) -> Parsed<'a, (Pile<'a>, &'a str)> {
    let (words, rest) = reserve_words(text);
    let rules = if words.is_empty() {
        rules.settle().unwrap_or_default()
    } else if let Ok(named) = words.parse() {
        named
    } else {
        return Ok((read_pile(words)?, rest));
    };
    if rules.no_reserve() {
        Ok((Pile::empty(words), text))
    } else {
        Err(Kind::MissingReserve.at(words))
    }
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
