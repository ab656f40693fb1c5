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
    shows_board: bool,
}

/// What the words of an error depend on, beyond its kind and its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Any,
    Rules(Rules),
    View(Box<View>),
    /// The number of face-down cards in each column.
    FaceDown(Vec<usize>, Rules),
}

impl Setting {
    fn rules(&self) -> Option<Rules> {
        match self {
            Self::Any => None,
            Self::Rules(rules) | Self::FaceDown(_, rules) => Some(*rules),
            Self::View(view) => Some(view.rules()),
        }
    }
}

impl ParseError {
    /// A fault at `span`, where the text `before` it gives the line and the column.
    pub(crate) fn new(kind: ParseErrorKind, span: Range<usize>, before: &str, found: &str) -> Self {
        const QUOTED_CHARS: usize = 40;

        let breaks = scan::count_line_ends(before);
        let last_line = scan::line_before(before, scan::end(before));
        let column = 1 + last_line.trim_start_matches(BYTE_ORDER_MARK).chars().count();
        let mut chars = found.chars().map(printable);
        let mut quote: String = chars.by_ref().take(QUOTED_CHARS).collect();
        if chars.next().is_some() {
            quote.push_str("...");
        }
        Self(Box::new(Details {
            kind,
            span,
            line: breaks + 1,
            column,
            quote,
            setting: Setting::Any,
            shows_board: false,
        }))
    }

    pub(crate) fn of_whole_input(kind: ParseErrorKind) -> Self {
        Self::new(kind, 0..0, "", "")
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
        match &self.0.setting {
            Setting::FaceDown(found, rules) if self.0.kind != ParseErrorKind::MissingReserve => {
                face_down::message(found, *rules)
            }
            setting => self.0.kind.message(&self.0.quote, setting),
        }
    }

    /// What would be right, in words.
    pub fn help(&self) -> String {
        let help = match &self.0.setting {
            Setting::FaceDown(found, rules) if self.0.kind == ParseErrorKind::MissingReserve => {
                face_down::help_without_reserve(found, *rules)
            }
            Setting::FaceDown(found, rules) => face_down::help(found, *rules),
            setting => self.0.kind.help(&self.0.quote, setting.rules()),
        };
        if self.0.shows_board { help + help::GOOD_BOARD } else { help }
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
    shows_board: bool,
    pub(crate) is_in_moves: bool,
}

impl Fault<'_> {
    /// Marks a fault in the moves of a record, whose start is sound.
    pub(crate) fn in_moves(self) -> Self {
        Self { is_in_moves: true, ..self }
    }

    /// Ends the help with an example of a board.
    pub(crate) fn showing_board(self) -> Self {
        Self { shows_board: true, ..self }
    }

    /// Adds the number of face-down cards in each column, which tells what rules deal the table.
    pub(crate) fn with_face_down(self, found: Vec<usize>, rules: Rules) -> Self {
        Self { setting: Setting::FaceDown(found, rules), ..self }
    }

    /// Adds the rules that the words of the error depend on.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self { setting: Setting::Rules(rules), ..self }
    }

    /// Adds the view that refused a move.
    pub(crate) fn in_view(self, view: &View) -> Self {
        Self { setting: Setting::View(Box::new(*view)), ..self }
    }

    /// The error, given the `span` of the caller's `text` that the fault is at.
    pub(crate) fn placed(self, text: &str, span: Range<usize>) -> ParseError {
        let mut error = ParseError::new(self.kind, span.clone(), &text[..span.start], self.at);
        error.0.setting = self.setting;
        error.0.shows_board = self.shows_board;
        error
    }
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;

impl ParseErrorKind {
    pub(crate) fn at(self, at: &str) -> Fault<'_> {
        Fault { kind: self, at, setting: Setting::Any, shows_board: false, is_in_moves: false }
    }
}
