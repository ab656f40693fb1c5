//! What a player knows, and games that are followed on another table.

use arbitrary::Unstructured;
use scorpion_core::{
    Card, CardSet, ColumnId, Event, EventError, FollowedGame, Game, Knowledge, Layout, Move,
    Position, Rules, ShowError,
};
use scorpion_notation::Record;
use scorpion_tests::{for_cases, game, mv, position};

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
        let mut by_events = game.knowledge();
        let mut followed = FollowedGame::new(by_events);
        let mut seen = CardSet::EMPTY;
        for _ in 0..60 {
            by_events.apply(&change(u, &mut game, &mut followed)?).unwrap();
            let by_game = game.knowledge();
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
        let all = (by_events, followed, game);
        let stored = serde_json::to_string(&all).unwrap();
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&all).unwrap()), Ok(all.clone()));
        assert_eq!(serde_json::from_str(&stored).ok(), Some(all));
        Ok(())
    });
    assert!(remembered > 5000, "{remembered}");
}

#[test]
fn a_game_and_its_record_know_when_each_card_was_seen() {
    for_cases(200, |u| {
        let mut game = Game::from_position(u.arbitrary()?);
        let mut chosen_with = Vec::new();
        for _ in 0..60 {
            let (played, moves) = (game.moves().len(), game.view().legal_moves());
            if moves.is_empty() || u.ratio(1, 5)? {
                assert!(game.go_to(u.int_in_range(0..=played + game.undone().len())?));
                continue;
            }
            let mv = u.choose_iter(moves)?;
            if game.undone().first() == Some(&mv) {
                chosen_with[played] = game.knowledge();
            } else {
                chosen_with.truncate(played);
                chosen_with.push(game.knowledge());
            }
            game.play(mv).unwrap();
        }
        let mut opened = Record::new(game.clone()).to_string().parse::<Record>().unwrap();
        assert_eq!((opened.game(), opened.extras().len()), (&game, 0));
        let opened = opened.game_mut();
        assert!(opened.go_to(chosen_with.len()) && !opened.go_to(chosen_with.len() + 1));
        let told: Vec<_> = (1..).map_while(|number| opened.knowledge_before(number)).collect();
        assert_eq!(told, chosen_with);
        Ok(())
    });
}

#[test]
fn a_new_order_keeps_the_undone_moves_unless_a_seen_card_moves() {
    let mut played = game(3, "deal");
    played.undo();
    let mut hidden: Vec<_> = played.position().peek_hidden().collect();
    hidden.swap(0, 1);
    played.set_hidden_cards(&hidden).unwrap();
    assert!(played.redo().is_some());
    assert_eq!(*played.position(), played.start().after(Move::Deal).unwrap());

    played.undo();
    hidden.swap(0, 14);
    played.set_hidden_cards(&hidden).unwrap();
    assert_eq!((played.undone(), played.knowledge().known_cards().len()), (&[][..], 2));
}

#[test]
fn events_must_agree_with_the_known_cards() {
    let dealt = position("_/_/_/K..4H/_/_/_ 3H2HAH");
    let events = position("_/_/_/K..4H/_/_/_ 2H3HAH").play(Move::Deal).unwrap();
    for unknown in ["2H", "3H"] {
        let mut knowledge = Knowledge::revealing(&dealt);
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
    let (view, after) = (Knowledge::from(*table.view()), table.after(Move::Deal).unwrap());
    let (after, all) = (Knowledge::revealing(&after), Knowledge::revealing(&table));
    for names in ["AC 2H AH 3H", "AC 2H AH"] {
        assert_eq!(play(view, names), Ok(after));
    }
    assert_eq!(play(all, ""), Ok(after));
    assert_eq!(play(view, "AC"), Err(ShowError::Unnamed { column: column(2) }));
    assert_eq!(play(view, "2H AC AH 3H"), Err(ShowError::NotShown { card: card("3H") }));
    for (knowledge, names, wrong) in
        [(view, "AC KH", "KH"), (view, "AC AC", "AC")].into_iter().chain([(all, "AC AH", "AH")])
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
    let mut knowledge = Knowledge::revealing(&table);
    knowledge.forget(card("KD"));
    assert!(knowledge.to_string().starts_with("XX4HJH:AD"));
    assert_eq!(knowledge.to_position(), Some(table));
    knowledge.forget(card("JH"));
    assert_eq!(knowledge.to_position(), None);
    assert_eq!(knowledge.filled_with(&["KD", "JH"].map(card)), Some(table));
    assert_eq!(knowledge.filled_with(&["KD", "KD"].map(card)), None);
}
