//! Reviews and marks go by what the player knew at each move.

use scorpion_analysis::{Analyst, Blame, Mark, Review};
use scorpion_core::{CardSet, Game, Rules};
use scorpion_hint::Advisor;
use scorpion_notation::play_moves;
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{game, mv};

fn winnable(rules: Rules) -> impl Iterator<Item = Game> {
    let mut solver = Solver::new();
    let games = (1..).map(move |deal| Game::deal(deal, rules));
    games.filter(move |game| solver.decide(game.position()) == Verdict::Winnable)
}

#[test]
fn a_hint_from_a_remembered_reserve_is_no_mistake() {
    let mut game = game(181, "deal");
    game.undo();
    play_moves(&mut game, "9C-TC 5H-6H 4H-5H TC-JC 8C-9C QD-KD 4C-5C").unwrap();
    game.play(Advisor::default().hint(&game).unwrap().mv).unwrap();
    assert_eq!(Analyst::new().review(&game).blame, Some(Blame::BadLuck));
    assert_eq!(Analyst::new().mark_move(&game, 8).unwrap().unwrap().mark, Mark::BadLuck);
}

#[test]
fn a_loss_is_judged_by_the_cards_seen_before_it_and_not_after() {
    let blame = |game: &Game| Analyst::new().review(game).blame;
    let mut unseen = game(277, "TS-JS");
    unseen.reveal(CardSet::ALL);
    assert_eq!(blame(&unseen), Some(Blame::BadLuck));

    let mut seen = game(277, "");
    for &mv in Solver::new().solve(seen.position()).moves() {
        seen.play(mv).unwrap();
    }
    seen.restart();
    seen.play(mv("TS-JS")).unwrap();
    assert_eq!(blame(&seen), Some(Blame::Mistake));
    assert!(Analyst::new().review(&seen).to_string().contains("every card was known"));
}

#[test]
fn hints_after_undos_and_restarts_are_never_mistakes_or_risky() {
    let (mut advisor, mut analyst, mut losses) = (Advisor::default(), Analyst::new(), 0);
    let games = winnable(Rules::SCORPION).take(16).chain(winnable(Rules::WASP).take(1));
    for (count, mut game) in games.enumerate() {
        for &mv in CasualPlayer::Random.play(game.start(), 0).moves().iter().take(4 + count) {
            game.play(mv).unwrap();
        }
        game.restart();
        for step in 1.. {
            let Some(hint) = advisor.hint(&game) else { break };
            game.play(hint.mv).unwrap();
            if step == 10 {
                game.go_to(count % 10);
            }
        }
        let blame = analyst.review(&game).blame;
        assert_ne!(blame, Some(Blame::Mistake), "{}", game.start());
        losses += usize::from(blame.is_some());
        for marked in analyst.marks(&game).unwrap() {
            let is_blamed = matches!(marked.mark, Mark::Mistake | Mark::Risky | Mark::Good);
            assert!(!is_blamed, "{marked:?} in {}", game.start());
        }
    }
    assert!(losses > 0);
}

#[test]
fn a_loss_with_every_card_seen_is_never_bad_luck() {
    let (mut analyst, mut losses) = (Analyst::new(), 0);
    let games = winnable(Rules::SCORPION).take(60).chain(winnable(Rules::WASP).take(20));
    for (count, mut game) in games.enumerate() {
        for &mv in Solver::new().solve(game.position()).moves() {
            game.play(mv).unwrap();
        }
        // A restart, or an undo of all but a few moves.
        game.go_to(count % 3);
        for &mv in CasualPlayer::Random.play(game.position(), 0).moves() {
            game.play(mv).unwrap();
        }
        let review = analyst.review(&game);
        if let Review::ThrownAway { number, .. } = review.outcome {
            assert_eq!(review.blame, Some(Blame::Mistake), "{}", game.start());
            assert_eq!(analyst.mark_move(&game, number).unwrap().unwrap().mark, Mark::Mistake);
            losses += 1;
        }
    }
    assert!(losses > 30, "{losses}");
}
