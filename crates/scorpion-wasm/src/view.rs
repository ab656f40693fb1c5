//! The questions that a view answers.

use scorpion_bindings::{self as bindings, Error, ErrorCode, EventKind, PlainView, plain_events};
use scorpion_core::View;
use scorpion_notation::Board;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::RawGame;
use crate::reply::{Failure, Reply, from_json, json};
use crate::rules::optional_rules;

/// A view that lives for one call.
#[wasm_bindgen]
#[derive(Debug)]
pub struct RawView(View);

#[wasm_bindgen]
impl RawView {
    pub fn read(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self(bindings::read_view(text, optional_rules(rules)?)?))
    }

    pub fn of(game: &RawGame) -> Self {
        Self(*game.game().view())
    }

    pub fn plain(&self) -> Reply {
        json(&PlainView::from(&self.0))
    }

    pub fn board(&self) -> Reply {
        json(&Board::from(self.0).to_string())
    }

    pub fn legal_moves(&self) -> Reply {
        json(&self.0.legal_moves().collect::<Vec<_>>())
    }

    pub fn destinations(&self, card: &str) -> Reply {
        json(&self.0.destinations(card.parse()?).collect::<Vec<_>>())
    }

    pub fn drop_on(&self, card: &str, column: usize) -> Reply {
        let column = bindings::column(column)?;
        json(&bindings::drop_on(&self.0, card.parse()?, column)?)
    }

    pub fn tap(&self, card: &str) -> Reply {
        json(&bindings::tap(&self.0, card.parse()?)?)
    }

    pub fn resolve(&self, mv: &str) -> Reply {
        json(&bindings::resolve(&self.0, mv.parse()?)?)
    }

    pub fn resolve_by_faces(&self, text: &str) -> Reply {
        json(&bindings::resolve_by_faces(&self.0, text)?)
    }

    pub fn is_idle(&self, mv: &str) -> Reply {
        json(&bindings::is_idle(&self.0, mv.parse()?)?)
    }

    pub fn preview(&self, mv: &str) -> Reply {
        json(&plain_events(&bindings::preview(&self.0, mv.parse()?)?))
    }

    pub fn apply(&self, events: Vec<String>) -> Reply {
        Self(bindings::apply(&self.0, &read_events(events)?)?).plain()
    }

    pub fn built_cards(&self) -> Reply {
        json(&self.0.built_cards())
    }

    pub fn hidden_cards(&self) -> Reply {
        json(&self.0.hidden_cards())
    }

    pub fn cleared_cards(&self) -> Reply {
        json(&self.0.cleared_cards())
    }

    pub fn is_stuck(&self) -> Reply {
        json(&self.0.is_stuck())
    }

    pub fn cautions(&self, mv: &str) -> Reply {
        json(&bindings::cautions(&self.0, mv.parse()?)?)
    }
}

#[wasm_bindgen]
pub fn event_parts(event: &str) -> Reply {
    json(&bindings::event_parts(&from_json(event, ErrorCode::BadEvents, "the event is wrong")?)?)
}

pub fn read_events(events: Vec<String>) -> Result<Vec<EventKind>, Error> {
    let read = |(number, event): (usize, String)| {
        from_json(&event, ErrorCode::BadEvents, &format!("event {number} is wrong"))
    };
    (1..).zip(events).map(read).collect()
}
