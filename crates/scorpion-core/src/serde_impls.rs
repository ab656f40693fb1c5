//! The `serde` forms that are not derived. Users store them, so they never change.

mod followed_game;
mod game;
mod layout;

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::followed_game::Form;
use crate::{
    COLUMNS, Card, ColumnId, Event, Events, FollowedGame, Knowledge, Layout, Move, Position, Rules,
    Run, View, event,
};

/// Serializes a type as its `$form`, and deserializes it by checking a `$Form` with `$validate`.
macro_rules! serde_via {
    ($Type:ty, $Form:ty, |$value:ident| $form:expr, $validate:expr) => {
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                Serialize::serialize(&$form, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $validate(&<$Form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serde_via!(Rules, String, |rules| format_args!("{rules}"), str::parse::<Rules>);
serde_via!(Move, String, |mv| format_args!("{mv}"), str::parse::<Move>);
serde_via!(Position, Layout, |position| Layout::from(position), Layout::to_position);
serde_via!(View, Layout, |view| Layout::from(view), Layout::to_view);
serde_via!(Knowledge, Layout, |known| Layout::from(known), Layout::to_knowledge);
serde_via!(FollowedGame, Form, |game| Form::new(game), Form::replay);
serde_via!(ColumnId, u8, |column| column.number() as u8, |&number: &u8| {
    ColumnId::from_number(number.into())
        .ok_or_else(|| alloc::format!("columns are numbered from 1 to {COLUMNS}, not {number}"))
});
serde_via!(Run, Vec<Card>, |run| run.cards()[..], |cards: &[Card]| {
    Run::from_cards(cards).ok_or("a run is thirteen cards from King to Ace")
});
serde_via!(Events, Vec<Event>, |events| events[..], |list: &[Event]| {
    if list.len() > event::CAPACITY {
        return Err("no move has that many events");
    }
    let mut events = Events::new();
    for &event in list {
        events.push(event);
    }
    Ok(events)
});
