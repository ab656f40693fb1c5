//! The solver's promises to callers.

mod agreement;
mod cuts;
mod endgames;
mod shortest;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use scorpion_core::{Game, Position, Rules};
use scorpion_solver::{Interruption, Limits, NoWinnableDeal, Review, Solver, Verdict};
use scorpion_tests::referee::assert_tidy_win;
use scorpion_tests::{DEAL_3_WIN, game, position, unpruned};

#[test]
fn deal_1044_is_won_only_by_an_idle_move() {
    let start = Position::deal(1044, Rules::SCORPION);
    assert_tidy_win(&start, Solver::new().solve(&start).moves());
    let is_not_idle = |position: &Position, mv| !position.view().is_idle(mv);
    assert_eq!(unpruned::can_win_by(&start, 10_000, is_not_idle), Some(false));
}

#[test]
fn some_deals_are_won_only_by_dealing_early() {
    let mut solver = Solver::new();
    for deal in [153, 179, 252] {
        assert_eq!(solver.decide(&Position::deal(deal, Rules::SCORPION)), Verdict::Winnable);
        let late = Position::deal(deal, Rules::SCORPION.with_late_reserve(true));
        assert_eq!(solver.decide(&late), Verdict::Unwinnable);
    }
}

/// The counts are those of a separate solver.
#[test]
fn house_layouts_have_their_known_numbers_of_winnable_deals() {
    let mut solver = Solver::new();
    for (modifiers, winnable) in [
        ("down-4440000", 166),
        ("down-1111111", 895),
        ("down-0002222+no-reserve", 444),
        ("down-0000000+no-reserve", 837),
    ] {
        let rules = format!("scorpion+{modifiers}").parse().unwrap();
        let verdicts: Vec<_> =
            (1..=2000).map(|deal| solver.decide(&Position::deal(deal, rules))).collect();
        let count = |verdict| verdicts.iter().filter(|&&found| found == verdict).count();
        assert_eq!(
            [Verdict::Winnable, Verdict::Unwinnable].map(count),
            [winnable, 2000 - winnable],
            "{rules}"
        );
    }
}

#[test]
fn a_won_position_is_winnable_in_no_moves() {
    let solution = Solver::new().solve(&position("_/_/_/_/_/_/_ _")).into_owned();
    assert_eq!((solution.verdict(), solution.moves()), (Verdict::Winnable, &[][..]));
}

#[test]
fn results_do_not_depend_on_earlier_searches() {
    let mut used = Solver::new();
    for deal in (1..40).rev() {
        let position = Position::deal(deal, Rules::WASP);
        assert_eq!(used.solve(&position), Solver::new().solve(&position));
    }
}

#[test]
fn limits_and_cancelling_give_unknown() {
    let hard = Position::deal(94_535, Rules::WASP);
    for nodes in [0, 1, 500] {
        let mut solver = Solver::with_limits(Limits::new().with_max_nodes(nodes));
        assert_eq!(
            (solver.decide(&hard), solver.nodes()),
            (Verdict::Unknown(Interruption::NodeLimit), nodes)
        );
    }
    let polls = Arc::new(AtomicUsize::new(0));
    let mut solver = Solver::new();
    solver.cancel_when(move || polls.fetch_add(1, Ordering::Relaxed) >= 3);
    assert_eq!(solver.decide(&hard), Verdict::Unknown(Interruption::Cancelled));
    assert!(solver.nodes() > 0);
    assert_eq!(
        solver.next_winnable(1, Rules::SCORPION),
        Err(NoWinnableDeal::Interrupted(Interruption::Cancelled))
    );
}

#[test]
fn a_small_memory_changes_no_verdict() {
    // Room for 2048 keys, which the long searches fill and forget.
    let mut small = Solver::with_limits(Limits::new().with_max_memory(120_000));
    let mut solver = Solver::new();
    let mut long_searches = 0;
    for deal in 1..=1500 {
        let position = Position::deal(deal, Rules::WASP.with_late_reserve(true));
        let verdict = small.decide(&position);
        if verdict != Verdict::Unknown(Interruption::MemoryLimit) && small.nodes() > 4000 {
            assert_eq!(verdict, solver.decide(&position), "deal {deal}");
            long_searches += 1;
        }
    }
    assert!(long_searches > 2, "{long_searches}");
}

#[test]
fn the_next_winnable_deal_counts_from_the_given_one_and_always_ends() {
    let mut solver = Solver::new();
    assert_eq!(solver.next_winnable(3, Rules::SCORPION), Ok(3.into()));
    assert_eq!(solver.next_winnable(5, Rules::SCORPION), Ok(17.into()));
    assert_eq!(solver.next_winnable(u64::MAX, Rules::SCORPION), Err(NoWinnableDeal::SeriesEnded));
    assert_eq!(
        Solver::with_limits(Limits::new().with_max_nodes(0)).next_winnable(1, Rules::WASP),
        Err(NoWinnableDeal::Interrupted(Interruption::NodeLimit))
    );
}

#[test]
fn a_review_names_the_first_losing_move() {
    let mut solver = Solver::new();
    let mut thrown_away = 0;
    for deal in 1..=200 {
        let mut game = Game::deal(deal, Rules::SCORPION);
        while let Some(mv) = game.view().legal_moves().find(|&mv| !game.view().is_idle(mv)) {
            game.play(mv).unwrap();
        }
        let review = solver.find_loss(&game);
        let mut is_lost = |position: Position| solver.decide(&position) == Verdict::Unwinnable;
        let first_lost =
            (0..=game.moves().len()).find(|&moves| is_lost(game.position_at(moves).unwrap()));
        match review {
            Review::StillWinnable => assert_eq!(first_lost, None),
            Review::NeverWinnable => assert_eq!(first_lost, Some(0)),
            Review::ThrownAway { number, played, better } => {
                assert_eq!((first_lost, played), (Some(number), game.moves()[number - 1]));
                assert!(!is_lost(game.position_at(number - 1).unwrap().after(better).unwrap()));
                thrown_away += 1;
            }
            Review::Unknown(why) => panic!("deal {deal}: {why}"),
        }
    }
    assert!(thrown_away > 5);
}

#[test]
fn a_review_without_budget_is_unknown_unless_the_end_settles_it() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(5));
    assert_eq!(solver.find_loss(&game(3, "4C-5C")), Review::Unknown(Interruption::NodeLimit));
    assert_eq!(solver.find_loss(&game(3, DEAL_3_WIN)), Review::StillWinnable);
}

#[test]
fn solvers_and_advisors_can_be_shared_between_threads() {
    fn is_shareable<T: Send + Sync>(value: &T) -> &T {
        value
    }
    let tools = (Solver::new(), scorpion_hint::Advisor::default());
    let limits = std::thread::scope(|scope| scope.spawn(|| is_shareable(&tools).0.limits()).join());
    assert_eq!(limits.unwrap(), Limits::new());
}
