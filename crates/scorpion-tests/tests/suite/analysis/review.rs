use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use scorpion_analysis::{Analyst, Blame, FairReview, Interruption, Limits, Mark, Review};
use scorpion_core::{BuildRule, Game, Move, Position, Rules, Status, View};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{DEAL_3_WIN, game, long_game, mv, position, wandering_game};

use super::{analyst_cancelled_after, analyst_with_nodes};

/// Reviews a game, and checks what must hold for every move that threw one away.
fn checked_review(game: &Game) -> FairReview {
    let review = analyst_with_nodes(20_000).review(game);
    let Review::ThrownAway { number, played, better } = review.outcome else {
        assert_eq!(review.blame, None);
        return review;
    };
    let before = game.position_at(number - 1).unwrap();
    let verdict = |mv| Solver::new().decide(&before.after(mv).unwrap());
    assert_eq!([played, better].map(verdict), [Verdict::Unwinnable, Verdict::Winnable]);
    let settles = |mv: Move| {
        let after = before.after(mv).unwrap();
        Solver::new().decide(&after.after(played).unwrap_or(after)) == Verdict::Winnable
    };
    assert!(settles(better) || !before.legal_moves().any(settles), "{review} in {before}");
    assert_eq!((game.moves()[number - 1], review.lost_by), (played, Some(number)));
    if review.blame.unwrap() == Blame::Mistake && before.view().hidden_cards().len() > 1 {
        let [better, played] = [review.better_safety, review.played_safety].map(Option::unwrap);
        assert!(better.share().unwrap() - played.share().unwrap() > 0.099, "{review:?}");
    }
    review
}

#[test]
fn following_the_hints_is_never_a_mistake() {
    let (mut advisor, mut solver) = (Advisor::default(), Solver::new());
    let mut is_winnable = |game: &Game| solver.decide(game.position()) == Verdict::Winnable;
    let mut games =
        (27..200).map(|deal| Game::deal(deal, Rules::SCORPION)).filter_map(|mut game| {
            while is_winnable(&game) {
                game.play(advisor.hint(game.view())?.mv).unwrap();
            }
            (!game.moves().is_empty()).then_some(game)
        });
    let review = checked_review(&games.next().unwrap());
    assert_eq!(review.blame, Some(Blame::BadLuck));
    assert!(review.to_string().contains("bad luck"));
}

#[test]
fn a_losing_move_with_no_card_hidden_is_a_mistake() {
    let mut game = Game::from_position(position("K..6H/5H3H/2HAH4H/_/_/_/_ _"));
    assert_eq!(checked_review(&game).outcome, Review::StillWinnable);
    game.play(mv("2H-3H")).unwrap();
    let review = checked_review(&game);
    assert_eq!((review.blame, review.played_safety), (Some(Blame::Mistake), None));
    assert!(review.to_string().contains("every card was known"));
}

#[test]
fn casual_games_are_lost_in_both_ways() {
    let mut blames = Vec::new();
    let one_of_each_build = BuildRule::ALL.iter().map(|&build| Rules::SCORPION.with_build(build));
    let others = ["wasp", "scorpion+down-0600060", "scorpion+down-0002222+no-reserve"];
    for rules in one_of_each_build.chain(others.map(|text| text.parse().unwrap())) {
        let games = (1..).map(|deal| CasualPlayer::Random.play(&Position::deal(deal, rules), 0));
        let found = games.filter_map(|game| checked_review(&game).blame);
        blames.extend(found.take(if rules == Rules::SCORPION { 4 } else { 1 }));
    }
    assert!(blames.contains(&Blame::Mistake) && blames.contains(&Blame::BadLuck), "{blames:?}");
}

#[test]
fn the_better_move_does_not_just_put_the_choice_off() {
    let (mut solver, mut instant) = (Solver::new(), Advisor::new(Effort::INSTANT));
    let (mut settled, mut put_off_by_line) = (0, 0);
    for mut game in (1..=800).map(|deal| Game::deal(deal, Rules::SCORPION)) {
        while let Some(hint) = instant.hint(game.view()) {
            game.play(hint.mv).unwrap();
        }
        let Review::ThrownAway { number, played, better } = solver.find_loss(&game) else {
            continue;
        };
        let before = game.position_at(number - 1).unwrap();
        let first_of_line = solver.solve(&before).moves()[0];
        let mut settles = |mv: Move| {
            let after = before.after(mv).unwrap();
            solver.decide(&after.after(played).unwrap_or(after)) == Verdict::Winnable
        };
        assert_eq!(settles(better), before.legal_moves().any(&mut settles), "{before}");
        settled += usize::from(settles(better));
        put_off_by_line += usize::from(settles(better) && !settles(first_of_line));
    }
    assert!(settled > 10 && put_off_by_line > 3, "{settled} {put_off_by_line}");
}

#[test]
fn a_game_that_is_plainly_lost_is_never_just_unknown() {
    let game = CasualPlayer::Random.play(&Position::deal(2481, Rules::WASP), 0);
    assert_eq!(game.status(), Status::Lost);
    for nodes in [0, 3] {
        let review = analyst_with_nodes(nodes).review(&game);
        assert_eq!(review.outcome, Review::Unknown(Interruption::NodeLimit));
        let lost = game.position_at(review.lost_by.unwrap()).unwrap();
        assert_eq!(Solver::new().decide(&lost), Verdict::Unwinnable);
        assert!(review.to_string().starts_with("the game is lost"));
    }
}

#[test]
fn only_a_lost_game_is_called_lost() {
    let review = |moves| analyst_with_nodes(0).review(&game(3, moves));
    assert_eq!((review("4C-5C").lost_by, review("4C-5C").blame), (None, None));
    assert_eq!(review(DEAL_3_WIN).outcome, Review::StillWinnable);
    assert_eq!(Analyst::new().review(&game(1, "deal")).lost_by, Some(0));
}

#[test]
fn a_cancelled_review_blames_nobody() {
    let game = game(19, "deal");
    for asked in 0..12 {
        let review = analyst_cancelled_after(asked).review(&game);
        assert_eq!(
            (review.outcome, review.blame),
            (Review::Unknown(Interruption::Cancelled), None)
        );
        assert_eq!(analyst_cancelled_after(asked).marks(&game), Err(Interruption::Cancelled));
        let marked = analyst_cancelled_after(asked).mark_move(&game, 1);
        assert_eq!(marked, Err(Interruption::Cancelled));
    }
}

#[test]
fn a_review_of_a_lost_game_says_that_it_was_cancelled() {
    let game = CasualPlayer::Random.play(&Position::deal(2481, Rules::WASP), 0);
    let review = |asked| {
        let mut analyst = analyst_cancelled_after(asked);
        analyst.set_limits(Limits::new().with_max_nodes(0));
        analyst.review(&game)
    };
    let whole = review(u32::MAX);
    let cut_short: Vec<_> = (0..100).map(review).take_while(|&review| review != whole).collect();
    assert!(cut_short.len() > 5, "{cut_short:?}");
    for review in cut_short {
        let cancelled = Review::Unknown(Interruption::Cancelled);
        assert_eq!((review.outcome, review.lost_by), (cancelled, None));
    }
}

#[test]
fn repeated_positions_and_idle_moves_need_no_new_search() {
    let questions_asked = |game: Game| {
        let asked = Arc::new(AtomicU32::new(0));
        let (mut analyst, counter) = (Analyst::new(), asked.clone());
        analyst.cancel_when(move || counter.fetch_add(1, Ordering::Relaxed) == u32::MAX);
        assert_eq!(analyst.marks(&game).unwrap().len(), game.moves().len());
        asked.load(Ordering::Relaxed)
    };
    assert_eq!(questions_asked(circling(200)), questions_asked(circling(2)));
    assert_eq!(questions_asked(long_game(20_000)), questions_asked(long_game(4)));
    let idle = |moves| questions_asked(wandering_game(moves, View::is_idle));
    assert_eq!(idle(100), idle(1));
}

fn circling(rounds: usize) -> Game {
    let mut game = Game::deal(1, Rules::SCORPION.with_build(BuildRule::AnySuit));
    for text in ["7H-8H", "7H-8S"].repeat(rounds) {
        game.play(mv(text)).unwrap();
    }
    game
}

#[test]
fn marks_agree_with_the_review_and_the_hints() {
    let mut game = game(19, "deal");
    let hint = Advisor::default().hint(game.view()).unwrap();
    game.play(hint.mv).unwrap();
    let Review::ThrownAway { better, .. } = checked_review(&game).outcome else { panic!() };
    let marks = Analyst::new().marks(&game).unwrap();
    assert_eq!(marks.iter().map(|marked| marked.mv).collect::<Vec<_>>(), game.moves());
    assert_eq!((marks[0].mark, marks[0].better), (Mark::Mistake, Some(better)));
    assert!(matches!(marks[1].mark, Mark::Best | Mark::TooLate) && marks[1].better.is_none());
}

#[test]
fn moves_marked_one_at_a_time_in_any_order_get_the_marks_of_the_whole_game() {
    for game in [game(3, "4C-5C deal"), game(19, "deal"), game(1, "deal"), circling(2)] {
        for mut analyst in [Analyst::new(), analyst_with_nodes(3)] {
            let marks = analyst.marks(&game).unwrap();
            assert_eq!(marks.len(), game.moves().len());
            for (place, &marked) in marks.iter().enumerate().rev() {
                assert_eq!(analyst.mark_move(&game, place + 1), Ok(Some(marked)));
            }
        }
    }
}

#[test]
fn only_a_played_move_has_a_mark() {
    let mut game = game(3, "4C-5C deal");
    game.undo();
    for number in [0, 2, usize::MAX] {
        assert_eq!(Analyst::new().mark_move(&game, number), Ok(None));
    }
}

#[test]
fn the_choice_of_an_empty_column_that_cannot_matter_changes_no_mark() {
    let start = position("QH:KH/J..AH/_/_/_/_/_ _");
    let moves: Vec<Move> = start.legal_moves().collect();
    assert_eq!(moves.len(), 5);
    for mv in moves {
        let mut game = Game::from_position(start);
        game.play(mv).unwrap();
        assert_eq!(Analyst::new().marks(&game).unwrap()[0].mark, Mark::Best);
    }
}
