//! Advice for a player who knows some of the hidden cards.

use std::collections::HashSet;

use scorpion_core::{Game, Knowledge, Position, Rules, Status};
use scorpion_hint::{Advisor, Effort, Interruption, Limits};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::{for_cases, varied_rules};

/// Restarts, and follows the hints to their end, which must come without any position twice.
fn wins_try(advisor: &mut Advisor, game: &mut Game) -> bool {
    game.restart();
    let mut seen = HashSet::new();
    loop {
        let knowledge = game.knowledge();
        let Some(hint) = advisor.hint(knowledge) else { break };
        assert!(seen.insert(*game.position()) && hint.reason.is_useful(), "{hint} in {knowledge}");
        game.play(hint.mv).unwrap();
    }
    game.status() == Status::Won
}

#[test]
fn a_lost_deal_is_won_in_a_later_try() {
    let (mut solver, mut advisor) = (Solver::new(), Advisor::new(Effort::INSTANT));
    for rules in [Rules::SCORPION, Rules::WASP] {
        let deals = (1..).map(|deal| Game::deal(deal, rules));
        let winnable = deals.filter(|game| solver.decide(game.start()) == Verdict::Winnable);
        let tries = winnable
            .take(40)
            .map(|mut game| (0..3).position(|_| wins_try(&mut advisor, &mut game)));
        let tries: Vec<_> = tries.collect();
        let won_later = tries.iter().flatten().filter(|&&earlier| earlier > 0).count();
        assert!(won_later >= 8 && tries.iter().flatten().count() >= 36, "{rules}: {tries:?}");
    }
}

#[test]
fn hints_that_remember_end_under_all_rules() {
    let limits = Limits::new().with_max_nodes(100);
    let mut advisor = Advisor::with_limits(Effort::INSTANT, limits);
    for (deal, rules) in (0..).zip(varied_rules()) {
        let mut game = Game::deal(deal, rules);
        let _ = (0..2).any(|_| wins_try(&mut advisor, &mut game));
        assert_eq!(game.view().reserve_len(), 0);
    }
}

#[test]
fn with_every_card_known_even_a_deal_that_needs_an_idle_move_is_won() {
    let mut game = Game::deal(1044, Rules::SCORPION);
    game.reveal(game.view().hidden_cards());
    assert!(wins_try(&mut Advisor::default(), &mut game));
}

#[test]
fn every_legal_move_is_rated_once() {
    let mut advisor = Advisor::with_limits(Effort::INSTANT, Limits::new().with_max_nodes(100));
    for_cases(40, |u| {
        let knowledge: Knowledge = u.arbitrary()?;
        let rated = advisor.rate(knowledge);
        let mut moves: Vec<_> = rated.iter().map(|rated| rated.hint.mv).collect();
        let best = rated.first().map(|rated| rated.hint).filter(|hint| hint.reason.is_useful());
        assert_eq!(advisor.hint(knowledge), best);
        assert!(rated.iter().all(|it| it.safety.sample_size() == rated[0].safety.sample_size()));
        let mut legal: Vec<_> = knowledge.view().legal_moves().collect();
        moves.sort();
        legal.sort();
        assert_eq!(moves, legal);
        Ok(())
    });
}

#[test]
fn safety_counts_only_the_fillings_that_agree() {
    let table = Position::deal(19, Rules::SCORPION);
    let unknown = table.peek_reserve();
    let mut knowledge = Knowledge::revealing(&table);
    assert!(unknown.iter().all(|&card| knowledge.forget(card)));
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let fillings = orders.map(|order| knowledge.filled_with(&order.map(|at| unknown[at])).unwrap());
    for rated in Advisor::default().rate(knowledge) {
        let after = fillings.iter().map(|filling| filling.after(rated.hint.mv).unwrap());
        let kept = after.filter(|after| Solver::new().decide(after) == Verdict::Winnable).count();
        assert_eq!((rated.safety.kept() as usize, rated.safety.is_exact()), (kept, true));
    }
}

#[test]
fn a_cancelled_advisor_still_answers() {
    let mut game = scorpion_tests::game(3, "deal");
    game.undo();
    let mut advisor = Advisor::default();
    advisor.cancel_when(|| true);
    let instant = Advisor::new(Effort::INSTANT).hint(game.view());
    assert_eq!(advisor.hint(&game), instant);
    assert_eq!(advisor.interruption(), Some(Interruption::Cancelled));
}
