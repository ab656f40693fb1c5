//! Tells what one line of a sheet holds.

use alloc::vec::Vec;

use scorpion_core::ColumnId;

use crate::draft::Pile;
use crate::draft::cell::{count_cards, starts_with_card};
use crate::scan::{self, is_bar, is_cell_break, is_dash, is_one_of, is_space};
use crate::{Kind, Parsed, fields};

const RESERVE: &[&str] = &["reserve", "reserves", "stock", "talon", "hand", "waste", "draw"];
const COLUMN: &[&str] = &["column", "col", "pile", "stack", "tableau", "c", "p", "t"];
const ROW: &[&str] = &["row", "r"];
/// What may stand above the lines of cards, or before the numbers of the columns.
const HEADINGS: &[&str] = &["tableau", "columns", "piles", "rows", "board", "cards", "deck"];

#[derive(Clone)]
pub(super) enum Line<'a> {
    Header(Header<'a>),
    Strip(Strip<'a>),
    /// Each of these three has its key first.
    Reserve(&'a str, Pile<'a>),
    Rules(&'a str, &'a str),
    Cleared(&'a str, &'a str),
    /// A border, a heading or a row of blank cells.
    Decoration,
}

/// The names above the columns of a grid.
#[derive(Clone)]
pub(super) struct Header<'a> {
    pub(super) line: &'a str,
    /// From the left. `None` is the reserve.
    pub(super) names: Vec<(&'a str, Option<ColumnId>)>,
    /// How many words such as `Column` it has beside its numbers.
    pub(super) column_words: usize,
}

/// A line of cards, before it is known to be a column or a row.
#[derive(Clone)]
pub(super) struct Strip<'a> {
    pub(super) line: &'a str,
    pub(super) label: Option<Label<'a>>,
    pub(super) pile: Pile<'a>,
}

/// The number that a line starts with.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub(super) text: &'a str,
    pub(super) number: usize,
    /// What the label calls its line, as `Row 1` does.
    pub(super) direction: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Columns,
    Rows,
}

impl<'a> Line<'a> {
    pub(super) fn read(line: &'a str) -> Parsed<'a, Self> {
        let start = line.trim_start_matches(is_cell_break);
        if start.is_empty() || is_border(line) {
            return Ok(Self::Decoration);
        }
        if let Some(header) = Header::read(line) {
            return Ok(Self::Header(header));
        }
        if let Some((label, cards)) = Label::read(start) {
            return Ok(Self::Strip(Strip { line, label: Some(label), pile: Pile::read(cards)? }));
        }
        let (key, rest) = scan::until(start, |letter| !letter.is_ascii_alphabetic());
        // Such a key may go on, as in `Stock pile (3):`.
        let is_reserve = is_one_of(key, RESERVE);
        let rest = match rest.split_once(':') {
            Some((more, _)) if is_reserve && count_cards(more) == 0 => &rest[more.len()..],
            _ => rest,
        };
        let cards = match value(rest) {
            Some(value) if is_reserve => return Ok(Self::Reserve(key, Pile::read(value)?)),
            Some(value) if is_one_of(key, &["rules"]) => return Ok(Self::Rules(key, value)),
            Some(value) if is_one_of(key, &["cleared", "foundations"]) => {
                return Ok(Self::Cleared(key, value));
            }
            Some("") if is_one_of(key, HEADINGS) => return Ok(Self::Decoration),
            Some(value) if is_one_of(key, HEADINGS) => value,
            _ => line,
        };
        let pile = Pile::read(cards).map_err(|fault| match line.split_once(':') {
            Some((key, _)) if count_cards(key) == 0 && !key.is_empty() => {
                Kind::UnknownKey.at(scan::trim(key))
            }
            None if count_cards(line) == 0 => Kind::MissingKey.at(line),
            _ => fault,
        })?;
        Ok(Self::Strip(Strip { line, label: None, pile }))
    }
}

/// What follows a key and its colon, unless the key goes on.
fn value(rest: &str) -> Option<&str> {
    let after_quote = rest.trim_start_matches(is_cell_break);
    let value = match after_quote.strip_prefix([':', '=']) {
        Some(value) => value,
        None if rest.is_empty() || rest.starts_with(is_cell_break) => rest,
        None => return None,
    };
    Some(value.trim_matches(is_cell_break))
}

/// Whether a line is drawn across a table, as `|---|---|` is.
fn is_border(line: &str) -> bool {
    let is_stroke = |letter| is_dash(letter) || matches!(letter, '=' | '\u{2500}'..='\u{257F}');
    let is_joint = |letter| is_bar(letter) || is_space(letter) || matches!(letter, '+' | ':');
    // A lone dash or two is an empty column.
    line.chars().all(|letter| is_stroke(letter) || is_joint(letter))
        && line.chars().filter(|&letter| is_stroke(letter)).count() > 3
}

impl<'a> Label<'a> {
    /// Reads `1:`, `1.`, `[1]`, `A`, `Column 1` or the like, and returns what follows.
    fn read(line: &'a str) -> Option<(Self, &'a str)> {
        if starts_with_card(line) {
            return None;
        }
        let numbered = |text: &'a str, direction| {
            let text = text.trim_start_matches([' ', '\u{A0}', '#', '_', '.', '(', '[']);
            let (name, rest) = scan::until(text, |letter| !letter.is_ascii_alphanumeric());
            let number = fields::column(name).map(ColumnId::number).or(name.parse().ok())?;
            let after_sign = rest.strip_prefix(['.', ')', ']']);
            let cards = value(after_sign.unwrap_or(rest)).or(after_sign)?;
            Some((Self { text: scan::consumed(line, rest), number, direction }, cards))
        };
        let (word, after_word) = scan::until(line, |letter| !letter.is_alphabetic());
        let with_word = if is_one_of(word, ROW) {
            numbered(after_word, Some(Direction::Rows))
        } else if is_one_of(word, COLUMN) {
            numbered(after_word, Some(Direction::Columns))
        } else if word.len() > 1 && line.contains(':') && !is_one_of(word, RESERVE) {
            // A word of another language may mean either.
            numbered(after_word, None).filter(|(_, cards)| count_cards(cards) > 0)
        } else {
            None
        };
        with_word.or_else(|| numbered(line, None))
    }
}

impl<'a> Header<'a> {
    /// Reads a line that names each column once, and perhaps the reserve.
    fn read(line: &'a str) -> Option<Self> {
        let mut header = Self { line, names: Vec::new(), column_words: 0 };
        let is_break = |letter: char| is_space(letter) || letter.is_ascii_punctuation();
        for word in line.split(|letter| is_break(letter) || is_cell_break(letter)) {
            let (prefix, number) = scan::until(word, |letter| letter.is_ascii_digit());
            let pile = if let Some(column) = fields::column(word) {
                Some(column)
            } else if is_one_of(word, RESERVE) {
                None
            } else if is_one_of(prefix, COLUMN) {
                header.column_words += 1;
                if number.is_empty() {
                    continue;
                }
                Some(fields::column(number)?)
            } else if word.is_empty() || is_one_of(word, ROW) || is_one_of(word, HEADINGS) {
                continue;
            } else {
                return None;
            };
            if header.names.iter().any(|&(_, other)| other == pile) {
                return None;
            }
            header.names.push((word, pile));
        }
        let columns = header.names.iter().filter(|(_, pile)| pile.is_some());
        (columns.count() == fields::columns().count()).then_some(header)
    }
}
