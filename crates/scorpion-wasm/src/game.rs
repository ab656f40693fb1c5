//! A session that lives in the module's memory.

use std::iter;

use scorpion_bindings::{
    self as bindings, Error, ErrorCode, GivenMove, PlainForgivingMove, PlainKnowledge, PlainView,
    plain_events,
};
use scorpion_core::FollowedGame;
use scorpion_solitaire::notation::{Board, Document, Record};
use scorpion_solitaire::{Card, DealId, Game, NoAnswer, Session, Turn};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Failure, Reply, from_json, json};
use crate::rules::optional_rules;

#[wasm_bindgen]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RawGame {
    session: Session,
    last_move_forgiven: bool,
}

#[wasm_bindgen]
impl RawGame {
    pub fn deal(id: &str, rules: &str) -> Result<Self, Failure> {
        Ok(Self::of(Session::deal(id.parse::<DealId>()?, rules.parse()?)))
    }

    pub fn read(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self::of(Session::open(text, optional_rules(rules)?)?.0))
    }

    /// A game on another table, even if the text names every card.
    pub fn follow(text: &str, rules: Option<String>) -> Result<Self, Failure> {
        Ok(Self::of(Document::parse_with_notices(text, optional_rules(rules)?)?.0.into_followed()))
    }

    pub fn from_secret(secret: &[u8], rules: &str) -> Result<Self, Failure> {
        Ok(Self::of(bindings::game_from_secret(secret, rules.parse()?)?))
    }

    pub fn from_deck(cards: Vec<String>, rules: &str) -> Result<Self, Failure> {
        Ok(Self::of(bindings::game_from_deck(&read_cards(cards)?, rules.parse()?)?))
    }

    pub fn from_view(view: &str, hidden: Vec<String>) -> Result<Self, Failure> {
        let view = bindings::read_view(view, None)?;
        Ok(Self::of(bindings::game_from_view(&view, &read_cards(hidden)?)?))
    }

    /// The text of the settled position, and the events.
    pub fn settle(layout: &str) -> Reply {
        let layout = from_json(layout, ErrorCode::BadLayout, "not a layout")?;
        let (position, events) = bindings::settle(layout)?;
        json(&(position.to_string(), plain_events(&events)))
    }

    pub fn layout(&self) -> Reply {
        json(&bindings::layout(whole_game(&self.session)?.position()))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn equals(&self, other: &Self) -> bool {
        self == other
    }

    pub fn record(&self) -> String {
        self.session.to_string()
    }

    pub fn whole_record(&self) -> Option<String> {
        whole_game(&self.session).ok().map(|game| Record::new(game).to_string())
    }

    pub fn position(&self) -> Result<String, Failure> {
        Ok(whole_game(&self.session)?.position().to_string())
    }

    pub fn board(&self) -> Result<String, Failure> {
        Ok(Board::from(*whole_game(&self.session)?.position()).to_string())
    }

    pub fn deal_id(&self) -> Option<String> {
        self.session.game()?.deal_id().map(|id| id.to_string())
    }

    pub fn original_deal(&self) -> Option<String> {
        self.session.deal_id().map(|id| id.to_string())
    }

    pub fn grade(&self) -> Option<String> {
        self.session.grade().map(|grade| grade.to_string())
    }

    pub fn day(&self) -> Option<String> {
        self.session.day().map(|day| day.to_string())
    }

    pub fn best_win(&self) -> Option<usize> {
        self.session.best_win()
    }

    pub fn is_forgiving(&self) -> bool {
        self.session.is_forgiving()
    }

    pub fn make_forgiving(&mut self) -> Result<(), Failure> {
        self.session = self.session.clone().forgiving()?;
        Ok(())
    }

    pub fn has_faces(&self) -> bool {
        self.session.has_faces()
    }

    pub fn set_faces(&mut self, faces: bool) {
        self.session.set_faces(faces);
    }

    pub fn standing(&self) -> String {
        self.session.standing().to_string()
    }

    pub fn moves(&self) -> Reply {
        json(&self.session.moves())
    }

    pub fn undone(&self) -> Reply {
        json(&self.session.undone())
    }

    pub fn view(&self) -> Reply {
        json(&PlainView::from(self.session.view()))
    }

    pub fn knowledge(&self) -> Reply {
        json(&PlainKnowledge::from(&self.session.knowledge()))
    }

    pub fn knowledge_before(&self, number: usize) -> Reply {
        let known = self.session.knowledge_before(number);
        let known = known.ok_or_else(|| bindings::no_such_move(&self.session, number))?;
        json(&PlainKnowledge::from(&known))
    }

    pub fn forget(&mut self, card: &str) -> Result<bool, Failure> {
        Ok(self.session.forget(card.parse()?))
    }

    pub fn play(&mut self, mv: &str, shown: Vec<String>) -> Reply {
        let turn = mv.parse::<GivenMove>()?.play(&mut self.session, &read_cards(shown)?)?;
        self.note_turns(&[turn]);
        json(&plain_events(&turn.events))
    }

    pub fn play_moves(&mut self, list: &str) -> Result<(), Failure> {
        let turns = self.session.play_moves(list)?;
        self.note_turns(&turns);
        Ok(())
    }

    pub fn play_typed(&mut self, text: &str) -> Reply {
        let turns = self.session.play_typed(text)?;
        self.note_turns(&turns);
        json(&turns.into_iter().map(PlainForgivingMove::from).collect::<Vec<_>>())
    }

    #[expect(clippy::missing_const_for_fn, reason = "`wasm_bindgen` exports no constant function")]
    pub fn last_move_forgiven(&self) -> bool {
        self.last_move_forgiven
    }

    pub fn undo(&mut self) -> Reply {
        self.last_move_forgiven = false;
        json(&self.session.undo().map(|events| plain_events(&events)))
    }

    pub fn redo(&mut self) -> Reply {
        self.last_move_forgiven = false;
        json(&self.session.redo().map(|events| plain_events(&events)))
    }

    pub fn go_to(&mut self, moves: usize) -> Result<(), Failure> {
        bindings::go_to(&mut self.session, moves)?;
        self.last_move_forgiven = false;
        Ok(())
    }

    pub fn undo_all(&mut self) -> Reply {
        self.last_move_forgiven = false;
        let undos = iter::from_fn(|| self.session.undo());
        json(&undos.flat_map(|events| plain_events(&events)).collect::<Vec<_>>())
    }

    /// Takes over a forgiving move that turned a copy from the record `before` into `after`.
    pub fn adopt_move(&mut self, before: &str, after: &str, forgiven: bool) -> Result<(), Failure> {
        // The `x-` keys stay, as the caller may have set some since.
        let mut record: Record = self.session.clone().forgiving()?.to_string().parse()?;
        if record.game() != before.parse::<Record>()?.game() {
            let message = "the game changed while the move was being worked out";
            return Err(Error::new(ErrorCode::GameChanged, message).into());
        }
        *record.game_mut() = after.parse::<Record>()?.into_game();
        *self = Self { session: record.into(), last_move_forgiven: forgiven };
        Ok(())
    }

    pub fn learn_from(&mut self, copy: &str) -> Result<(), Failure> {
        self.session.learn_from(&copy.parse()?);
        Ok(())
    }

    pub fn extras(&self) -> Reply {
        json(&self.session.extras())
    }

    pub fn extra(&self, key: &str) -> Option<String> {
        self.session.extra(key).map(String::from)
    }

    pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), Failure> {
        Ok(self.session.set_extra(key, value)?)
    }

    pub fn remove_extra(&mut self, key: &str) {
        self.session.remove_extra(key);
    }
}

impl RawGame {
    fn of(session: impl Into<Session>) -> Self {
        Self { session: session.into(), last_move_forgiven: false }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    fn note_turns(&mut self, turns: &[Turn]) {
        self.last_move_forgiven = turns.last().is_some_and(|turn| turn.forgiven);
    }
}

/// The game with every card, which another table has once at most one is unknown.
pub fn whole_game(session: &Session) -> Result<Game, NoAnswer> {
    let followed = || session.followed().and_then(FollowedGame::to_game);
    session.game().cloned().or_else(followed).ok_or(NoAnswer::UnknownCards)
}

fn read_cards(cards: Vec<String>) -> Result<Vec<Card>, Error> {
    cards.into_iter().map(|card| Ok(card.parse()?)).collect()
}
