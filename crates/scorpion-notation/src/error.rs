mod face_down;
mod help;
mod kind;
mod message;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

pub use kind::ParseErrorKind;
use scorpion_core::{Rules, View};

use crate::scan::{self, BYTE_ORDER_MARK};

/// A fault in a text: what it is, where it is, and what would be right.
///
/// Messages quote the text in part only and through [`printable`], so they are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ParseErrorKind,
    span: Range<usize>,
    line: usize,
    column: usize,
    quote: String,
    setting: Setting,
}

/// What the words of an error depend on, beyond its kind and its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Setting {
    rules: Option<Rules>,
    /// The view that refused a move.
    view: Option<Box<View>>,
    /// The number of face-down cards in each column, which tells what rules deal the table.
    face_down: Vec<usize>,
    shows_board: bool,
}

impl ParseError {
    pub(crate) fn of_whole_input(kind: ParseErrorKind) -> Self {
        kind.at("").placed("", 0..0)
    }

    /// The cause.
    pub fn kind(&self) -> ParseErrorKind {
        self.0.kind
    }

    /// The bytes of the input that are at fault. Empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// The line that the span starts in, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The character of its line that the span starts at, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// The cause in words. `Display` gives the same after the line and the column.
    pub fn message(&self) -> String {
        self.0.kind.message(&self.0.quote, &self.0.setting)
    }

    /// What would be right, in words.
    pub fn help(&self) -> String {
        let help = self.0.kind.help(&self.0.quote, &self.0.setting);
        if self.0.setting.shows_board { help + help::GOOD_BOARD } else { help }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.message())
    }
}

impl core::error::Error for ParseError {}

/// A stand-in for a character that could steer a terminal or reorder the text around it, and any
/// other character as it is.
///
/// ```
/// let shown: String = "\x1b[2J6♥".chars().map(scorpion_notation::printable).collect();
/// assert_eq!(shown, "\u{FFFD}[2J6♥");
/// ```
pub fn printable(letter: char) -> char {
    match letter {
        _ if scan::is_space(letter) => ' ',
        '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// An error on its way up, before its place is worked out.
pub(crate) struct Fault<'a> {
    pub(crate) kind: ParseErrorKind,
    /// A slice of the text being read, never a copy or a literal.
    pub(crate) at: &'a str,
    setting: Setting,
    pub(crate) is_in_moves: bool,
}

impl Fault<'_> {
    /// Marks a fault in the moves of a record, whose start is sound.
    pub(crate) fn in_moves(self) -> Self {
        Self { is_in_moves: true, ..self }
    }

    /// Ends the help with an example of a board.
    pub(crate) fn showing_board(self) -> Self {
        Self { setting: Setting { shows_board: true, ..self.setting }, ..self }
    }

    pub(crate) fn with_face_down(self, face_down: Vec<usize>, rules: Rules) -> Self {
        Self { setting: Setting { face_down, ..self.setting }, ..self }.under(rules)
    }

    pub(crate) fn under(self, rules: Rules) -> Self {
        Self { setting: Setting { rules: Some(rules), ..self.setting }, ..self }
    }

    pub(crate) fn in_view(self, view: &View) -> Self {
        Self { setting: Setting { view: Some(Box::new(*view)), ..self.setting }, ..self }
            .under(view.rules())
    }

    /// The error, given the `span` of the caller's `text` that the fault is at.
    pub(crate) fn placed(self, text: &str, span: Range<usize>) -> ParseError {
        const QUOTED_CHARS: usize = 40;

        let Self { kind, at, setting, .. } = self;
        let before = &text[..span.start];
        let line = 1 + scan::count_line_ends(before);
        let last_line = scan::line_before(before, scan::end(before));
        let column = 1 + last_line.trim_start_matches(BYTE_ORDER_MARK).chars().count();
        let mut chars = at.chars().map(printable);
        let mut quote: String = chars.by_ref().take(QUOTED_CHARS).collect();
        if chars.next().is_some() {
            quote.push_str("...");
        }
        ParseError(Box::new(Details { kind, span, line, column, quote, setting }))
    }
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;

impl ParseErrorKind {
    pub(crate) fn at(self, at: &str) -> Fault<'_> {
        Fault { kind: self, at, setting: Setting::default(), is_in_moves: false }
    }
}
