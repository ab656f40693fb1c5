//! What every file may have around its content: blank lines and comments.

use crate::draft::cell;
use crate::fields::is_extra_key;
use crate::scan::{self, is_space, strip_keyword, trim};

pub(crate) const RECORD_HEADER: &str = "scorpion-record";

/// The lines that say something, trimmed and without comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|line| trim(without_comment(line))).filter(|line| !line.is_empty())
}

/// What [`lines`] leaves out after each `#`.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter_map(|line| line.get(without_comment(line).len() + 1..))
}

/// The version in the first line of a record, if `line` is one.
pub(crate) fn record_version(line: &str) -> Option<&str> {
    let version = strip_keyword(line, RECORD_HEADER)?;
    Some(version.trim_start_matches(|letter| is_space(letter) || letter == ':'))
}

pub(crate) fn without_comment(line: &str) -> &str {
    // `## ## AD` is two hidden cards and an Ace.
    let from_hashes = line.find('#').map(|at| &line[at..]).filter(|rest| rest.starts_with("##"));
    if from_hashes.is_some_and(|rest| cell::read(rest).is_ok()) {
        return line;
    }
    // A frontend's value is free text, in which `C# major` starts no comment.
    let is_free_text = is_extra_key(scan::trim_start(line));
    let value_start = line.find(':').map(|colon| colon + 1);
    let starts_word = |at: usize| Some(at) == value_start || line[..at].ends_with(is_space);
    let start = line.match_indices('#').map(|(at, _)| at).find(|&at| {
        line[at + 1..].chars().next().is_none_or(is_space) && (!is_free_text || starts_word(at))
    });
    &line[..start.unwrap_or(line.len())]
}
