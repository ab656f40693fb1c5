//! Hints, their reasons and safety, and cautions.

mod cautions;
mod limits;
mod open_games;
mod reasons;
mod remembering;
mod safety;

use std::collections::HashSet;

use scorpion_core::{BuildRule, Position, Rules, Status};
use scorpion_hint::{Advisor, Effort, Reason};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::checks::reshuffled;
use scorpion_tests::{for_cases, varied_rules};

/// Follows the hints to their end, which must come without any position twice. Gives the last
/// position, and how many of the hints only made way for a later one.
fn follow(advisor: &mut Advisor, mut position: Position) -> (Position, usize) {
    let mut seen = HashSet::new();
    let mut detours = 0;
    while let Some(hint) = advisor.hint(position.view()) {
        assert!(seen.insert(position) && hint.reason.is_useful(), "{hint} in {position}");
        detours += usize::from(hint.reason == Reason::MakesWay);
        position.play(hint.mv).unwrap();
    }
    assert_eq!(position.view().reserve_len(), 0, "{position}");
    if position.rules().build() == BuildRule::SameSuit {
        assert!(seen.len() <= 105 && detours == 0, "{position}");
    }
    (position, detours)
}

fn wins(advisor: &mut Advisor, position: Position) -> bool {
    follow(advisor, position).0.status() == Status::Won
}

#[test]
fn every_legal_move_is_ranked_the_same_whatever_is_hidden() {
    let mut used = Advisor::new(Effort::new(1));
    for_cases(60, |u| {
        let position: Position = u.arbitrary()?;
        let ranked = used.rank(position.view());
        assert_eq!(ranked, Advisor::new(Effort::new(1)).rank(reshuffled(&position, u)?.view()));
        assert_eq!(
            used.hint(position.view()),
            ranked.first().copied().filter(|hint| hint.reason.is_useful())
        );
        assert!(ranked.is_sorted_by_key(|hint| !hint.reason.is_useful()));

        let moves: HashSet<_> = ranked.iter().map(|hint| hint.mv).collect();
        assert_eq!(
            (moves, ranked.len()),
            (position.legal_moves().collect(), position.legal_moves().len())
        );
        Ok(())
    });
}

#[test]
fn following_instant_hints_always_ends() {
    let mut instant = Advisor::new(Effort::INSTANT);
    let mut detours = 0;
    for_cases(600, |u| u.arbitrary().map(|position| detours += follow(&mut instant, position).1));
    assert!(detours > 50, "{detours}");
}

#[test]
fn following_searched_hints_ends_under_all_rules() {
    let mut advisor = Advisor::new(Effort::new(1));
    for (seed, rules) in (0..).zip(varied_rules()) {
        // The instant hints open the game, as most of the time would go there.
        let mut position = Position::deal(seed, rules);
        while position.view().hidden_cards().len() > 4
            && let Some(hint) = Advisor::new(Effort::INSTANT).hint(position.view())
        {
            position.play(hint.mv).unwrap();
        }
        follow(&mut advisor, position);
    }
}

/// Each floor is over two standard errors below what the hints win in the long run.
#[test]
fn instant_hints_win_their_share() {
    let (mut solver, mut instant) = (Solver::new(), Advisor::new(Effort::INSTANT));
    let winnable = (1..)
        .map(|deal| Position::deal(deal, Rules::SCORPION))
        .filter(|deal| solver.decide(deal) == Verdict::Winnable);
    let won = winnable.take(300).filter(|&deal| wins(&mut instant, deal)).count();
    assert!(won >= 180, "{won} of 300 winnable deals");

    for (rules, floor) in [("wasp", 68), ("scorpion+same-color", 90), ("wasp+same-color", 140)] {
        let deals = (1..=150).map(|deal| Position::deal(deal, rules.parse().unwrap()));
        let won = deals.filter(|&deal| wins(&mut instant, deal)).count();
        assert!(won >= floor, "{won} of 150 deals of {rules}");
    }
}

/// The instant hints lose each of these, so it is the playouts that win them.
#[test]
fn playouts_win_games_that_the_instant_hints_lose() {
    let (mut solver, mut instant) = (Solver::new(), Advisor::new(Effort::INSTANT));
    let lost_by_instant = (1..)
        .map(|deal| Position::deal(deal, Rules::SCORPION))
        .filter(|deal| solver.decide(deal) == Verdict::Winnable && !wins(&mut instant, *deal));
    let mut advisor = Advisor::new(Effort::new(2));
    let won = lost_by_instant.take(20).filter(|&deal| wins(&mut advisor, deal)).count();
    assert!(won >= 2, "{won} of 20");
}

#[test]
fn hints_win_every_winnable_deal_that_hides_nothing() {
    let rules = "scorpion+down-0000000+no-reserve".parse().unwrap();
    let (mut solver, mut advisor) = (Solver::new(), Advisor::new(Effort::new(1)));
    for deal in (1..=30).map(|deal| Position::deal(deal, rules)) {
        assert_eq!(wins(&mut advisor, deal), solver.decide(&deal) == Verdict::Winnable, "{deal}");
    }
}
