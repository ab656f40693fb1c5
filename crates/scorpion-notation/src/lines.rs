//! What every file may have around its content: blank lines, comments and a title.

use alloc::vec::Vec;

use scorpion_core::{Card, DealId};

use crate::scan::{self, is_space, strip_keyword, trim};

pub(crate) const RECORD_HEADER: &str = "scorpion-record";

/// Whether a text has a title or comments, which reading it and writing it back would lose.
///
/// ```
/// use scorpion_notation::has_remarks;
///
/// assert!(has_remarks("deal: 3 # a good one"));
/// assert!(!has_remarks("deal: #3"));
/// ```
pub fn has_remarks(text: &str) -> bool {
    raw_lines(text).any(|line| without_comment(line).len() < line.len())
        || title_lines(&lines(text).collect::<Vec<_>>()) > 0
}

/// The lines that say something, trimmed and without comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    raw_lines(text).map(|line| trim(without_comment(line))).filter(|line| !line.is_empty())
}

/// The version in the first line of a record, if `line` is one.
pub(crate) fn record_version(line: &str) -> Option<&str> {
    let version = strip_keyword(line, RECORD_HEADER)?;
    Some(version.trim_start_matches(|letter| is_space(letter) || letter == ':'))
}

fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r'])
}

pub(crate) fn without_comment(line: &str) -> &str {
    // A frontend's value is free text, in which `C# major` starts no comment.
    let is_free_text = strip_keyword(scan::trim_start(line), "x-").is_some();
    let value_start = line.find(':').map(|colon| colon + 1);
    let starts_word = |at: usize| Some(at) == value_start || line[..at].ends_with(is_space);
    let start = line.match_indices('#').map(|(at, _)| at).find(|&at| {
        line[at + 1..].chars().next().is_none_or(is_space) && (!is_free_text || starts_word(at))
    });
    &line[..start.unwrap_or(line.len())]
}

/// How many of the first [`lines`] are the title.
pub(crate) fn title_lines(lines: &[&str]) -> usize {
    let header_with = |accept: fn(&str) -> bool| {
        lines.iter().position(|line| record_version(line).is_some_and(accept))
    };
    let numbered_header = header_with(|version| version.starts_with(|c: char| c.is_ascii_digit()));
    numbered_header.or_else(|| header_with(|_| true)).unwrap_or_else(|| match lines {
        // A deal id with junk after it, and not a title above the junk.
        [first, next, ..] if first.parse::<DealId>().is_ok() && !next.contains([':', '/']) => 0,
        [first, _, ..] => usize::from(!first.contains(':') && !has_card(first)),
        _ => 0,
    })
}

/// Whether a word of the line is one or more cards.
fn has_card(line: &str) -> bool {
    let is_break = |letter: char| is_space(letter) || letter.is_ascii_punctuation();
    line.split(|letter| is_break(letter) || scan::is_dash(letter) || letter == '→').any(|word| {
        let mut rest = word;
        while let Ok((_, after)) = Card::parse_prefix(rest) {
            rest = after;
        }
        rest.is_empty() && !word.is_empty()
    })
}
