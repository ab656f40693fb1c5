//! Reads the events that a client applies. They come as words, since a reader of JSON would make
//! the module 7% larger.

use scorpion_bindings::{Error, ErrorCode, EventKind};
use scorpion_core::{ColumnId, Suit};

/// The event of a `type` and the values of its fields, with spaces between them.
pub fn read_event(number: usize, words: &str) -> Result<EventKind, Error> {
    kind_of(&words.split(' ').collect::<Vec<_>>()).ok_or_else(|| {
        let message = format_args!("event {number} lacks a field, or has one that is wrong");
        Error::new(ErrorCode::BadEvents, message)
    })
}

fn kind_of(words: &[&str]) -> Option<EventKind> {
    match *words {
        ["moved", card, count, from, to] => Some(EventKind::Moved {
            card: card.parse().ok()?,
            count: count.parse().ok()?,
            from: read_column(from)?,
            to: read_column(to)?,
        }),
        ["cleared", suit, column] => {
            Some(EventKind::Cleared { suit: read_suit(suit)?, column: read_column(column)? })
        }
        ["restored", suit, column, ref cards @ ..] => {
            let cards: Vec<_> =
                cards.iter().map(|card| card.parse().ok()).collect::<Option<_>>()?;
            let cards = (!cards.is_empty()).then_some(cards);
            Some(EventKind::Restored {
                suit: read_suit(suit)?,
                column: read_column(column)?,
                cards,
            })
        }
        [name, card, column] => {
            let (card, column) = (card.parse().ok()?, read_column(column)?);
            match name {
                "turned-up" => Some(EventKind::TurnedUp { card, column }),
                "turned-down" => Some(EventKind::TurnedDown { card, column }),
                "dealt" => Some(EventKind::Dealt { card, column }),
                "undealt" => Some(EventKind::Undealt { card, column }),
                _ => None,
            }
        }
        _ => None,
    }
}

fn read_column(word: &str) -> Option<ColumnId> {
    ColumnId::from_number(word.parse().ok()?)
}

fn read_suit(word: &str) -> Option<Suit> {
    Suit::from_char(word.parse().ok()?)
}
