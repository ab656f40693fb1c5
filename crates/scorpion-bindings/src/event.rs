//! Events on their way to another language, and back.

use alloc::string::ToString;
use alloc::vec::Vec;

use scorpion_core::{Card, ColumnId, Event, Run, Suit};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{Described, Error, ErrorCode};

/// An [`Event`] with its words.
pub type PlainEvent = Described<EventKind>;

/// One visible step of a move or an undo. Columns are numbered from 1, and each event concerns the
/// last cards of its column. Only an undo has `turned-down`, `undealt` and `restored`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, Serialize, VariantNames)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Event` documents the variants and their fields")]
pub enum EventKind {
    Moved {
        card: Card,
        count: u8,
        from: ColumnId,
        to: ColumnId,
    },
    TurnedUp {
        card: Card,
        column: ColumnId,
    },
    Dealt {
        card: Card,
        column: ColumnId,
    },
    Cleared {
        suit: Suit,
        column: ColumnId,
    },
    TurnedDown {
        card: Card,
        column: ColumnId,
    },
    Undealt {
        card: Card,
        column: ColumnId,
    },
    Restored {
        suit: Suit,
        column: ColumnId,
        /// The run from King to Ace, if its cards are not all of `suit`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<Card>>,
    },
}

/// The events of a move, an undo or a preview.
pub fn plain_events(events: &[Event]) -> Vec<PlainEvent> {
    let plain = |&event: &Event| {
        Some(Described { kind: kind_of(event)?, text: event.to_string(), parts: Vec::new() })
    };
    events.iter().filter_map(plain).collect()
}

fn kind_of(event: Event) -> Option<EventKind> {
    Some(match event {
        Event::Moved { card, count, from, to } => EventKind::Moved { card, count, from, to },
        Event::TurnedUp { card, column } => EventKind::TurnedUp { card, column },
        Event::Dealt { card, column } => EventKind::Dealt { card, column },
        Event::Cleared { suit, column } => EventKind::Cleared { suit, column },
        Event::TurnedDown { card, column } => EventKind::TurnedDown { card, column },
        Event::Undealt { card, column } => EventKind::Undealt { card, column },
        Event::Restored { suit, column } => EventKind::Restored { suit, column, cards: None },
        Event::RestoredMixed { run, column } => {
            EventKind::Restored { suit: run.suit(), column, cards: Some(run.cards().into()) }
        }
        _ => return None,
    })
}

impl TryFrom<&EventKind> for Event {
    type Error = Error;

    fn try_from(kind: &EventKind) -> Result<Self, Error> {
        Ok(match *kind {
            EventKind::Moved { card, count, from, to } => Self::Moved { card, count, from, to },
            EventKind::TurnedUp { card, column } => Self::TurnedUp { card, column },
            EventKind::Dealt { card, column } => Self::Dealt { card, column },
            EventKind::Cleared { suit, column } => Self::Cleared { suit, column },
            EventKind::TurnedDown { card, column } => Self::TurnedDown { card, column },
            EventKind::Undealt { card, column } => Self::Undealt { card, column },
            EventKind::Restored { suit, column, cards: None } => Self::Restored { suit, column },
            EventKind::Restored { suit, column, cards: Some(ref cards) } => {
                let Some(run) = Run::from_cards(cards).filter(|run| run.suit() == suit) else {
                    let message =
                        format_args!("the restored cards do not go from K{suit} down to an Ace");
                    return Err(Error::new(ErrorCode::BadEvents, message));
                };
                Self::RestoredMixed { run, column }
            }
        })
    }
}
