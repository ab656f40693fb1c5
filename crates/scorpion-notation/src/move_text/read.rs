//! Reads moves one after another, past the numbers and comments between them.

use alloc::vec::Vec;

use scorpion_core::{Card, ColumnId, Move};

use super::signs::{ends_move, ends_word, is_mark};
use super::spot::Spot;
use super::{Intent, MoveText, shown};
use crate::scan::{self, is_dash, is_separator, is_space, strip_keyword, trim_start};
use crate::{Kind, Parsed, fields};

/// A move and the text that it was read from.
pub(crate) struct Written<'a> {
    pub(crate) mv: MoveText,
    pub(crate) text: &'a str,
    /// The number before it, if it has one.
    pub(crate) number: Option<&'a str>,
}

/// Yields the moves of some lines.
pub(crate) struct Reader<'a, Lines> {
    lines: Lines,
    /// What is left of the current line.
    rest: &'a str,
    line_has_move: bool,
    /// The last move number, and how many moves have been read since.
    numbered: Option<(&'a str, usize)>,
    /// The first number that is out of order. It is a fault once a move follows it.
    misnumbered: Option<&'a str>,
    /// Whether each move has a line to itself, and so may lack its hyphen or its destination.
    one_to_a_line: bool,
}

impl<'a, Lines: Iterator<Item = &'a str>> Reader<'a, Lines> {
    pub(crate) const fn new(lines: Lines, one_to_a_line: bool) -> Self {
        Self {
            lines,
            rest: "",
            line_has_move: false,
            numbered: None,
            misnumbered: None,
            one_to_a_line,
        }
    }

    pub(crate) fn all(mut self, most: usize) -> Parsed<'a, Vec<Written<'a>>> {
        let mut list = Vec::new();
        while let Some(written) = self.next_move()? {
            if list.len() == most {
                return Err(Kind::TooManyMoves.at(written.text));
            }
            list.push(written);
        }
        Ok(list)
    }

    pub(super) fn next_move(&mut self) -> Parsed<'a, Option<Written<'a>>> {
        let Some(start) = self.next_text()? else { return Ok(None) };
        if let Some(number) = self.misnumbered {
            return Err(Kind::MoveNumber.at(number));
        }
        if start.starts_with(['(', '[']) {
            return Err(Kind::Variation.at(&start[..1]));
        }
        if self.one_to_a_line && self.line_has_move {
            return Err(Kind::TrailingText.at(start));
        }
        let (mv, rest) = read_unmarked(start, self.one_to_a_line)?;
        (self.rest, self.line_has_move) = (after_marks(rest), true);
        if !self.rest.is_empty() && !self.rest.starts_with(ends_move) {
            return Err(Kind::Move.at(first_word(start, self.rest)));
        }
        let number = self.numbered.filter(|&(_, since)| since == 0).map(|(number, _)| number);
        self.numbered = self.numbered.map(|(number, since)| (number, since + 1));
        Ok(Some(Written { mv, text: scan::consumed(start, rest), number }))
    }

    /// Skips to whatever is no separator, number or comment, and returns the line from there.
    pub(super) fn next_text(&mut self) -> Parsed<'a, Option<&'a str>> {
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            if let Some((digits, rest)) = read_number(self.rest) {
                self.count(digits);
                self.rest = rest;
            } else if self.rest.starts_with('{') {
                self.skip_comment()?;
            } else if !self.rest.is_empty() {
                return Ok(Some(self.rest));
            } else if !self.next_line() {
                return Ok(None);
            }
        }
    }

    /// Numbers count the moves, or else the groups of them that each have one. Markdown's are all 1.
    fn count(&mut self, number: &'a str) {
        let value = |digits: &str| digits.parse().unwrap_or(usize::MAX);
        let Some((last, since)) = self.numbered.replace((number, 0)) else { return };
        let step = value(number).checked_sub(value(last));
        let is_next = step == Some(1) || step == Some(since) || (last, number) == ("1", "1");
        if since == 0 || !is_next {
            self.misnumbered.get_or_insert(number);
        }
    }

    fn next_line(&mut self) -> bool {
        self.line_has_move = false;
        self.lines.next().map(|line| self.rest = line).is_some()
    }

    fn skip_comment(&mut self) -> Parsed<'a, ()> {
        let (brace, rest) = self.rest.split_at(1);
        self.rest = rest;
        loop {
            let from_brace = scan::until(self.rest, |letter| matches!(letter, '{' | '}')).1;
            if let Some(rest) = from_brace.strip_prefix('}') {
                self.rest = rest;
                return Ok(());
            }
            // A second `{` means a forgotten `}`, which must not hide the moves in between.
            if !from_brace.is_empty() || !self.next_line() {
                return Err(Kind::OpenComment.at(brace));
            }
        }
    }
}

/// The digits of `12.`, `12)` or `(12)`, and what follows.
fn read_number(text: &str) -> Option<(&str, &str)> {
    let (inside, ends) = text.strip_prefix('(').map_or((text, ".)"), |inside| (inside, ")"));
    let (digits, rest) = scan::until(inside, |letter| !letter.is_ascii_digit());
    let rest = rest.strip_prefix(|letter| ends.contains(letter))?;
    (!digits.is_empty()).then_some((digits, rest))
}

/// The text from `start` to the end of the word that `rest` starts in.
fn first_word<'a>(start: &'a str, rest: &str) -> &'a str {
    scan::consumed(start, scan::until(rest, is_separator).1)
}

fn after_marks(text: &str) -> &str {
    let after_one = trim_start(text).strip_prefix(is_mark);
    after_one.map_or(text, |rest| rest.strip_prefix(is_mark).unwrap_or(rest))
}

fn read_unmarked(text: &str, stands_alone: bool) -> Parsed<'_, (MoveText, &str)> {
    let (word, rest) = scan::until(text, ends_word);
    let (mv, rest) = if scan::is_one_of(word, &["deal", "reserve"]) {
        (Move::Deal.into(), rest)
    } else {
        read_card_move(text, stands_alone)?
    };
    let (shown, rest) = shown::read(rest, stands_alone)?;
    Ok((MoveText { shown, ..mv }, rest))
}

fn read_card_move(text: &str, stands_alone: bool) -> Parsed<'_, (MoveText, &str)> {
    let (first, rest) = scan::until(text, |letter| ends_word(letter) || is_arrow(letter));
    let card: Card = match first.parse() {
        Ok(card) => card,
        Err(cause) => {
            return match read_columns(first, rest, stands_alone) {
                Some((from, to, rest)) => Ok((MoveText::unnamed(Intent::Between(from, to)), rest)),
                None if first.len() > 1 && after_arrow(rest).is_some() => {
                    Err(Kind::Card(cause).at(first))
                }
                None => Err(Kind::Move.at(first_word(text, text))),
            };
        }
    };
    let (card_spot, rest) = Spot::read(rest)?;
    let (intent, target_spot, rest) = match destination(rest, stands_alone) {
        None if stands_alone => (Intent::Alone(card), None, rest),
        None => return Err(Kind::CardAlone.at(first)),
        Some(destination) => {
            let (word, rest) = scan::until(destination, ends_word);
            if let Some(column) = fields::column(word) {
                (Intent::ToColumn(card, column), None, rest)
            } else {
                let target = word.parse().map_err(|_| Kind::Destination.at(word))?;
                let (spot, rest) = Spot::read(rest)?;
                (Intent::Exact(Move::OntoCard { card, target }), spot, rest)
            }
        }
    };
    Ok((MoveText { spots: [card_spot, target_spot], ..MoveText::unnamed(intent) }, rest))
}

/// Two numbers or two letters. With one of each, `A-2` and `C 5` would more likely be cards.
fn read_columns<'a>(
    first: &str,
    rest: &'a str,
    stands_alone: bool,
) -> Option<(ColumnId, ColumnId, &'a str)> {
    let (second, rest) = scan::until(destination(rest, stands_alone)?, ends_word);
    let is_number = |word: &str| word.starts_with(|letter: char| letter.is_ascii_digit());
    let columns = (fields::column(first)?, fields::column(second)?, rest);
    (is_number(first) == is_number(second)).then_some(columns)
}

/// Where the destination starts, if the move has one.
fn destination(text: &str, stands_alone: bool) -> Option<&str> {
    let next = if stands_alone { text.trim_start_matches(is_separator) } else { trim_start(text) };
    let is_bare = stands_alone && next.starts_with(|letter| !ends_word(letter));
    after_arrow(text).or_else(|| after_preposition(next)).or(is_bare.then_some(next))
}

pub(super) fn after_arrow(text: &str) -> Option<&str> {
    let text = trim_start(text);
    let after_dash = text.strip_prefix(is_dash).map(|rest| rest.strip_prefix('>').unwrap_or(rest));
    after_dash.or_else(|| text.strip_prefix(is_arrow)).map(trim_start)
}

pub(super) fn after_preposition(text: &str) -> Option<&str> {
    let after = |word| strip_keyword(text, word).filter(|rest| rest.starts_with(is_space));
    ["on", "onto", "to"].into_iter().find_map(after).map(trim_start)
}

fn is_arrow(letter: char) -> bool {
    is_dash(letter) || matches!(letter, '>' | '→')
}
