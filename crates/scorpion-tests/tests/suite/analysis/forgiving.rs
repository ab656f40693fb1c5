use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use scorpion_analysis::{Analyst, Effort, ForgivingError, Interruption, Question};
use scorpion_core::{DealRange, Game, Move, Rules};
use scorpion_notation::Record;
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{game, mv, varied_rules};

use super::{analyst_cancelled_after, analyst_with_nodes};

fn views(game: &Game) -> Vec<String> {
    (0..).map_while(|moves| game.position_at(moves)).map(|it| it.view().to_string()).collect()
}

#[test]
fn nothing_that_was_seen_changes_under_any_rules() {
    let (mut analyst, mut random) = (analyst_with_nodes(1_000), ChaCha8Rng::seed_from_u64(0));
    let (mut forgiven, mut with_known_cards) = (0, 0);
    for (deal, rules) in (0..).zip(varied_rules()) {
        let mut game = Game::deal(deal, rules);
        // A peek at the reserve, whose cards must then stay where they are.
        if game.play(Move::Deal).is_ok() {
            game.undo();
        }
        while let Some(mv) = CasualPlayer::Random.choose(game.view(), &mut random) {
            let (before, knew) = (game.clone(), game.knowledge());
            // The low limit keeps the test quick, and ends a game that needs more.
            let Ok(played) = analyst.play_forgiving(&mut game, mv) else { break };
            assert!(played.forgiven || game.start() == before.start());
            if played.forgiven {
                assert!(views(&game).starts_with(&views(&before)));
                assert_eq!(Solver::new().decide(game.position()), Verdict::Winnable);
                let saved = Record::new(game.clone()).to_string();
                assert_eq!(saved.parse::<Record>().unwrap().game(), &game);
                forgiven += 1;
                with_known_cards += usize::from(!knew.known_cards().is_empty());
            }
            assert_eq!(game.knowledge_before(game.moves().len()), Some(knew));
        }
    }
    assert!(forgiven > 10 && with_known_cards > 3, "{forgiven} {with_known_cards}");
}

#[test]
fn a_move_that_does_not_lose_is_played_as_ever() {
    let mut played = game(3, "");
    let result = Analyst::new().play_forgiving(&mut played, mv("4C-5C")).unwrap();
    assert_eq!((result.forgiven, played), (false, game(3, "4C-5C")));
}

#[test]
fn a_move_that_loses_whatever_is_hidden_is_not_forgiven() {
    let start = scorpion_tests::position("KHQH:J..6H/5H3H/2HAH4H/_/_/_/_ _");
    let mut game = Game::from_position(start);
    let played = Analyst::new().play_forgiving(&mut game, mv("2H-3H")).unwrap();
    assert_eq!((played.forgiven, *game.start()), (false, start));
}

#[test]
fn an_error_changes_nothing() {
    let start = game(19, "");
    let refusal = |mut analyst: Analyst, mv| {
        let mut game = start.clone();
        let error = analyst.play_forgiving(&mut game, mv).unwrap_err();
        assert_eq!(game, start);
        error
    };
    assert!(matches!(refusal(Analyst::new(), mv("KS-5")), ForgivingError::Illegal(_)));
    for asked in 0..3 {
        assert_eq!(refusal(analyst_cancelled_after(asked), Move::Deal), ForgivingError::Cancelled);
    }
    let too_low = ForgivingError::Interrupted(Interruption::NodeLimit);
    assert_eq!(refusal(analyst_with_nodes(1), Move::Deal), too_low);
}

#[test]
fn a_move_that_is_not_proved_to_lose_is_not_forgiven() {
    let mut game = Game::deal(137, "scorpion+two-suits".parse().unwrap());
    assert!(!Analyst::new().play_forgiving(&mut game, mv("2C-3C")).unwrap().forgiven);
}

#[test]
fn instant_hints_win_nearly_every_forgiving_game() {
    for (rules, last) in [(Rules::SCORPION, 800), (Rules::WASP, 60)] {
        let (deals, question) = (DealRange::new(1, last), Question::ForgivenHints(Effort::INSTANT));
        let tally = Analyst::new().survey(deals.unwrap(), rules, question).unwrap();
        assert!(tally.won_by_hints() + 2 >= tally.winnable() && tally.winnable() > 40, "{tally:?}");
    }
}
