//! The search for one target, with all its cuts, against a search that has none.

use scorpion_core::{BuildRule, DealId, Move, Position, Rules};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::referee::Referee;
use scorpion_tests::{for_cases, same_suit_rules};

use super::endgames::endgame;

#[test]
fn openings_agree_with_the_unpruned_search() {
    let mut referees: [Referee; 2] = Default::default();
    for rules in same_suit_rules() {
        let referee = &mut referees[usize::from(rules.empty_takes_any())];
        for deal in 1..=40 {
            referee.check(&Position::deal(deal, rules), 5000);
        }
    }
    let [scorpion, wasp] = referees;
    scorpion.assert_saw(40, 100);
    wasp.assert_saw(300, 6);
}

/// One move off a winning line is where a wrong cut would show: such a position is won or lost by
/// a narrow margin.
#[test]
fn side_steps_from_winning_lines_agree_with_the_unpruned_search() {
    let mut referees: [Referee; 2] = Default::default();
    for rules in same_suit_rules() {
        let referee = &mut referees[usize::from(rules.empty_takes_any())];
        let (mut solver, mut id) = (Solver::new(), DealId::new(100));
        for _ in 0..4 {
            id = solver.next_winnable(id.checked_add(1).unwrap(), rules).unwrap();
            let mut position = Position::deal(id, rules);
            for (turn, &mv) in solver.solve(&position).into_owned().moves().iter().enumerate() {
                for side_step in side_steps(&position, turn).filter(|&other| other != mv) {
                    referee.check(&position.after(side_step).unwrap(), 2000);
                }
                position.play(mv).unwrap();
            }
        }
    }
    for referee in referees {
        referee.assert_saw(3000, 6);
    }
}

/// Every move onto a card and the deal. Wasp has hundreds of moves to an empty column, so of those
/// each turn takes a few others.
fn side_steps(position: &Position, turn: usize) -> impl Iterator<Item = Move> {
    let (to_empty, others): (Vec<_>, Vec<_>) =
        position.legal_moves().partition(|mv| matches!(mv, Move::ToEmpty { .. }));
    let stride = to_empty.len().div_ceil(3).max(1);
    others.into_iter().chain(to_empty.into_iter().skip(turn % stride).step_by(stride))
}

#[test]
fn arbitrary_positions_agree_with_the_unpruned_search() {
    let mut referee = Referee::default();
    for_cases(8000, |u| {
        let position: Position = u.arbitrary()?;
        if position.rules().build() == BuildRule::SameSuit {
            referee.check(&position, 2000);
        }
        Ok(())
    });
    referee.assert_saw(700, 300);
}

#[test]
fn crowded_endgames_agree_with_the_unpruned_search() {
    let mut referee = Referee::default();
    for_cases(2000, |u| {
        let rules = u.arbitrary::<Rules>()?.with_build(BuildRule::SameSuit);
        let pieces = u.int_in_range(8..=20)?;
        endgame(u, rules, pieces)?.inspect(|position| referee.check(position, 2000));
        Ok(())
    });
    referee.assert_saw(600, 60);
}

/// The unpruned search cannot finish a large position. But a wrong loss is found out as soon as the
/// solver wins from further down, where it takes its cuts in another order.
#[test]
fn no_move_from_a_lost_position_wins() {
    let mut solver = Solver::new();
    let mut searched = 0;
    for rules in same_suit_rules() {
        let deals = if rules.empty_takes_any() { 100 } else { 400 };
        for deal in 1..=deals {
            let mut position = Position::deal(deal, rules);
            // A loss at the first position is the deadlock test's, which the tests above meet.
            if solver.decide(&position) != Verdict::Unwinnable || solver.nodes() == 1 {
                continue;
            }
            searched += 1;
            for turn in 0..30 {
                let moves: Vec<_> = side_steps(&position, turn).collect();
                for &mv in &moves {
                    let next = position.after(mv).unwrap();
                    assert_eq!(solver.decide(&next), Verdict::Unwinnable, "{mv} in {position}");
                }
                let Some(&mv) = moves.first() else { break };
                position.play(mv).unwrap();
            }
        }
    }
    assert!(searched > 50, "{searched}");
}
