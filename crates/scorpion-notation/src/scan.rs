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

/// What stands between the cards of a board, be it typed, exported or drawn.
pub(crate) fn is_cell_break(letter: char) -> bool {
    is_separator(letter) || is_bar(letter) || matches!(letter, '"' | '\'' | '“' | '”')
}

pub(crate) fn is_bar(letter: char) -> bool {
    matches!(letter, '|' | '│')
}

/// What may follow a suit's symbol, to choose between its plain and its coloured form.
pub(crate) fn is_variation_selector(letter: char) -> bool {
    matches!(letter, '\u{FE0E}' | '\u{FE0F}')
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

/// Whether a word is one of `keywords`, in any case.
pub(crate) fn is_one_of(word: &str, keywords: &[&str]) -> bool {
    keywords.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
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

/// The part of `text` between two of its slices.
pub(crate) fn between<'a>(text: &'a str, first: &str, second: &str) -> &'a str {
    &text[offset(text, end(first))..offset(text, second)]
}

/// The part of `text` from one of its slices to another, with both.
pub(crate) fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, end(last))]
}

/// What stands before a slice of `text` in its line.
pub(crate) fn line_before<'a>(text: &'a str, slice: &str) -> &'a str {
    consumed(text, slice).rsplit(['\n', '\r']).next().unwrap_or_default()
}

pub(crate) fn count_line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// The empty slice after `text`, for what is missing there.
pub(crate) fn end(text: &str) -> &str {
    &text[text.len()..]
}

/// Where a slice of `text` starts in it.
pub(crate) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
