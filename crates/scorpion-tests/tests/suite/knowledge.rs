//! What a player knows, and games that are followed on another table.

use arbitrary::Unstructured;
use scorpion_core::{
    Card, CardSet, ColumnId, Event, EventError, FollowedGame, Game, Knowledge, Layout, Move,
    Position, Rules, ShowError,
};
use scorpion_tests::{DEAL_3_WIN, for_cases, game, mv, position};

fn shown_cards(events: &[Event]) -> Vec<Card> {
    let shown = events.iter().filter_map(|event| match *event {
        Event::Dealt { card, .. } | Event::TurnedUp { card, .. } => Some(card),
        _ => None,
    });
    shown.collect()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn column(number: usize) -> ColumnId {
    ColumnId::from_number(number).unwrap()
}

/// Makes the same random change to a game and to its follower, and gives the game's events.
fn change(
    u: &mut Unstructured<'_>,
    game: &mut Game,
    followed: &mut FollowedGame,
) -> arbitrary::Result<Vec<Event>> {
    let (events, its_events) = match (u.int_in_range(0..=19)?, game.view().legal_moves()) {
        (0, _) => {
            followed.restart();
            return Ok(game.undo_all());
        }
        (1..=3, _) => (game.undo(), followed.undo()),
        (4, _) => (game.redo(), followed.redo()),
        (_, moves) if moves.is_empty() => (None, None),
        (_, moves) => {
            let mv = u.choose_iter(moves)?;
            let events = game.play(mv).unwrap();
            (Some(events), Some(followed.play(mv, &shown_cards(&events)).unwrap()))
        }
    };
    assert_eq!(events, its_events);
    Ok(events.into_iter().flatten().collect())
}

#[test]
fn every_way_of_following_knows_exactly_what_was_seen() {
    let mut remembered = 0;
    for_cases(300, |u| {
        let mut game = Game::from_position(u.arbitrary()?);
        let (mut by_game, mut by_events) = (Knowledge::of(&game), Knowledge::of(&game));
        let mut followed = FollowedGame::new(by_game);
        let mut seen = CardSet::EMPTY;
        for _ in 0..60 {
            by_events.apply(&change(u, &mut game, &mut followed)?).unwrap();
            by_game.follow(&game).unwrap();
            seen |= !game.view().hidden_cards();

            let mut expected = Layout::from(game.position());
            let face_down = expected.columns.iter_mut().flat_map(|column| &mut column.face_down);
            for place in face_down.chain(&mut expected.reserve) {
                *place = place.filter(|&card| seen.contains(card));
            }
            assert_eq!(Layout::from(&by_game), expected);
            assert_eq!([by_events, *followed.knowledge()], [by_game; 2]);
            remembered += by_game.known_cards().len();
        }
        let stored = serde_json::to_string(&(by_game, &followed)).unwrap();
        assert_eq!(serde_json::from_str(&stored).ok(), Some((by_game, followed)));
        Ok(())
    });
    assert!(remembered > 5000, "{remembered}");
}

#[test]
fn nothing_of_another_game_becomes_known() {
    let mut played = game(3, "deal");
    played.undo();
    let mut knowledge = Knowledge::of(&played);
    for other in [Game::deal(4, Rules::SCORPION), Game::deal(3, Rules::WASP)] {
        assert!(knowledge.follow(&other).is_err());
        assert_eq!(knowledge, Knowledge::of(&played));
    }
    let mut after_win = Knowledge::of(&game(3, DEAL_3_WIN));
    after_win.follow(&game(4, "")).unwrap();
    assert_eq!(after_win.known_cards(), CardSet::EMPTY);
}

#[test]
fn events_must_agree_with_the_known_cards() {
    let dealt = position("_/_/_/K..4H/_/_/_ 3H2HAH");
    let events = position("_/_/_/K..4H/_/_/_ 2H3HAH").play(Move::Deal).unwrap();
    for unknown in ["2H", "3H"] {
        let mut knowledge = Knowledge::from(dealt);
        assert!(knowledge.forget(card(unknown)) && !knowledge.forget(card(unknown)));
        assert!(matches!(knowledge.apply(&events), Err(EventError::DoesNotFit { index: 0, .. })));
    }
}

#[test]
fn a_move_names_the_cards_that_it_shows() {
    // The dealt Ace clears the clubs, which turns up one more card.
    let table = position("3H:K..2C/_/_/K..4H/_/_/_ AC2HAH");
    let play = |mut knowledge: Knowledge, names: &str| {
        let (before, names) = (knowledge, names.split_whitespace().map(card).collect::<Vec<_>>());
        let played = knowledge.play(Move::Deal, &names).map(|_| knowledge);
        assert!(played.is_ok() || knowledge == before);
        played
    };
    let (view, after) = (Knowledge::from(*table.view()), table.after(Move::Deal).unwrap().into());
    for names in ["AC 2H AH 3H", "AC 2H AH"] {
        assert_eq!(play(view, names), Ok(after));
    }
    assert_eq!(play(table.into(), ""), Ok(after));
    assert_eq!(play(view, "AC"), Err(ShowError::Unnamed { column: column(2) }));
    assert_eq!(play(view, "2H AC AH 3H"), Err(ShowError::NotShown { card: card("3H") }));
    for (knowledge, names, wrong) in [(view, "AC KH", "KH"), (view, "AC AC", "AC")]
        .into_iter()
        .chain([(table.into(), "AC AH", "AH")])
    {
        let refusal = ShowError::CannotBeThere { card: card(wrong), column: column(2) };
        assert_eq!(play(knowledge, names), Err(refusal));
    }
    assert!(matches!({ view }.play(mv("2C-4H"), &[]), Err(ShowError::Illegal(_))));
}

#[test]
fn a_mistyped_card_can_be_corrected() {
    let table = Position::deal(3, Rules::SCORPION);
    let mut wrong = table.peek_reserve().to_vec();
    wrong[0] = table.peek_face_down(column(1))[0];
    let mut followed = FollowedGame::new((*table.view()).into());
    followed.play(Move::Deal, &wrong).unwrap();
    assert!(!followed.forget(wrong[0]), "it is not hidden");
    followed.undo();
    assert!(followed.play(Move::Deal, table.peek_reserve()).is_err());
    assert!(followed.forget(wrong[0]) && followed.undone().is_empty());
    followed.play(Move::Deal, table.peek_reserve()).unwrap();
    assert_eq!(followed.view(), table.after(Move::Deal).unwrap().view());
    assert_eq!(followed.to_game(), None);
}

#[test]
fn one_unknown_card_is_no_secret() {
    let table = Position::deal(3, Rules::SCORPION);
    let mut knowledge = Knowledge::from(table);
    knowledge.forget(card("KD"));
    assert!(knowledge.to_string().starts_with("XX4HJH:AD"));
    assert_eq!(knowledge.to_position(), Some(table));
    knowledge.forget(card("JH"));
    assert_eq!(knowledge.to_position(), None);
    assert_eq!(knowledge.filled_with(&["KD", "JH"].map(card)), Some(table));
    assert_eq!(knowledge.filled_with(&["KD", "KD"].map(card)), None);
}
