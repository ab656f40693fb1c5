//! Collects the cards of a position or a board, and remembers where each was written.

use alloc::vec::Vec;

use scorpion_core::{
    Card, CardSet, ColumnLayout, Layout, LayoutError, ParseCardError, Rules, Suit,
};

use crate::error::Parsed;
use crate::scan::{self, is_dash, is_separator, strip_keyword};
use crate::{Board, ParseErrorKind as Kind};

pub(crate) struct Table<'a> {
    layout: Layout,
    whole: &'a str,
    columns: Vec<&'a str>,
    reserve: &'a str,
    cleared: &'a str,
    named: CardSet,
    first_doubled: Option<&'a str>,
}

impl<'a> Table<'a> {
    /// A table without columns, for the text `whole`.
    pub(crate) fn new(whole: &'a str) -> Self {
        let mut layout = Layout::new(Rules::default());
        layout.columns.clear();
        Self {
            layout,
            whole,
            columns: Vec::new(),
            reserve: whole,
            cleared: whole,
            named: CardSet::EMPTY,
            first_doubled: None,
        }
    }

    /// Reads the next column, whose face-down cards are `XX`, in brackets, or before a colon.
    pub(crate) fn add_column(&mut self, text: &'a str) -> Parsed<'a, ()> {
        let mut column = ColumnLayout::default();
        let mut add = |card: Option<Card>, face_down: bool, at| {
            match card {
                Some(card) if !face_down => column.face_up.push(card),
                _ if column.face_up.is_empty() => column.face_down.push(card),
                _ => return Err(Kind::FaceDownOnFaceUp.at(at)),
            }
            Ok(())
        };
        match text.split_once(':') {
            Some((under, over)) => {
                self.read_cards(under, |card, _, at| add(card, true, at))?;
                self.read_cards(over, |card, bracketed, at| match card {
                    None => Err(Kind::FaceDownOnFaceUp.at(at)),
                    Some(_) => add(card, bracketed, at),
                })?;
            }
            None if is_none(text)? => {}
            None => self.read_cards(text, add)?,
        }
        self.layout.columns.push(column);
        self.columns.push(text);
        Ok(())
    }

    pub(crate) fn set_reserve(&mut self, text: &'a str) -> Parsed<'a, ()> {
        let mut reserve = Vec::new();
        if !is_none(text)? {
            self.read_cards(text, |card, _, _| {
                reserve.push(card);
                Ok(())
            })?;
        }
        (self.layout.reserve, self.reserve) = (reserve, text);
        Ok(())
    }

    pub(crate) fn set_cleared(&mut self, text: &'a str) -> Parsed<'a, ()> {
        let mut suits = Vec::new();
        if matches!(is_none(text), Ok(false)) {
            for word in text.split(is_separator) {
                let letters =
                    word.chars().filter(|letter| !matches!(letter, '\u{FE0E}' | '\u{FE0F}'));
                if let Some(suit) =
                    Suit::ALL.into_iter().find(|suit| word.eq_ignore_ascii_case(suit.name()))
                {
                    suits.push(suit);
                } else {
                    let read: Option<Vec<_>> = letters.map(Suit::from_char).collect();
                    suits.extend(read.ok_or(Kind::Suit.at(word))?);
                }
            }
        }
        (self.layout.cleared, self.cleared) = (Some(suits), text);
        Ok(())
    }

    /// Validates the cards, and blames the narrowest piece of text for a fault.
    pub(crate) fn finish(mut self, rules: Option<Rules>) -> Parsed<'a, Board> {
        self.layout.rules = rules.unwrap_or_default();
        Board::from_layout(&self.layout).map_err(|error| {
            Kind::Layout(error).at(match error {
                LayoutError::WrongCards { .. } => self.first_doubled.unwrap_or(self.whole),
                LayoutError::TooManyFaceDown { column, .. }
                | LayoutError::EndsFaceDown { column }
                | LayoutError::UnclearedRun { column, .. } => self.columns[column.index()],
                LayoutError::ReserveSize { .. } => self.reserve,
                LayoutError::ClearedSuitOnTable { .. } | LayoutError::ClearedUnderKeepRuns => {
                    self.cleared
                }
                _ => self.whole,
            })
        })
    }

    /// Calls `add` with each card (`None` for `XX`), whether it is in brackets, and its text.
    fn read_cards(
        &mut self,
        text: &'a str,
        mut add: impl FnMut(Option<Card>, bool, &'a str) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        let mut open_bracket = None;
        let mut rest = text.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let after = if rest.starts_with(['(', ')']) {
                let (bracket, after) = rest.split_at(1);
                open_bracket = match (open_bracket, bracket) {
                    (None, "(") => Some(bracket),
                    (Some(_), ")") => None,
                    _ => return Err(Kind::Bracket.at(open_bracket.unwrap_or(bracket))),
                };
                after
            } else {
                let (card, after) = next_card(rest)?;
                let at = scan::consumed(rest, after);
                if card.is_some_and(|card| !self.named.insert(card)) {
                    self.first_doubled.get_or_insert(at);
                }
                add(card, open_bracket.is_some(), at)?;
                after
            };
            rest = after.trim_start_matches(is_separator);
        }
        open_bracket.map_or(Ok(()), |bracket| Err(Kind::Bracket.at(bracket)))
    }
}

pub(crate) fn starts_with_card(text: &str) -> bool {
    card_prefix(text).is_ok()
}

fn card_prefix(text: &str) -> Result<(Option<Card>, &str), ParseCardError> {
    match strip_keyword(text, "XX").or_else(|| text.strip_prefix("??")) {
        Some(rest) => Ok((None, rest)),
        None => Card::parse_prefix(text).map(|(card, rest)| (Some(card), rest)),
    }
}

fn next_card(text: &str) -> Parsed<'_, (Option<Card>, &str)> {
    card_prefix(text).map_err(|cause| {
        // Cards may be written without spaces, so the fault ends where the next card starts.
        let word = scan::word(text);
        let mut later = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
        let split = later.find(|(_, rest)| rest.starts_with(')') || starts_with_card(rest));
        Kind::Card(cause).at(split.map_or(word, |(fault, _)| fault))
    })
}

/// Whether the text is the mark for "no cards". A blank is refused: it may be an oversight.
fn is_none(text: &str) -> Parsed<'_, bool> {
    let mut letters = text.trim_matches(is_separator).chars();
    let first = letters.next().ok_or(Kind::Blank.at(text))?;
    Ok((first == '_' || is_dash(first)) && letters.next().is_none())
}
