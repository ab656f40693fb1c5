//! The colour codes in text that was copied from a terminal.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fields::is_extra_key;
use crate::scan;

const ESCAPE: char = '\x1b';

/// A text without its colour codes, which knows where they were.
pub(crate) struct Uncolored<'a> {
    pub(crate) text: Cow<'a, str>,
    /// For each code, its place in `text` and its length.
    codes: Vec<(usize, usize)>,
}

impl<'a> Uncolored<'a> {
    pub(crate) fn new(original: &'a str) -> Self {
        let mut codes = Vec::new();
        if !original.contains(ESCAPE) {
            return Self { text: original.into(), codes };
        }
        let mut text = String::new();
        for mut line in original.split_inclusive(['\n', '\r']) {
            // A frontend's value is its own, whatever it holds.
            let is_kept = is_extra_key(scan::trim_start(line));
            while let Some((before, after)) = line.split_once(ESCAPE).filter(|_| !is_kept) {
                text.push_str(before);
                let rest = after_code(after);
                match rest {
                    Some(rest) => codes.push((text.len(), 1 + after.len() - rest.len())),
                    None => text.push(ESCAPE),
                }
                line = rest.unwrap_or(after);
            }
            text.push_str(line);
        }
        Self { text: text.into(), codes }
    }

    /// Where a part of the text stood in the original, without the codes at its two ends.
    pub(crate) fn original_span(&self, span: Range<usize>) -> Range<usize> {
        let removed_before = |limit: usize| -> usize {
            self.codes.iter().filter(|&&(at, _)| at < limit).map(|(_, length)| length).sum()
        };
        let start = span.start + removed_before(span.start + 1);
        start..start.max(span.end + removed_before(span.end))
    }
}

/// Skips what follows the escape character of a code that only styles text.
fn after_code(text: &str) -> Option<&str> {
    let is_parameter = |letter: char| letter.is_ascii_digit() || matches!(letter, ';' | ':');
    match text.strip_prefix('[') {
        // `grep` ends each colour with `K`, and `tput` starts its reset with `(B`.
        Some(rest) => rest.trim_start_matches(is_parameter).strip_prefix(['m', 'K']),
        None => text.strip_prefix("(B"),
    }
}
