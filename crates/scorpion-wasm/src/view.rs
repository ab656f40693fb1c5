//! The questions that a view answers.

use scorpion_bindings::{
    self as bindings, Described, Drawn, Error, ErrorCode, EventKind, PlainView, plain_events,
};
use scorpion_core::FollowedGame;
use scorpion_solitaire::notation::Board;
use scorpion_solitaire::{Session, View};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::RawGame;
use crate::reply::{Failure, Reply, from_json, json};
use crate::rules::optional_rules;

/// A view that lives for one call.
#[wasm_bindgen]
#[derive(Debug)]
pub struct RawView {
    view: View,
    has_faces: bool,
}

#[wasm_bindgen]
impl RawView {
    pub fn read(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self { view: bindings::read_view(text, optional_rules(rules)?)?, has_faces: false })
    }

    pub fn of(game: &RawGame) -> Self {
        Self { view: *game.session().view(), has_faces: game.has_faces() }
    }

    pub fn plain(&self) -> Reply {
        json(&PlainView::from(&self.view))
    }

    pub fn board(&self) -> Reply {
        json(&Board::from(self.view).to_string())
    }

    pub fn legal_moves(&self) -> Reply {
        json(&self.view.legal_moves().collect::<Vec<_>>())
    }

    pub fn destinations(&self, card: &str) -> Reply {
        json(&self.view.destinations(card.parse()?).collect::<Vec<_>>())
    }

    pub fn drop_on(&self, card: &str, column: usize) -> Reply {
        let column = bindings::column(column)?;
        json(&self.told(bindings::drop_on(&self.view, card.parse()?, column))?)
    }

    pub fn tap(&self, card: &str) -> Reply {
        json(&self.told(bindings::tap(&self.view, card.parse()?))?)
    }

    pub fn resolve(&self, mv: &str) -> Reply {
        json(&self.told(bindings::resolve(&self.view, mv.parse()?))?)
    }

    pub fn resolve_by_faces(&self, text: &str) -> Reply {
        json(&self.told(bindings::resolve_by_faces(&self.view, text))?)
    }

    pub fn is_idle(&self, mv: &str) -> Reply {
        json(&self.told(bindings::is_idle(&self.view, mv.parse()?))?)
    }

    pub fn preview(&self, mv: &str) -> Reply {
        json(&plain_events(&self.told(bindings::preview(&self.view, mv.parse()?))?))
    }

    pub fn apply(&self, events: Vec<String>) -> Reply {
        json(&PlainView::from(&bindings::apply(&self.view, &read_events(events)?)?))
    }

    pub fn built_cards(&self) -> Reply {
        json(&self.view.built_cards())
    }

    pub fn kept_runs(&self) -> Reply {
        json(&self.view.kept_runs().collect::<Vec<_>>())
    }

    pub fn hidden_cards(&self) -> Reply {
        json(&self.view.hidden_cards())
    }

    pub fn cleared_cards(&self) -> Reply {
        json(&self.view.cleared_cards())
    }

    pub fn is_stuck(&self) -> Reply {
        json(&self.view.is_stuck())
    }

    pub fn cautions(&self, mv: &str) -> Reply {
        let cautions = self.told(bindings::cautions(&self.view, mv.parse()?))?;
        json(&cautions.into_iter().map(|caution| self.drawn(caution)).collect::<Vec<_>>())
    }
}

impl RawView {
    /// Names cards as the view's game draws them, and tells twins apart by the view alone.
    fn drawn<Kind>(&self, words: Described<Kind>) -> Described<Kind> {
        if !self.has_faces || words.parts.is_empty() {
            return words;
        }
        words.drawn(&Session::from(FollowedGame::new(self.view.into())))
    }

    /// Does that to a refusal.
    fn told<T>(&self, answer: Result<T, Error>) -> Result<T, Error> {
        answer.map_err(|error| {
            let words = self.drawn(Described { kind: (), text: error.message, parts: error.parts });
            Error { message: words.text, parts: words.parts, ..error }
        })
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
