//! What must not allocate, and what must stay within its bound.

use allocation_counter::measure;
use scorpion_core::{Position, Rules};
use scorpion_solver::{Interruption, Limits, Solver, Verdict};

#[test]
fn listing_and_playing_moves_allocates_nothing() {
    let mut played = 0;
    let info = measure(|| {
        for deal in 1..50 {
            let mut position = Position::deal(deal, Rules::WASP);
            for _ in 0..100 {
                let Some(mv) = position.legal_moves().next() else { break };
                played += position.play(mv).unwrap().len();
            }
        }
    });
    assert!(played > 1000);
    assert_eq!(info.count_total, 0);
}

#[test]
fn a_solver_is_reused_without_allocating() {
    let mut solver = Solver::new();
    let mut solve_all = || {
        for rules in [Rules::SCORPION, Rules::WASP] {
            (1..50).for_each(|deal| drop(solver.solve(&Position::deal(deal, rules))));
        }
    };
    assert!(measure(&mut solve_all).count_total > 0);
    assert_eq!(measure(solve_all).count_total, 0);
}

#[test]
fn a_search_for_progress_stays_within_its_memory_limit() {
    // It is stuck, but the proof takes thousands of positions.
    let hard = scorpion_tests::position(
        "KSQHJCTH9S8S7H6S5H5S4S3C2S8C7D6DTS9D/ACJHAH:QS/KDQCJDTD9C8H7S6H5D4H3S2HAD/_/_/\
         KCQDJSTC9H8D7C6C5C4D3H2CAS/KH4C3D2D _ scorpion+any-suit+keep-runs",
    );
    for limit in [4 << 10, 50_000, 1 << 20] {
        let info = measure(|| _ = hard.view().is_stuck_within(limit));
        assert!(info.bytes_max <= limit as u64, "{} bytes of {limit}", info.bytes_max);
    }
}

#[test]
fn a_solver_stays_within_its_memory_limit() {
    for limit in [0, 1000, 100_000, 1 << 20] {
        let info = measure(|| {
            let mut solver = Solver::with_limits(Limits::new().with_max_memory(limit));
            let verdict = solver.decide(&Position::deal(94_535, Rules::WASP));
            assert_eq!(verdict, Verdict::Unknown(Interruption::MemoryLimit));
        });
        assert!(info.bytes_max <= limit as u64, "{} bytes of {limit}", info.bytes_max);
    }
}
