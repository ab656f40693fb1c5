//! Seeded properties over arbitrary values.

use std::hash::{BuildHasher, RandomState};

use scorpion_core::{
    Card, CardSet, ColumnId, DealId, DealRange, Deck, Game, Layout, Move, Position, Rules, View,
};
use scorpion_notation::{Board, MoveList, MoveText, Record, parse_position, parse_view};
use scorpion_tests::checks::{self, serde_round_trips, text_round_trips};
use scorpion_tests::for_cases;

/// No card is lost, a move is accepted exactly when listed, undo restores, and events replay.
#[test]
fn games_follow_the_plain_model() {
    for_cases(3000, checks::move_sequence);
}

#[test]
fn arbitrary_positions_reach_the_rare_states() {
    let (mut cleared, mut won, mut lost) = (0, 0, 0);
    for_cases(2000, |u| {
        let game: Game = u.arbitrary()?;
        let suits = |position: &Position| position.view().cleared_suits().count();
        cleared += usize::from(suits(game.position()) > suits(game.start()));
        won += usize::from(game.view().status() == scorpion_core::Status::Won);
        lost += usize::from(game.view().status() == scorpion_core::Status::Lost);
        Ok(())
    });
    assert!(cleared > 100 && won > 20 && lost > 100, "{cleared} cleared, {won} won, {lost} lost");
}

#[test]
fn look_ups_agree_with_the_legal_moves() {
    for_cases(500, |u| u.arbitrary().map(|view| checks::look_ups_agree(&view)));
}

#[test]
fn permuting_hidden_cards_changes_no_answer() {
    let hasher = RandomState::new();
    for_cases(1000, |u| {
        let position: Position = u.arbitrary()?;
        let other = checks::reshuffled(&position, u)?;
        let (view, mv) = (position.view(), u.arbitrary()?);
        assert_eq!((view, hasher.hash_one(view)), (other.view(), hasher.hash_one(other.view())));
        assert_eq!(position.after(mv).err(), other.after(mv).err());

        let shown = serde_json::to_string(view).unwrap();
        let named = |card: Card| shown.contains(&format!("\"{card}\""));
        let named: CardSet = CardSet::ALL.iter().filter(|&card| named(card)).collect();
        assert_eq!(named - view.cleared_cards(), view.face_up_cards());
        assert_eq!(format!("{view:?}"), format!("{:?}", other.view()));
        Ok(())
    });
}

#[test]
fn printing_and_then_parsing_is_the_identity() {
    for_cases(1000, |u| {
        let position: Position = u.arbitrary()?;
        assert_eq!(parse_position(&position.to_string()), Ok(position));
        assert_eq!(parse_view(&position.view().to_string()).as_ref(), Ok(position.view()));
        text_round_trips::<Board>(&u.arbitrary()?);
        text_round_trips::<Rules>(&u.arbitrary()?);
        text_round_trips::<DealId>(&u.arbitrary()?);
        text_round_trips::<DealRange>(&u.arbitrary()?);
        text_round_trips::<Move>(&u.arbitrary()?);
        text_round_trips::<MoveText>(&u.arbitrary()?);
        text_round_trips::<MoveList>(&u.arbitrary()?);
        text_round_trips::<Record>(&u.arbitrary()?);
        Ok(())
    });
}

#[test]
fn every_data_type_round_trips_through_serde() {
    for_cases(300, |u| {
        serde_round_trips::<(Card, CardSet, Deck, DealId, DealRange)>(&u.arbitrary()?);
        serde_round_trips::<(Rules, ColumnId, Move, MoveText, MoveList)>(&u.arbitrary()?);
        serde_round_trips::<(Position, View, Layout, Board)>(&u.arbitrary()?);
        let (mut record, card, mv): (Record, Card, Move) = u.arbitrary()?;
        serde_round_trips(&record);
        let view = *record.game().view();
        serde_round_trips(&(card.rank(), card.suit(), card.color()));
        serde_round_trips(&(
            view.status(),
            view.locate(card),
            view.check(mv),
            record.game_mut().undo(),
        ));
        Ok(())
    });
}

/// A light stand-in for the fuzzer: valid input with a few bytes changed.
#[test]
fn damaged_input_is_refused_or_valid() {
    for_cases(4000, |u| {
        let record: Record = u.arbitrary()?;
        let position = *record.game().position();
        let mut bytes = match u.int_in_range(0..=5)? {
            0 => record.to_string().into_bytes(),
            1 => position.to_string().into_bytes(),
            2 => position.view().to_string().into_bytes(),
            3 => Board::from(position).to_string().into_bytes(),
            4 => serde_json::to_vec(&record).unwrap(),
            _ => postcard::to_allocvec(record.game()).unwrap(),
        };
        for _ in 0..u.int_in_range(1..=3)? {
            let start = u.choose_index(bytes.len())?;
            let end = bytes.len().min(start + u.int_in_range(0..=2)?);
            let patch =
                u.choose(&["", " ", "\n", ":", "/", "(", "XX", "KH", "# ", "-", "♥", "\u{A0}"])?;
            bytes.splice(start..end, patch.bytes());
        }
        checks::any_text(&bytes);
        checks::any_serialized(&bytes);
        Ok(())
    });
}
