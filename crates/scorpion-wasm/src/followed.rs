//! A game on another table. JavaScript keeps its record, and this lives for one call.

use scorpion_bindings::{self as bindings, PlainKnowledge, plain_events};
use scorpion_notation::{FollowedRecord, Record};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::{optional_events, read_cards};
use crate::reply::{Failure, Reply, json};
use crate::rules::optional_rules;

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawFollowed(FollowedRecord);

#[wasm_bindgen]
impl RawFollowed {
    pub fn read(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self(bindings::read_followed(text, optional_rules(rules)?)?))
    }

    pub fn record(&self) -> String {
        self.0.to_string()
    }

    pub fn whole_record(&self) -> Option<String> {
        self.0.game().to_game().map(|game| Record::new(game).to_string())
    }

    pub fn knowledge(&self) -> Reply {
        json(&PlainKnowledge::from(self.0.game().knowledge()))
    }

    pub fn moves(&self) -> Reply {
        json(&self.0.game().moves())
    }

    pub fn undone(&self) -> Reply {
        json(&self.0.game().undone())
    }

    pub fn play(&mut self, mv: &str, shown: Vec<String>) -> Reply {
        let events = bindings::play_followed(self.0.game_mut(), mv.parse()?, &read_cards(shown)?)?;
        json(&plain_events(&events))
    }

    pub fn undo(&mut self) -> Reply {
        optional_events(self.0.game_mut().undo())
    }

    pub fn redo(&mut self) -> Reply {
        optional_events(self.0.game_mut().redo())
    }

    pub fn restart(&mut self) {
        self.0.game_mut().restart();
    }

    pub fn forget(&mut self, card: &str) -> Result<bool, Failure> {
        Ok(self.0.game_mut().forget(card.parse()?))
    }
}
