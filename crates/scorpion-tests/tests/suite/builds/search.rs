//! The search for several targets, against one that cuts nothing.

use std::iter::successors;

use allocation_counter::measure;
use scorpion_core::{BuildRule, Position, Rules};
use scorpion_solver::{Interruption, Limits, Solver, Verdict};
use scorpion_tests::referee::Referee;
use scorpion_tests::{for_cases, unpruned, varied_rules};

const TWO_SUITS: Rules = Rules::SCORPION.with_build(BuildRule::SameColor);

fn mixing_rules() -> impl Iterator<Item = Rules> {
    varied_rules().filter(|rules| rules.build() != BuildRule::SameSuit)
}

#[test]
fn openings_are_won_under_each_rule_set() {
    for rules in mixing_rules() {
        let mut referee = Referee::default();
        for deal in 1..=4 {
            referee.check(&Position::deal(deal, rules), 100);
        }
        referee.assert_saw(1, 0);
    }
}

/// Careless play loses by a narrow margin, and ends where the unpruned search can confirm it.
#[test]
fn the_ends_of_careless_games_agree_with_the_unpruned_search() {
    let mut referees: [Referee; 2] = Default::default();
    for rules in mixing_rules() {
        let referee = &mut referees[usize::from(rules.empty_takes_any())];
        let careless_game = |deal| -> Vec<_> {
            successors(Some(Position::deal(deal, rules)), after_careless_move).collect()
        };
        // Even careless play seldom loses Wasp, so the unpruned search looks for a game that does.
        let is_lost = |line: &Vec<_>| unpruned::can_win(&line[line.len() - 1], 200) == Some(false);
        let lost = (1..200).map(careless_game).find(is_lost);
        for line in (1..=4).map(careless_game).chain(lost) {
            line.iter().rev().step_by(2).take(4).for_each(|position| referee.check(position, 1000));
        }
    }
    for referee in referees {
        referee.assert_saw(18, 12);
    }
}

fn after_careless_move(position: &Position) -> Option<Position> {
    let view = position.view();
    let is_useful = |mv: &scorpion_core::Move| {
        !view.is_idle(*mv) && mv.card().is_none_or(|card| !view.built_cards().contains(card))
    };
    position.after(view.legal_moves().find(is_useful)?).ok()
}

/// A cut that is too eager would call some position on the way to a win lost.
#[test]
fn every_position_of_a_winning_line_is_winnable() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(2000));
    let mut checked = 0;
    for_cases(300, |u| {
        let mut position: Position = u.arbitrary()?;
        if position.rules().build() != BuildRule::SameSuit {
            for &mv in solver.solve(&position).into_owned().moves() {
                position.play(mv).unwrap();
                assert_ne!(solver.decide(&position), Verdict::Unwinnable, "{position}");
                checked += 1;
            }
        }
        Ok(())
    });
    assert!(checked > 2000, "{checked}");
}

#[test]
fn counting_proves_deals_lost_at_the_first_position() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(1));
    let is_lost =
        |&deal: &u64| solver.decide(&Position::deal(deal, TWO_SUITS)) == Verdict::Unwinnable;
    let proved = (1..=1500).filter(is_lost).count();
    assert!(proved >= 74, "{proved}");
}

#[test]
fn one_solver_serves_all_rules_whatever_it_searched_before() {
    let mut used = Solver::new();
    for (deal, &build) in (1..30).zip(BuildRule::ALL.iter().cycle()) {
        let position = Position::deal(deal, Rules::SCORPION.with_build(build));
        assert_eq!(used.solve(&position), Solver::new().solve(&position));
    }
}

#[test]
fn both_searches_together_stay_within_the_memory_limit() {
    for limit in [0, 1000, 100_000] {
        let info = measure(|| {
            let mut solver = Solver::with_limits(Limits::new().with_max_memory(limit));
            solver.decide(&Position::deal(988, Rules::WASP));
            let verdict = solver.decide(&Position::deal(635, TWO_SUITS));
            assert_eq!(verdict, Verdict::Unknown(Interruption::MemoryLimit));
        });
        assert!(info.bytes_max <= limit as u64, "{} bytes of {limit}", info.bytes_max);
    }
}

#[test]
fn lowering_the_memory_limit_gives_memory_back() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(3000));
    let taken = measure(|| _ = solver.decide(&Position::deal(635, TWO_SUITS))).bytes_current;
    let limits = Limits::new().with_max_memory(10_000);
    assert!(taken > 10_000 && measure(|| solver.set_limits(limits)).bytes_current == -taken);
    assert_eq!(solver.limits(), limits);
}
