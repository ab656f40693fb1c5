//! A game that lives in the module's memory.

use scorpion_core::{Card, ColumnId, DealId, Events, Game, Rules};
use scorpion_notation::{Document, MoveText, Record};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Failure, Reply, described, parse};

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawGame(Record);

#[wasm_bindgen]
impl RawGame {
    pub fn deal(id: &str, rules: &str) -> Result<Self, Failure> {
        Ok(Self(Game::deal(parse::<DealId>(id, "bad-deal-id")?, parse(rules, "bad-rules")?).into()))
    }

    pub fn read(text: &str) -> Result<Self, Failure> {
        Ok(Self(read_record(text)?))
    }

    pub fn record(&self) -> String {
        self.0.to_string()
    }

    pub fn deal_id(&self) -> Option<String> {
        self.0.game().deal_id().map(|id| id.to_string())
    }

    pub fn moves(&self) -> String {
        json!(self.0.game().moves()).to_string()
    }

    pub fn undone(&self) -> String {
        json!(self.0.game().undone()).to_string()
    }

    pub fn view(&self) -> String {
        let view = self.0.game().view();
        let columns = view.columns().map(|column| {
            json!({ "number": column.id(), "faceDown": column.face_down(), "faceUp": column.face_up() })
        });
        let json = json!({
            "rules": view.rules(),
            "columns": columns.collect::<Value>(),
            "reserve": view.reserve_len(),
            "cleared": view.cleared_suits().collect::<Vec<_>>(),
            "movable": view.movable_cards(),
            "status": view.status(),
            "score": view.score(),
            "text": view.to_string(),
        });
        json.to_string()
    }

    pub fn legal_moves(&self) -> String {
        json!(self.0.game().view().legal_moves().collect::<Vec<_>>()).to_string()
    }

    pub fn destinations(&self, card: &str) -> Reply {
        Ok(json!(self.0.game().view().destinations(read_card(card)?).collect::<Vec<_>>())
            .to_string())
    }

    pub fn drop_on(&self, card: &str, column: usize) -> Reply {
        let column = ColumnId::from_number(column).ok_or_else(|| {
            Failure::new("bad-column", format_args!("there is no column {column}"))
        })?;
        Ok(json!(self.0.game().view().drop_on(read_card(card)?, column)?).to_string())
    }

    pub fn tap(&self, card: &str) -> Reply {
        Ok(json!(self.0.game().view().tap(read_card(card)?)?).to_string())
    }

    pub fn play(&mut self, text: &str) -> Reply {
        let mv = text.parse::<MoveText>()?.resolve(self.0.game())?;
        Ok(to_json(Some(self.0.game_mut().play(mv)?)))
    }

    pub fn undo(&mut self) -> String {
        to_json(self.0.game_mut().undo())
    }

    pub fn redo(&mut self) -> String {
        to_json(self.0.game_mut().redo())
    }

    pub fn restart(&mut self) {
        self.0.game_mut().restart();
    }
}

#[wasm_bindgen]
pub fn rule_names() -> String {
    json!(Rules::NAMED).to_string()
}

pub fn read_record(text: &str) -> Result<Record, Failure> {
    Ok(text.parse::<Document>()?.into_record()?)
}

fn read_card(text: &str) -> Result<Card, Failure> {
    parse(text, "bad-card")
}

fn to_json(events: Option<Events>) -> String {
    events.map_or(Value::Null, |events| events.iter().map(described).collect()).to_string()
}
