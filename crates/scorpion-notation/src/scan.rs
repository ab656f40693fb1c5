//! Small steps through text. Every result is a slice of the input, so it keeps its place.

pub(crate) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// White space, with the invisible characters that copying from a page brings along.
pub(crate) fn is_space(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, BYTE_ORDER_MARK | '\u{200B}'..='\u{200F}' | '\u{2060}')
}

pub(crate) fn is_separator(letter: char) -> bool {
    is_space(letter) || matches!(letter, ',' | ';')
}

/// A hyphen, or what an editor turns one into.
pub(crate) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}

pub(crate) fn trim(text: &str) -> &str {
    trim_start(text).trim_end_matches(is_space)
}

pub(crate) fn trim_start(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

/// Splits before the first character that `stop` accepts, or at the end.
pub(crate) fn until(text: &str, stop: impl FnMut(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(stop).unwrap_or(text.len()))
}

/// The text up to the next separator, to quote in an error.
pub(crate) fn word(text: &str) -> &str {
    until(text, is_separator).0
}

/// Strips a prefix in any case.
pub(crate) fn strip_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// The part of `text` that was read, given the `rest` that was not.
pub(crate) fn consumed<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..offset(text, rest)]
}

/// The empty slice after `text`, for what is missing there.
pub(crate) fn end(text: &str) -> &str {
    &text[text.len()..]
}

/// Where a slice of `text` starts in it.
pub(crate) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
