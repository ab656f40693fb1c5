//! Reads a row of cards, with the marks that say which are face down.

use alloc::vec::Vec;

use scorpion_core::{Card, ParseCardError};

use crate::scan::{self, is_cell_break, is_dash, is_one_of, strip_keyword};
use crate::{Fault, Kind, Parsed};

const BRACKETS: [(char, char); 4] = [('(', ')'), ('<', '>'), ('[', ']'), ('{', '}')];

/// A card as it was written, or the mark for a place without one.
#[derive(Clone, Copy)]
pub(crate) struct Cell<'a> {
    pub(crate) content: Content,
    /// Without any brackets.
    pub(crate) text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    /// `_`
    Nothing,
    /// `XX`
    Unknown,
    /// `(KD)`
    FaceDown(Card),
    /// `KD`
    Unmarked(Card),
}

impl Cell<'_> {
    pub(crate) fn card(self) -> Option<Card> {
        match self.content {
            Content::FaceDown(card) | Content::Unmarked(card) => Some(card),
            Content::Nothing | Content::Unknown => None,
        }
    }

    pub(crate) fn is_card(self) -> bool {
        self.content != Content::Nothing
    }

    pub(crate) fn is_face_down(self) -> bool {
        matches!(self.content, Content::Unknown | Content::FaceDown(_))
    }

    pub(crate) fn is_lower_case(self) -> bool {
        self.text.contains(|letter: char| letter.is_ascii_lowercase())
    }

    pub(crate) fn turn_down(&mut self) {
        if let Content::Unmarked(card) = self.content {
            self.content = Content::FaceDown(card);
        }
    }
}

/// Reads cells, whose face-down cards are `XX`, in brackets, or before a colon.
pub(crate) fn read(text: &str) -> Parsed<'_, Vec<Cell<'_>>> {
    let Some((under, over)) = text.split_once(':') else { return read_bracketed(text) };
    let mut cells = read_bracketed(under)?;
    cells.iter_mut().for_each(Cell::turn_down);
    cells.append(&mut read_bracketed(over)?);
    Ok(cells)
}

fn read_bracketed(text: &str) -> Parsed<'_, Vec<Cell<'_>>> {
    let mut cells = Vec::new();
    // The bracket that is open, and the one that would close it.
    let mut open: Option<(&str, char)> = None;
    for word in text.split(is_cell_break) {
        // These marks count only as a word of their own, since they could also be a part of a card.
        if is_nothing(word) || is_one_of(word, &["x", "?"]) {
            let content = if is_nothing(word) { Content::Nothing } else { Content::Unknown };
            cells.push(Cell { content, text: word });
            continue;
        }
        let mut rest = word;
        while let Some(letter) = rest.chars().next() {
            if is_bracket(letter) {
                let (bracket, after) = rest.split_at(1);
                open = match (open, BRACKETS.into_iter().find(|&(opening, _)| opening == letter)) {
                    (None, Some((_, closing))) => Some((bracket, closing)),
                    (Some((_, closing)), _) if closing == letter => None,
                    (Some((unclosed, _)), _) => return Err(Kind::Bracket.at(unclosed)),
                    (None, None) => return Err(Kind::Bracket.at(bracket)),
                };
                rest = after;
            } else {
                let (content, after) = card_prefix(rest).map_err(|cause| no_card(rest, cause))?;
                let mut cell = Cell { content, text: scan::consumed(rest, after) };
                if open.is_some() {
                    cell.turn_down();
                }
                cells.push(cell);
                rest = after;
            }
        }
    }
    open.map_or(Ok(cells), |(unclosed, _)| Err(Kind::Bracket.at(unclosed)))
}

/// Whether a word is a mark for "no cards".
pub(crate) fn is_nothing(word: &str) -> bool {
    let is_stroke = |letter| is_dash(letter) || matches!(letter, '_' | '.' | '·');
    !word.is_empty() && word.chars().all(is_stroke) || is_one_of(word, &["none", "empty", "dealt"])
}

fn card_prefix(text: &str) -> Result<(Content, &str), ParseCardError> {
    match ["XX", "??", "**", "##", "🂠"].into_iter().find_map(|mark| strip_keyword(text, mark)) {
        Some(rest) => Ok((Content::Unknown, rest)),
        None => Card::parse_prefix(text).map(|(card, rest)| (Content::Unmarked(card), rest)),
    }
}

fn no_card(word: &str, cause: ParseCardError) -> Fault<'_> {
    // Cards may be written without spaces, so the fault ends where the next card starts.
    let mut later = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    let split = later.find(|(_, rest)| rest.starts_with(is_bracket) || starts_with_card(rest));
    let fault = split.map_or(word, |(fault, _)| fault);
    let is_mark = fault.chars().all(|letter| letter.is_ascii_punctuation());
    if is_mark { Kind::Mark } else { Kind::Card(cause) }.at(fault)
}

pub(crate) fn is_bracket(letter: char) -> bool {
    BRACKETS.into_iter().any(|(opening, closing)| letter == opening || letter == closing)
}

pub(crate) fn starts_with_card(text: &str) -> bool {
    card_prefix(text).is_ok()
}

/// How many cards a line has, in the words that are nothing but cards.
pub(crate) fn count_cards(line: &str) -> usize {
    let words = line.split(|letter| is_cell_break(letter) || is_bracket(letter) || letter == ':');
    let cells = words.flat_map(|word| read_bracketed(word).unwrap_or_default());
    cells.filter(|cell| cell.is_card()).count()
}
