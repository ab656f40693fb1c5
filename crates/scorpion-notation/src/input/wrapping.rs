//! Takes off what a text gets on its way, before any form is read:
//!
//! - a terminal's colour codes, and the lines that `scorpion solve` prints around its moves;
//! - a mail's `>`, Markdown's code fence, and a forum's `[code]`;
//! - bullets before keys and moves, and a closing full stop;
//! - the cell border after a spreadsheet's move number, which becomes a full stop.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fields::{Field, is_extra_key};
use crate::scan::{self, is_separator, is_space, strip_keyword, trim, trim_start};

const ESCAPE: char = '\x1b';
const TAGS: &[&str] = &["code", "list", "pre", "quote", "spoiler"];

/// A text without its wrapping, which knows where that was.
#[derive(Default)]
pub(crate) struct Unwrapped {
    pub(crate) text: String,
    /// For each piece that was taken off, its place in `text` and its length.
    cuts: Vec<(usize, usize)>,
}

impl Unwrapped {
    /// A text of moves `is_list` from its start. In any other, a list starts at its key.
    pub(crate) fn new(original: &str, mut is_list: bool) -> Self {
        let (mut unwrapped, mut is_tagged) = (Self::default(), false);
        let last = trim(original).rsplit(['\n', '\r']).next().unwrap_or_default();
        for whole in original.split_inclusive(['\n', '\r']) {
            let line = whole.trim_end_matches(['\n', '\r']);
            let mut content = without_frame(line);
            is_tagged |= scan::consumed(line, content).contains(['[', '<']);
            let bare = without_bullet(content);
            if let Ok(field) = Field::parse(bare) {
                (content, is_list) = (bare, field.is_list() || is_list && field.key.contains('{'));
            } else if is_list {
                content = bare;
            }
            unwrapped.cut(scan::consumed(line, content));
            if is_extra_key(trim_start(content)) {
                // A frontend's value is its own, whatever it holds, up to a tag that ends the text.
                if !(is_tagged && trim(line) == last) {
                    content = scan::spanning(line, content, line);
                }
                unwrapped.text.push_str(content);
            } else {
                content = without_full_stop(content, is_list, line.ends_with(last));
                unwrapped.keep(content, is_list);
            }
            unwrapped.cut(scan::between(line, content, scan::end(line)));
            unwrapped.text.push_str(&whole[line.len()..]);
        }
        unwrapped
    }

    /// Whether writing the text back would lose anything.
    pub(crate) fn has_cuts(&self) -> bool {
        !self.cuts.is_empty()
    }

    /// Where a part of the text stood in the original, without the wrapping at its two ends.
    pub(crate) fn original_span(&self, span: Range<usize>) -> Range<usize> {
        let cut_before = |limit: usize| -> usize {
            self.cuts.iter().filter(|&&(at, _)| at < limit).map(|(_, length)| length).sum()
        };
        let start = span.start + cut_before(span.start + 1);
        start..start.max(span.end + cut_before(span.end))
    }

    fn cut(&mut self, piece: &str) {
        self.cuts.extend((!piece.is_empty()).then_some((self.text.len(), piece.len())));
    }

    fn keep(&mut self, mut content: &str, is_list: bool) {
        if let Some((number, rest)) = numbered_cell(content).filter(|_| is_list) {
            self.text.extend([number, "."]);
            content = rest;
        }
        while let Some((before, after)) = content.split_once(ESCAPE) {
            self.text.push_str(before);
            let rest = after_color_code(after);
            match rest {
                Some(rest) => self.cut(scan::between(content, before, rest)),
                None => self.text.push(ESCAPE),
            }
            content = rest.unwrap_or(after);
        }
        self.text.push_str(content);
    }
}

fn without_frame(mut line: &str) -> &str {
    while let Some(rest) = trim_start(line).strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let is_fence =
        trim(line).strip_prefix("```").is_some_and(|it| it.chars().all(char::is_alphabetic));
    let is_ours = line.starts_with("winnable (positions")
        || line.starts_with("Moves: ") && line.ends_with(" proved shortest");
    if is_fence || is_ours {
        return scan::end(line);
    }
    while let Some(tag) =
        trim_start(line).split_inclusive([']', '>']).next().filter(|it| is_tag(it))
    {
        line = &trim_start(line)[tag.len()..];
    }
    while let Some(start) = line.rfind(['[', '<']).filter(|&start| is_tag(trim(&line[start..]))) {
        line = &line[..start];
    }
    line
}

/// `[code]`, `[/code]`, `[code=text]` or `<pre>`.
fn is_tag(text: &str) -> bool {
    let inside = text.strip_prefix(['[', '<']).and_then(|rest| rest.strip_suffix([']', '>']));
    let name = inside.and_then(|inside| inside.trim_start_matches('/').split('=').next());
    name.is_some_and(|name| scan::is_one_of(name, TAGS))
}

fn without_bullet(line: &str) -> &str {
    let after_sign = trim_start(line).strip_prefix(['-', '*', '+', '•', '◦', '–']);
    let rest = after_sign.filter(|rest| rest.starts_with(is_space));
    rest.or_else(|| strip_keyword(trim_start(line), "[*]")).unwrap_or(line)
}

/// The full stop of a move's number, and a board's sign for an empty cell, close nothing.
fn without_full_stop(line: &str, is_list: bool, ends_text: bool) -> &str {
    let Some(rest) = line.trim_end_matches(is_space).strip_suffix('.') else { return line };
    let word = rest.rsplit(is_separator).next().unwrap_or_default();
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    let is_sign = word.is_empty() || word.ends_with('.');
    let closes = if is_list { !is_number } else { ends_text || line.contains(':') };
    if closes && !is_sign { rest } else { line }
}

/// The number and the rest of `12`, a tab and `4C-5C`. But `5 1` and `5 to 1` are moves.
fn numbered_cell(line: &str) -> Option<(&str, &str)> {
    let (digits, rest) = scan::until(trim_start(line), |letter| !letter.is_ascii_digit());
    let cell = rest.strip_prefix([' ', '\t', ',', ';']).filter(|_| !digits.is_empty())?;
    let word = scan::until(trim_start(cell), is_separator).0;
    let is_move = word.len() > 1
        && word.starts_with(char::is_alphanumeric)
        && !scan::is_one_of(word, &["on", "onto", "to"]);
    let is_blank_row = word.is_empty() && !rest.starts_with(' ');
    (is_move || is_blank_row).then(|| (scan::consumed(line, rest), cell))
}

/// Skips what follows the escape character of a code that only styles text.
fn after_color_code(text: &str) -> Option<&str> {
    let is_parameter = |letter: char| letter.is_ascii_digit() || matches!(letter, ';' | ':');
    match text.strip_prefix('[') {
        // `grep` ends each colour with `K`, and `tput` starts its reset with `(B`.
        Some(rest) => rest.trim_start_matches(is_parameter).strip_prefix(['m', 'K']),
        None => text.strip_prefix("(B"),
    }
}
