//! What every file may have around its content: blank lines and comments.

use crate::draft::cell;
use crate::fields::is_extra_key;
use crate::scan::{self, is_space, strip_keyword, trim};

pub(crate) const RECORD_HEADER: &str = "scorpion-record";

/// The lines that say something, trimmed and without comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = raw_lines(text).map(|line| trim(without_comment(line)));
    lines.filter(|line| !line.is_empty() && !is_code_fence(line))
}

/// Whether [`lines`] leaves out more than white space.
pub(crate) fn has_comments(text: &str) -> bool {
    raw_lines(text).any(|line| without_comment(line).len() < line.len() || is_code_fence(line))
}

/// Whether a line is what Markdown puts around a text, with or without the name of a language.
fn is_code_fence(line: &str) -> bool {
    let language = trim(line).strip_prefix("```");
    language.is_some_and(|name| name.chars().all(|letter| letter.is_ascii_alphabetic()))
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
