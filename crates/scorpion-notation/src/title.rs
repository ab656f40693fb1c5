//! Tells a title from the game below it.

use alloc::format;
use alloc::vec::Vec;
use core::iter;

use scorpion_core::{Card, DealId};

use crate::draft::cell;
use crate::lines::record_version;
use crate::rule_source::RuleSource;
use crate::scan::{self, is_space, strip_keyword};
use crate::{Kind, Notice, Parsed, find_moves};

/// How many lines stand above the first line of a record, if there is such a line.
pub(crate) fn above_record_header(lines: &[&str]) -> Option<usize> {
    let header_with = |accept: fn(&str) -> bool| {
        lines.iter().position(|line| record_version(line).is_some_and(accept))
    };
    let numbered_header = header_with(|version| version.starts_with(|c: char| c.is_ascii_digit()));
    numbered_header.or_else(|| header_with(|_| true))
}

/// Whether the first of the lines is a title for the others.
pub(crate) fn is_first(lines: &[&str]) -> bool {
    let [first, next, ..] = lines else { return false };
    // A deal id with junk after it, and not a title above the junk.
    let is_the_game = first.parse::<DealId>().is_ok()
        && !next.contains([':', '/'])
        && cell::count_cards(next) == 0;
    !is_the_game && is_prose(first)
}

/// Whether a line has no key and no card.
pub(crate) fn is_prose(line: &str) -> bool {
    let is_break = |letter: char| {
        is_space(letter) || letter.is_ascii_punctuation() || scan::is_dash(letter) || letter == '→'
    };
    // Between other words, `as` is English and not the Ace of spades.
    let mut words = line.split(" as ").flat_map(|part| part.split(is_break));
    !line.contains(':') && !words.any(is_cards)
}

fn is_cards(word: &str) -> bool {
    let rests = iter::successors(Some(word), |rest| Some(Card::parse_prefix(rest).ok()?.1));
    !word.is_empty() && rests.last() == Some("")
}

/// Whether a line of a title is a deal id or has a move, and so may be meant as part of the game.
pub(crate) fn mentions_game(line: &str) -> bool {
    line.parse::<DealId>().is_ok() || find_moves(line).next().is_some()
}

/// Whether a line labels the columns of a grid from 0 to 6.
pub(crate) fn counts_from_zero(line: &str) -> bool {
    line.chars().filter(char::is_ascii_digit).eq('0'..='6')
}

/// Refuses a title that names PySolFC, or pads the number as it does, above a numbered deal.
pub(crate) fn check_series<'a>(title: &[&'a str], id: DealId) -> Parsed<'a, ()> {
    let names_pysol = |line: &&&str| {
        let mut words = line.split(|letter: char| !letter.is_alphanumeric());
        let shown = format!("{:020}", id.number());
        words.any(|word| {
            strip_keyword(word, "pysol").is_some() || word == shown && shown.starts_with('0')
        })
    };
    match title.iter().find(names_pysol) {
        Some(line) if is_numbered(id) => Err(Kind::PysolTitle.at(line)),
        _ => Ok(()),
    }
}

/// What to tell of a title above a deal id.
pub(crate) fn notices_above_deal(id: DealId, rules: RuleSource<'_, '_>) -> Vec<Notice> {
    let notice = if is_numbered(id) { Notice::TitleAboveDealNumber } else { Notice::TitleDropped };
    rules.has_only_title().then_some(notice).into_iter().collect()
}

/// Whether an id is a bare number, which does not say whose numbering it is of.
fn is_numbered(id: DealId) -> bool {
    u64::try_from(id.number()).is_ok_and(|number| id == DealId::new(number))
}
