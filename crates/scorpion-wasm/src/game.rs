//! A game that lives in the module's memory.

use scorpion_bindings::{
    self as bindings, Error, ErrorCode, PlainKnowledge, PlainView, plain_events,
};
use scorpion_core::{Card, DealId, Events, Game};
use scorpion_notation::{Board, Record, play_moves};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Failure, Reply, from_json, json};
use crate::rules::optional_rules;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct RawGame(Record);

#[wasm_bindgen]
impl RawGame {
    pub fn deal(id: &str, rules: &str) -> Result<Self, Failure> {
        Ok(Self(Game::deal(id.parse::<DealId>()?, rules.parse()?).into()))
    }

    pub fn read(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self(bindings::read_record(text, optional_rules(rules)?)?))
    }

    pub fn from_secret(secret: &[u8], rules: &str) -> Result<Self, Failure> {
        Ok(Self(bindings::game_from_secret(secret, rules.parse()?)?.into()))
    }

    pub fn from_deck(cards: Vec<String>, rules: &str) -> Result<Self, Failure> {
        Ok(Self(bindings::game_from_deck(&read_cards(cards)?, rules.parse()?)?.into()))
    }

    pub fn from_view(view: &str, hidden: Vec<String>) -> Result<Self, Failure> {
        let view = bindings::read_view(view, None)?;
        Ok(Self(bindings::game_from_view(&view, &read_cards(hidden)?)?.into()))
    }

    /// The text of the settled position, and the events.
    pub fn settle(layout: &str) -> Reply {
        let layout = from_json(layout, ErrorCode::BadLayout, "not a layout")?;
        let (position, events) = bindings::settle(layout)?;
        json(&(position.to_string(), plain_events(&events)))
    }

    pub fn layout(&self) -> Reply {
        json(&bindings::layout(self.0.game().position()))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn at(&self, moves: usize) -> Result<Self, Failure> {
        let mut copy = self.clone();
        *copy.0.game_mut() = bindings::game_at(self.0.game(), moves)?;
        Ok(copy)
    }

    pub fn record(&self) -> String {
        self.0.to_string()
    }

    pub fn position(&self) -> String {
        self.0.game().position().to_string()
    }

    pub fn board(&self) -> String {
        Board::from(*self.0.game().position()).to_string()
    }

    pub fn deal_id(&self) -> Option<String> {
        self.0.game().deal_id().map(|id| id.to_string())
    }

    pub fn moves(&self) -> Reply {
        json(&self.0.game().moves())
    }

    pub fn undone(&self) -> Reply {
        json(&self.0.game().undone())
    }

    pub fn view(&self) -> Reply {
        json(&PlainView::from(self.0.game().view()))
    }

    pub fn play(&mut self, mv: &str) -> Reply {
        json(&plain_events(&bindings::play(self.0.game_mut(), mv.parse()?)?))
    }

    pub fn play_moves(&mut self, list: &str) -> Result<(), Failure> {
        Ok(play_moves(self.0.game_mut(), list)?)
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

    pub fn undo_all(&mut self) -> Reply {
        json(&plain_events(&self.0.game_mut().undo_all()))
    }

    pub fn knowledge(&self) -> Reply {
        json(&PlainKnowledge::from(&bindings::knowledge(&self.0)?))
    }

    pub fn remember(&mut self) -> Result<(), Failure> {
        Ok(bindings::remember(&mut self.0)?)
    }

    /// Takes over a forgiving move, given the records before and after it.
    pub fn adopt_forgiving(&mut self, before: &str, after: &str) -> Result<(), Failure> {
        let read = |record| bindings::read_record(record, None);
        Ok(bindings::adopt_forgiving(&mut self.0, &read(before)?, read(after)?)?)
    }

    pub fn extras(&self) -> Reply {
        json(&self.0.extras().collect::<Vec<_>>())
    }

    pub fn extra(&self, key: &str) -> Option<String> {
        self.0.extra(key).map(String::from)
    }

    pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), Failure> {
        Ok(self.0.set_extra(key, value)?)
    }

    pub fn remove_extra(&mut self, key: &str) {
        self.0.remove_extra(key);
    }
}

impl RawGame {
    pub const fn game(&self) -> &Game {
        self.0.game()
    }
}

pub fn optional_events(events: Option<Events>) -> Reply {
    json(&events.map(|events| plain_events(&events)))
}

pub fn read_cards(cards: Vec<String>) -> Result<Vec<Card>, Error> {
    cards.into_iter().map(|card| Ok(card.parse()?)).collect()
}
