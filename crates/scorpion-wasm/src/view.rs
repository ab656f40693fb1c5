//! The questions that a view answers.

use scorpion_bindings::{self as bindings, Error, PlainCaution, PlainView, plain_events};
use scorpion_core::{Move, View};
use scorpion_hint::cautions;
use scorpion_notation::Board;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::event::read_event;
use crate::game::RawGame;
use crate::reply::{Failure, Reply, json};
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
        json(&self.legal(mv)?)
    }

    pub fn is_idle(&self, mv: &str) -> Reply {
        json(&self.0.is_idle(self.legal(mv)?))
    }

    pub fn preview(&self, mv: &str) -> Reply {
        json(&plain_events(&bindings::preview(&self.0, mv.parse()?)?))
    }

    pub fn apply(&self, events: Vec<String>) -> Reply {
        let events = (1..).zip(events).map(|(number, words)| read_event(number, &words));
        Self(bindings::apply(&self.0, &events.collect::<Result<Vec<_>, _>>()?)?).plain()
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
        json(&cautions(&self.0, self.legal(mv)?).map(PlainCaution::from).collect::<Vec<_>>())
    }

    fn legal(&self, mv: &str) -> Result<Move, Error> {
        bindings::resolve(&self.0, mv.parse()?)
    }
}
