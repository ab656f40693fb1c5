//! Properties that hold for any input. The tests feed them seeded bytes, and the fuzzer its own.
#![expect(clippy::missing_errors_doc, reason = "the only error is running out of random bytes")]

use std::fmt::Debug;

use arbitrary::{Result, Unstructured};
use scorpion_core::{
    Card, CardSet, Column, DealId, DealRange, Deck, Events, Game, Layout, Location, Move, Position,
    Rules, Status, View,
};
use scorpion_notation::{Board, Document, MoveList, MoveText, ParseError, Record, decode};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::{Model, replay};

/// Plays legal and illegal moves, undoes and redoes, and checks all that must hold on the way.
pub fn move_sequence(u: &mut Unstructured<'_>) -> Result<()> {
    let mut game: Game = u.arbitrary()?;
    for _ in 0..u.int_in_range(0..=60)? {
        let before = game.clone();
        let mut model = Model::new(game.position());
        position_is_sound(game.position(), &model);
        let legal: Vec<_> = game.view().legal_moves().collect();
        let events = match u.int_in_range(0..=7)? {
            0 => game.undo(),
            1 => game.redo(),
            choice => {
                let mv = if choice == 2 || legal.is_empty() {
                    u.arbitrary()?
                } else {
                    *u.choose(&legal)?
                };
                let played = game.play(mv);
                assert_eq!(played.is_ok(), legal.contains(&mv), "{mv} in {before:?}");
                let preview = before.view().preview(mv);
                assert_eq!(preview.err(), played.err());
                if let Ok(events) = played {
                    assert!(events.starts_with(&preview.unwrap()));
                    model.play(mv);
                    assert_eq!(Model::new(game.position()), model, "{mv} in {before:?}");
                    let mut undone = game.clone();
                    events_lead_to(game.view(), &undone.undo().unwrap(), before.view());
                    assert_eq!(undone.position(), before.position());
                    assert_eq!((undone.redo(), &undone), (played.ok(), &game));
                }
                played.ok()
            }
        };
        match events {
            Some(events) => events_lead_to(before.view(), &events, game.view()),
            None => assert_eq!(game, before),
        }
    }
    Ok(())
}

fn events_lead_to(old: &View, events: &Events, new: &View) {
    let mut picture = Layout::from(old);
    events.iter().for_each(|&event| replay(&mut picture, event));
    assert_eq!(picture, Layout::from(new), "{events:?} on {old}");

    let mut client = *old;
    assert_eq!((client.apply(events), &client), (Ok(()), new), "{events:?} on {old}");
    assert!(client.apply(events).is_err() && client == *new, "{events:?} twice on {old}");
}

fn position_is_sound(position: &Position, model: &Model) {
    let view = position.view();
    let mut cards: Vec<_> = view.cleared_cards().iter().collect();
    for column in view.columns() {
        cards.extend(position.peek_face_down(column.id()).iter().chain(column.face_up()));
    }
    cards.extend(position.peek_reserve());
    assert_eq!(Deck::try_from(&cards[..]).err(), None, "{position}");
    assert_eq!(Layout::from(position).to_position(), Ok(*position));

    let (mut listed, mut expected) = (view.legal_moves().collect::<Vec<_>>(), model.legal_moves());
    assert_eq!(view.legal_moves().len(), listed.len());
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected, "{position}");
    assert_eq!((view.status(), view.score()), (model.status(), model.score()), "{position}");
    assert_eq!(view.score() == 100, view.status() == Status::Won);
}

/// Checks every move that can be written, and every look-up, against the list of legal moves.
pub fn look_ups_agree(view: &View) {
    let legal: Vec<_> = view.legal_moves().collect();
    for skipped in 0..=legal.len() + 1 {
        let mut moves = view.legal_moves();
        assert_eq!(moves.nth(skipped), legal.get(skipped).copied());
        assert_eq!(moves.len(), legal.len().saturating_sub(skipped + 1));
        assert!(moves.eq(legal.iter().copied().skip(skipped + 1)));
    }
    assert_eq!(view.check(Move::Deal).is_ok(), legal.contains(&Move::Deal));
    for card in CardSet::ALL {
        let onto = CardSet::ALL.iter().map(|target| Move::OntoCard { card, target });
        let written =
            onto.chain(view.columns().map(|column| Move::ToEmpty { card, column: column.id() }));
        let accepted: Vec<_> = written.filter(|&mv| view.check(mv).is_ok()).collect();
        assert!(
            accepted.iter().eq(legal.iter().filter(|mv| mv.card() == Some(card))),
            "{card} in {view}"
        );
        match (view.tap(card), accepted.first()) {
            (Ok(tapped @ Move::OntoCard { .. }), _) => assert!(accepted.contains(&tapped)),
            (tapped, first) => assert_eq!(tapped.ok().as_ref(), first),
        }
        assert_eq!(view.movable_cards().contains(card), !accepted.is_empty());

        let mut dropped: Vec<_> =
            view.destinations(card).map(|id| view.drop_on(card, id).unwrap()).collect();
        dropped.sort();
        assert_eq!(dropped, accepted);
        let at = |column: Column<'_>, row: usize| column.face_up()[row - column.face_down()];
        match view.locate(card) {
            Location::FaceUp { column, row } => assert_eq!(at(view.column(column), row), card),
            Location::Hidden => assert!(view.hidden_cards().contains(card)),
            _ => assert!(view.cleared_cards().contains(card)),
        }
    }
}

/// The same position with its hidden cards in another order.
pub fn reshuffled(position: &Position, u: &mut Unstructured<'_>) -> Result<Position> {
    let hidden = position.view().hidden_cards();
    let order: Vec<Card> =
        u.arbitrary::<Deck>()?.into_iter().filter(|&card| hidden.contains(card)).collect();
    // From a layout, so that the twin's view is made afresh and not copied.
    let mut layout = Layout::from(position);
    let face_down = layout.columns.iter_mut().flat_map(|column| &mut column.face_down);
    for (place, card) in face_down.chain(&mut layout.reserve).zip(order) {
        *place = Some(card);
    }
    Ok(layout.to_position().unwrap())
}

/// Reads bytes with every reader. What is read prints and reads back; a fault points at the text.
pub fn any_text(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    let is_sound = |error: ParseError| {
        assert!(
            text.get(error.span()).is_some() && error.line() > 0 && error.column() > 0,
            "{error:?}"
        );
        assert!(!(error.to_string() + &error.help()).contains(char::is_control), "{error:?}");
    };
    scorpion_notation::has_remarks(&text);
    match text.parse::<Document>() {
        Ok(document) => {
            let printed = match &document {
                Document::Deal { id, .. } => id.to_string(),
                Document::Position(position) => position.to_string(),
                Document::View(view) => view.to_string(),
                Document::Board(board) => board.to_string(),
                Document::Record(record) => record.to_string(),
                Document::Followed(record) => record.to_string(),
                _ => unreachable!(),
            };
            assert_eq!(printed.parse().as_ref(), Ok(&document), "{printed}");
            assert!(!scorpion_notation::has_remarks(&printed), "{printed}");
            serde_round_trips(&document);
        }
        Err(error) => is_sound(error),
    }
    text.parse::<MoveText>().map_or_else(is_sound, |mv| text_round_trips(&mv));
    text.parse::<MoveList>().map_or_else(is_sound, |list| text_round_trips(&list));
    text.parse::<DealRange>().iter().for_each(text_round_trips);
    text.parse::<Rules>().iter().for_each(text_round_trips);
    text.parse::<Move>().iter().for_each(text_round_trips);
}

/// Deserializes bytes as each type. What gets in is valid: its text reads back the same.
pub fn any_serialized(bytes: &[u8]) {
    fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8], check: impl Fn(&T)) {
        for value in serde_json::from_slice(bytes).into_iter().chain(postcard::from_bytes(bytes)) {
            serde_round_trips(&value);
            check(&value);
        }
    }
    read(bytes, |position: &Position| position_is_sound(position, &Model::new(position)));
    read(bytes, |view: &View| {
        assert_eq!(scorpion_notation::parse_view(&view.to_string()), Ok(*view));
    });
    read(bytes, |game: &Game| text_round_trips(&Record::new(game.clone())));
    read(bytes, |deck: &Deck| assert_eq!(deck.iter().copied().collect::<CardSet>(), CardSet::ALL));
    read(bytes, |events: &Events| {
        assert!(events.iter().all(|event| !event.to_string().is_empty()));
    });
    read(bytes, |document: &Document| look_ups_agree(&document.view()));
    read::<Record>(bytes, text_round_trips);
    read::<Board>(bytes, text_round_trips);
    read::<MoveList>(bytes, text_round_trips);
    read::<DealId>(bytes, text_round_trips);
}

/// Printing and then parsing changes nothing.
pub fn text_round_trips<T: ToString + std::str::FromStr<Err: Debug> + PartialEq + Debug>(
    value: &T,
) {
    assert_eq!(&value.to_string().parse::<T>().unwrap(), value);
}

/// A value comes back from JSON, and from a format that does not describe itself.
pub fn serde_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}
