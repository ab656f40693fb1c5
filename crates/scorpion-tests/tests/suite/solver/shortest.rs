//! Par, against a breadth-first search.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use allocation_counter::measure;
use scorpion_core::{BuildRule, Position, Rules};
use scorpion_solver::{Interruption, Limits, ShortestLine, Solution, Solver, Verdict};
use scorpion_tests::referee::assert_tidy_win;
use scorpion_tests::{for_cases, position, unpruned, varied_rules};

use super::endgames::endgame;

fn with_nodes(nodes: u64) -> Solver {
    Solver::with_limits(Limits::new().with_max_nodes(nodes))
}

#[test]
fn a_proved_line_is_as_short_as_the_breadth_first_search_finds() {
    let mut solver = with_nodes(5000);
    let (mut with_one_target, mut with_several, mut shortened) = (0, 0, 0);
    for_cases(600, |u| {
        let (rules, pieces) = (u.arbitrary::<Rules>()?, u.int_in_range(2..=7)?);
        let rules = if u.arbitrary()? { rules } else { rules.with_build(BuildRule::SameSuit) };
        let Some(position) = endgame(u, rules, pieces)? else { return Ok(()) };
        let ordinary = solver.solve(&position).moves().len();
        if !(1..=10).contains(&ordinary) {
            return Ok(());
        }
        let shortest = solver.shortest(&position);
        assert_tidy_win(&position, shortest.moves());
        assert!(shortest.moves().len() <= ordinary, "{position}");
        if shortest.is_proved()
            && let Some(fewest) = unpruned::fewest_moves(&position, 5000)
        {
            assert_eq!(shortest.moves().len(), fewest, "{position}");
            match rules.build() {
                BuildRule::SameSuit => with_one_target += 1,
                _ => with_several += 1,
            }
            shortened += usize::from(fewest < ordinary);
        }
        Ok(())
    });
    assert!(with_one_target > 100 && with_several > 20 && shortened > 2);
}

#[test]
fn whole_deals_of_scorpion_are_proved() {
    let mut solver = Solver::new();
    for deal in [3, 4, 17, 19, 1044] {
        let position = Position::deal(deal, Rules::SCORPION);
        let shortest = solver.shortest(&position);
        assert_tidy_win(&position, shortest.moves());
        assert!(shortest.is_proved(), "deal {deal}");
    }
}

#[test]
fn wasp_deal_698_takes_no_more_moves_than_the_hints() {
    let position = Position::deal(698, Rules::WASP);
    let shortest = with_nodes(100_000).shortest(&position);
    assert_tidy_win(&position, shortest.moves());
    assert!(shortest.moves().len() <= 55, "{shortest:?}");
}

#[test]
fn a_limit_costs_only_the_proof() {
    for rules in varied_rules() {
        let deal = with_nodes(300).next_winnable(1, rules).unwrap();
        let position = Position::deal(deal, rules);
        let ordinary = with_nodes(300).solve(&position).into_owned();
        let shortest = with_nodes(ordinary.nodes()).shortest(&position);
        assert!(!shortest.is_proved(), "{position}");
        assert_eq!(Solution::from(shortest), ordinary);
    }
}

#[test]
fn cancelling_keeps_the_best_line_so_far() {
    for build in [BuildRule::SameSuit, BuildRule::AnySuit] {
        let position = Position::deal(698, Rules::WASP.with_build(build));
        let polls = Arc::new(AtomicUsize::new(0));
        let mut solver = Solver::new();
        solver.cancel_when(move || polls.fetch_add(1, Ordering::Relaxed) == 10);
        let shortest = solver.shortest(&position);
        assert_tidy_win(&position, shortest.moves());
        assert!(!shortest.is_proved() && shortest.nodes() < 3000, "{shortest:?}");
    }
}

#[test]
fn shortening_stays_within_the_memory_limit() {
    for build in [BuildRule::SameSuit, BuildRule::AnySuit] {
        let position = Position::deal(698, Rules::WASP.with_build(build));
        let limit = 200_000;
        let info = measure(|| {
            let mut solver = Solver::with_limits(Limits::new().with_max_memory(limit));
            let shortest = solver.shortest(&position);
            assert!(shortest.verdict() == Verdict::Winnable && !shortest.is_proved());
        });
        assert!(info.bytes_max <= limit as u64, "{} bytes", info.bytes_max);
    }
}

#[test]
fn only_a_win_is_proved_shortest() {
    let parts = |line: ShortestLine| (line.verdict(), line.moves().len(), line.is_proved());
    let won = Solver::new().shortest(&position("_/_/_/_/_/_/_ _"));
    assert_eq!(parts(won), (Verdict::Winnable, 0, true));
    let lost = Solver::new().shortest(&Position::deal(1, Rules::SCORPION));
    assert_eq!(parts(lost), (Verdict::Unwinnable, 0, false));
    let unknown = with_nodes(5).shortest(&Position::deal(3, Rules::SCORPION));
    assert_eq!(parts(unknown), (Verdict::Unknown(Interruption::NodeLimit), 0, false));

    let forged = r#"{"verdict":"unwinnable","moves":[],"nodes":1,"proved":true}"#;
    assert!(serde_json::from_str::<ShortestLine>(forged).is_err());
}
