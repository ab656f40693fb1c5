//! The cards that a move names after its `=`.

use core::fmt;

use scorpion_core::{Card, Rank, Suit};

use super::signs::{NAMES, ends_word};
use crate::scan::{self, is_separator, trim_start};
use crate::{Kind, Parsed};

/// The deal shows three cards, and each may finish a run and so turn up one more.
const MOST: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shown {
    cards: [Card; MOST],
    len: u8,
}

impl Shown {
    pub(super) const NONE: Self = Self { cards: [Card::new(Rank::Ace, Suit::Clubs); MOST], len: 0 };

    pub(super) fn cards(&self) -> &[Card] {
        &self.cards[..self.len.into()]
    }

    /// Adds the cards of a word, unless it has anything else, or too many.
    fn and(mut self, word: &str) -> Option<Self> {
        let (card, rest) = Card::parse_prefix(word).ok()?;
        *self.cards.get_mut(usize::from(self.len))? = card;
        self.len += 1;
        if rest.is_empty() { Some(self) } else { self.and(rest) }
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.len > 0 {
            write!(f, "{NAMES}")?;
        }
        self.cards().iter().try_for_each(|card| write!(f, "{card}"))
    }
}

impl fmt::Debug for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

/// Reads the names that `text` may start with, and returns the rest. They are one word, except in
/// a move that `stands_alone`, where no card can be the start of the next move.
pub(super) fn read(text: &str, stands_alone: bool) -> Parsed<'_, (Shown, &str)> {
    let Some(names) = trim_start(text).strip_prefix(NAMES).map(trim_start) else {
        return Ok((Shown::NONE, text));
    };
    let (word, mut rest) = scan::until(names, ends_word);
    let mut shown = Shown::NONE.and(word).ok_or(Kind::Names.at(word))?;
    loop {
        let (word, after) = scan::until(rest.trim_start_matches(is_separator), ends_word);
        match shown.and(word).filter(|_| stands_alone) {
            Some(more) => (shown, rest) = (more, after),
            None => return Ok((shown, rest)),
        }
    }
}
