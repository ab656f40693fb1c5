//! A game as a player has it.

use scorpion_core::{Card, Game, Move, Position, Rules, Sentence, ShowError, Status};
use scorpion_solitaire::{
    Cause, Grade, Interruption, Limits, NoAnswer, Review, Search, Session, Standing, Verdict,
};
use scorpion_tests::{DEAL_3_WIN, for_cases, mv};

fn deal(id: u64) -> Session {
    Session::deal(id, Rules::SCORPION)
}

fn forgiving(id: u64) -> Session {
    deal(id).forgiving().unwrap()
}

fn reopened(session: &Session) -> Session {
    let opened: Session = session.to_string().parse().unwrap();
    assert_eq!(&opened, session);
    opened
}

fn follow_hints(session: &mut Session) -> Status {
    while let Some(hint) = session.hint() {
        session.play(hint.mv).unwrap();
    }
    session.view().status()
}

/// Every card that the player knew is still where it was.
fn assert_nothing_seen_moved(before: &Session, after: &Session) {
    let mut back = after.clone();
    assert!(back.go_to(before.moves().len()));
    let mut known = back.knowledge();
    for card in before.knowledge().unknown_cards() {
        known.forget(card);
    }
    assert_eq!(known, before.knowledge());
}

#[test]
fn it_can_go_to_another_thread() {
    const fn is_shareable<T: Clone + Send + Sync>() {}
    is_shareable::<Session>();
    let mut copy = forgiving(19);
    copy.set_search(Search::new().cancel_when(|| true));
    let answers =
        std::thread::spawn(move || (copy.verdict(), copy.play(Move::Deal))).join().unwrap();
    assert_eq!(answers.0, Err(NoAnswer::Interrupted(Interruption::Cancelled)));
    assert_eq!(answers.1.unwrap_err().cause(), &Cause::Interrupted(Interruption::Cancelled));
}

#[test]
fn a_save_keeps_the_kind_of_game_and_the_next_game_has_it() {
    let rules = "scorpion+two-suits".parse().unwrap();
    let day = "2027-01-31".parse().unwrap();
    let mut daily = Session::daily(day, rules, Grade::Easy).unwrap();
    daily.set_faces(false);
    let daily = reopened(&daily);
    assert_eq!(
        (daily.day(), daily.grade(), daily.has_faces()),
        (Some(day), Some(Grade::Easy), false)
    );
    let next = daily.next_game(1).unwrap();
    assert_eq!((next.day(), next.grade(), next.has_faces()), (None, Some(Grade::Easy), false));
    assert_eq!(next.rules(), rules);

    let mut forgiven = forgiving(19);
    assert!(forgiven.play(Move::Deal).unwrap().forgiven);
    let forgiven = reopened(&forgiven);
    assert_eq!((forgiven.is_forgiving(), forgiven.deal_id()), (true, Some(19.into())));
    let next = forgiven.next_game(1).unwrap();
    assert_eq!((next.is_forgiving(), next.deal_id()), (true, Some(3.into())));
    let winnable = reopened(&Session::winnable(1, Rules::SCORPION).unwrap());
    assert_eq!(winnable.next_game(1).unwrap().deal_id(), Some(3.into()));
    assert_eq!(deal(3).next_game(1).unwrap(), deal(1));
}

#[test]
fn a_win_outlasts_a_restart_and_the_same_move_keeps_the_rest() {
    let mut session = deal(3);
    let won = session.play_moves(DEAL_3_WIN).unwrap().len();
    assert_eq!(session.standing(), Standing::Won);
    session.restart();
    session.play(mv("4C-5C")).unwrap();
    assert_eq!(reopened(&session).undone().len(), won - 1);
    session.play(Move::Deal).unwrap();
    assert_eq!((session.undone(), reopened(&session).best_win()), (&[][..], Some(won)));
}

#[test]
fn no_seen_card_moves_in_a_forgiving_game_whatever_the_player_does() {
    let mut forgiven = 0;
    for_cases(25, |u| {
        let mut session = forgiving(u.int_in_range(1..=1000)?);
        for _ in 0..12 {
            let (before, moves) = (session.clone(), session.view().legal_moves());
            match u.int_in_range(0..=9)? {
                _ if moves.is_empty() => break,
                0 => session = reopened(&session),
                1 => drop(session.why_lost().unwrap()),
                2 => drop(session.play_moves("deal deal").unwrap_err()),
                3 | 4 if session.undo().is_some() => continue,
                _ => forgiven += usize::from(session.play(u.choose_iter(moves)?).unwrap().forgiven),
            }
            assert_nothing_seen_moved(&before, &session);
        }
        Ok(())
    });
    assert!(forgiven > 5, "{forgiven}");
}

#[test]
fn what_a_refusal_may_tell_of_counts_as_seen() {
    let reserve = Position::deal(3, Rules::SCORPION).peek_reserve().iter().copied().collect();
    for text in ["deal 6S-1", "deal=QC", "4C-5C deal=TCQC2S 6S-1"] {
        let (mut session, mut game) = (deal(3), Game::deal(3, Rules::SCORPION));
        session.play_typed(text).unwrap_err();
        scorpion_notation::play_moves(&mut game, text).unwrap_err();
        assert_eq!((session.moves(), session.undone()), (&[][..], &[][..]));
        assert_eq!(session.knowledge().known_cards(), reserve, "{text}");
        assert_eq!(session.game(), Some(&game));
    }

    let mut session = forgiving(19);
    session.play_moves("deal deal").unwrap_err();
    let told = session.knowledge();
    assert!(!session.play(Move::Deal).unwrap().forgiven, "the list has forgiven it already");
    assert_eq!(session.knowledge_before(1), Some(told));
}

#[test]
fn a_list_that_shows_nothing_changes_nothing_when_it_is_refused() {
    let mut session = deal(3);
    session.play(mv("5H-6H")).unwrap();
    session.undo();
    let before = session.clone();
    let error = session.play_typed("4C-5C\n6H-7S").unwrap_err();
    assert_eq!((&session, error.in_text().unwrap().line()), (&before, 2));
    assert!(error.to_string().starts_with("move 2, `6H-7S`: 6H cannot go on 7S"), "{error}");
}

#[test]
fn a_forgiving_game_is_lost_only_if_no_order_saves_it() {
    for id in [1, 2, 5] {
        let mut session = forgiving(id);
        assert_eq!(deal(id).verdict(), Ok(Verdict::Unwinnable));
        assert_eq!((session.verdict(), session.why_lost()), (Ok(Verdict::Winnable), Ok(None)));
        assert_eq!(session.review().unwrap().outcome, Review::StillWinnable);

        let mut solved = session.clone();
        for &mv in solved.solve().unwrap().moves() {
            assert!(!solved.play(mv).unwrap().forgiven);
        }
        assert_eq!([solved.view().status(), follow_hints(&mut session)], [Status::Won; 2]);
    }
}

#[test]
fn low_limits_refuse_a_forgiving_move_rather_than_play_it_plainly() {
    let mut session = forgiving(19);
    session.set_search(Search::new().with_limits(Limits::new().with_max_nodes(1)));
    let error = session.play(Move::Deal).unwrap_err();
    assert_eq!(error.cause(), &Cause::Interrupted(Interruption::NodeLimit));
}

#[test]
fn the_cards_that_a_knot_names_count_as_seen() {
    let mut session = deal(2);
    let named = session.why_lost().unwrap().unwrap().named_cards() & session.view().hidden_cards();
    assert!(!named.is_empty());
    assert_eq!(reopened(&session).knowledge().known_cards(), named);
}

#[test]
fn a_followed_game_stays_one_with_every_card_known() {
    let whole = Position::deal(3, Rules::SCORPION).to_string();
    let mut session: Session = whole.replace("TCQC2S", "XXXXXX").parse().unwrap();
    let error = session.play(Move::Deal).unwrap_err();
    assert!(matches!(error.cause(), Cause::Refused(ShowError::Unnamed { .. })));
    assert_eq!(session.review().unwrap_err(), NoAnswer::UnknownCards);
    assert!(session.clone().forgiving().is_err());

    session.play_typed("deal=QCTC2S").unwrap();
    let mut session = reopened(&session);
    assert_eq!(session.knowledge_before(1).unwrap().unknown_cards().len(), 3);
    session.undo();
    assert!(["QC", "TC"].iter().all(|card| session.forget(card.parse().unwrap())));
    session.play_typed("deal=TC").unwrap();
    assert_eq!(*session.view(), *scorpion_tests::game(3, "deal").view());
    assert!(session.review().is_ok());
}

#[test]
fn sentences_name_only_cards_that_are_drawn() {
    let mut session = Session::deal(3, "scorpion+one-suit".parse().unwrap());
    let mut said = vec![session.tap("KD".parse().unwrap()).unwrap_err().to_string()];
    for _ in 0..8 {
        let hint = session.hint().unwrap();
        said.push(session.say(&hint));
        let typed = session.say(&hint.mv);
        let turn = session.play_typed(&typed).unwrap()[0];
        assert_eq!((turn.mv, session.say(&turn)), (hint.mv, typed));
    }
    let words = said.iter().flat_map(|sentence| sentence.split([' ', '-', ',']));
    let cards: Vec<Card> = words.filter_map(|word| word.parse().ok()).collect();
    assert!(cards.len() > 8 && cards.iter().all(|&card| session.drawn(card) == card), "{said:?}");
}

#[test]
fn a_card_that_is_no_face_shows_that_a_text_names_real_cards() {
    let mut session = Session::deal(3, "scorpion+one-suit".parse().unwrap());
    assert!(matches!(session.play_typed("AS-2S").unwrap_err().cause(), Cause::Ambiguous(_)));
    assert_eq!(session.play_typed("AD-2H").unwrap()[0].mv, mv("AD-2H"));
}
