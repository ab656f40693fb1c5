//! A client that has only a view. The properties check that true events always fit.

use scorpion_core::{
    Card, ColumnId, DealId, Event, EventError, Game, Layout, Move, Suit, deck_from_secret,
};
use scorpion_tests::{DEAL_3_WIN, for_cases, game, mv, position};

#[test]
fn a_whole_game_and_its_undoing_apply_as_one_list() {
    let mut server = game(3, DEAL_3_WIN);
    let (start, mut client) = (*server.start().view(), *server.view());
    let undone: Vec<_> = std::iter::from_fn(|| server.undo()).flatten().collect();
    assert_eq!((client.apply(&undone), client), (Ok(()), start));
    let redone: Vec<_> = std::iter::from_fn(|| server.redo()).flatten().collect();
    assert_eq!((client.apply(&redone), client), (Ok(()), *server.view()));
}

#[test]
fn events_that_do_not_fit_change_nothing() {
    let mut server = game(3, "");
    let start = *server.view();
    let mut client = start;
    let dealt = server.play(Move::Deal).unwrap();
    assert!(matches!(client.apply(&dealt[..2]), Err(EventError::Unfinished(_))));
    assert_eq!(
        client.apply(&dealt[1..]),
        Err(EventError::DoesNotFit { index: 0, event: dealt[1] })
    );

    let [first, second] = [1, 2].map(|number| ColumnId::from_number(number).unwrap());
    let [exposed, buried, hidden] = ["5C", "4D", "KD"].map(|text| text.parse::<Card>().unwrap());
    for event in [
        Event::Moved { card: buried, count: 1, from: first, to: second },
        Event::Moved { card: exposed, count: 0, from: first, to: second },
        Event::Moved { card: exposed, count: 200, from: first, to: second },
        Event::Moved { card: exposed, count: 1, from: first, to: first },
        Event::TurnedUp { card: hidden, column: first },
        Event::TurnedDown { card: exposed, column: first },
        Event::Dealt { card: buried, column: first },
        Event::Undealt { card: exposed, column: first },
        Event::Cleared { suit: Suit::Clubs, column: first },
        Event::Restored { suit: Suit::Clubs, column: first },
    ] {
        assert_eq!(client.apply(&[event]), Err(EventError::DoesNotFit { index: 0, event }));
    }
    assert_eq!(client, start);
}

#[test]
fn the_events_of_another_game_leave_a_valid_view() {
    for_cases(500, |u| {
        let (mut other, mut view): (Game, scorpion_core::View) = u.arbitrary()?;
        let before = view;
        let is_applied = view.apply(other.undo().as_deref().unwrap_or(&[])).is_ok();
        assert!(is_applied || view == before);
        assert_eq!(Layout::from(&view).to_view(), Ok(view));
        Ok(())
    });
}

#[test]
fn a_preview_stops_before_the_first_hidden_card() {
    let table = position("AH:7..4H/K..8H/2H/3H/_/_/_ _");
    let preview = table.view().preview(mv("7H-8H")).unwrap();
    assert!(matches!(preview[..], [Event::Moved { count: 4, .. }]));
    assert_eq!(game(3, "").view().preview(Move::Deal).unwrap().len(), 0);
}

#[test]
fn a_secret_is_the_key_of_the_numbered_shuffle_and_all_of_it_counts() {
    let mut secret = [0; 32];
    secret[0] = 3;
    assert_eq!(deck_from_secret(&secret), DealId::new(3).deck());
    secret[31] = 1;
    assert_ne!(deck_from_secret(&secret), DealId::new(3).deck());
}

#[test]
fn a_run_of_one_suit_comes_back_by_its_suit() {
    let mut server = game(3, DEAL_3_WIN);
    let undone = std::iter::from_fn(|| server.undo()).flatten();
    let mut suits: Vec<_> = undone
        .filter_map(|event| match event {
            Event::Restored { suit, .. } => Some(suit),
            _ => None,
        })
        .collect();
    suits.sort();
    assert_eq!(suits, Suit::ALL);
}

#[test]
fn only_a_finished_run_is_cleared_and_only_under_its_own_name() {
    let column = ColumnId::from_number(1).unwrap();
    let mut unordered = *position("K..3HAH2H/_/_/_/_/_/_ _").view();
    let event = Event::Cleared { suit: Suit::Hearts, column };
    assert_eq!(unordered.apply(&[event]), Err(EventError::DoesNotFit { index: 0, event }));

    let mut server = position("K..2H/AH/_/_/_/_/_ _");
    let mut client = *server.view();
    let moved = server.play(mv("AH-2H")).unwrap()[0];
    let event = Event::Cleared { suit: Suit::Clubs, column };
    assert_eq!(client.apply(&[moved, event]), Err(EventError::DoesNotFit { index: 1, event }));
}
