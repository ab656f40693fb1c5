//! The advisor's memory limit, and cancelling.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use allocation_counter::measure;
use scorpion_core::{Position, Rules, View};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Interruption, Limits};
use scorpion_tests::{for_cases, position};

use super::open_games::HARD_WASP;

#[test]
fn an_advisor_stays_within_its_memory_limit() {
    let mut views = vec![*position(HARD_WASP).view(), *Position::deal(988, Rules::WASP).view()];
    for_cases(8, |u| u.arbitrary::<View>().map(|view| views.push(view)));
    // The most moves that a table can have.
    views.push(*position("AC2CK..3CK..2DAH2HADK..3HASK..2S/_/_/_/_/_/_ _ wasp").view());
    for (limit, allowed) in [(0, 32 << 10), (48 << 10, 48 << 10), (128 << 10, 128 << 10)] {
        let info = measure(|| {
            let limits = Limits::new().with_max_memory(limit);
            let mut advisor = Advisor::with_limits(Effort::new(1), limits);
            for view in &views {
                assert_eq!(advisor.rate(view).len(), view.legal_moves().len());
            }
        });
        assert!(info.bytes_max <= allowed, "{} bytes of {limit}", info.bytes_max);
    }
}

#[test]
fn a_hint_with_cards_hidden_needs_little_memory_whatever_the_limit() {
    for rules in [Rules::SCORPION, Rules::WASP] {
        let view = *Position::deal(3, rules).view();
        // Only a limit with room to spare pays for the playouts that are kept between hints.
        for (limit, allowed) in [(3 << 20, 64 << 10), (usize::MAX, 640 << 10)] {
            let limits = Limits::new().with_max_memory(limit);
            let hint = || Advisor::with_limits(Effort::DEFAULT, limits).hint(view);
            let info = measure(|| assert!(hint().is_some()));
            assert!(info.bytes_max <= allowed, "{} bytes of {limit}", info.bytes_max);
        }
    }
}

#[test]
fn too_little_memory_is_reported() {
    let mut advisor = Advisor::with_limits(Effort::DEFAULT, Limits::new().with_max_memory(0));
    assert!(advisor.hint(position(HARD_WASP).view()).is_some());
    assert_eq!(advisor.interruption(), Some(Interruption::MemoryLimit));
}

#[test]
fn a_cancelled_advisor_gives_the_instant_answer() {
    for view in [*Position::deal(3, Rules::SCORPION).view(), *position(HARD_WASP).view()] {
        let mut advisor = Advisor::new(Effort::new(u16::MAX));
        advisor.cancel_when(|| true);
        assert_eq!(advisor.rank(view), Advisor::new(Effort::INSTANT).rank(view));
        assert_eq!(advisor.interruption(), Some(Interruption::Cancelled));
        assert!(advisor.rate(view).iter().all(|rated| rated.safety.sample_size() == 0));
    }
}

#[test]
fn one_yes_ends_an_answer_and_spares_the_next() {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&asked);
    let mut advisor = Advisor::new(Effort::new(1));
    advisor.cancel_when(move || counter.fetch_add(1, Ordering::Relaxed) == 4);
    let view = *Position::deal(3, Rules::SCORPION).view();

    advisor.rate(view);
    assert_eq!(advisor.interruption(), Some(Interruption::Cancelled));
    assert!(asked.load(Ordering::Relaxed) < 10);

    assert_eq!(advisor.rate(view), Advisor::new(Effort::new(1)).rate(view));
    assert_eq!(advisor.interruption(), None);
}

/// With little memory an advisor keeps no playouts, and so must work each hint out afresh.
#[test]
fn playouts_that_are_kept_change_no_hint() {
    let (effort, little) = (Effort::new(2), Limits::new().with_max_memory(3 << 20));
    let (mut keeping, mut afresh) = (Advisor::new(effort), Advisor::with_limits(effort, little));
    for (deal, rules) in [(3, "scorpion"), (27, "scorpion"), (3, "wasp"), (3, "scorpion+two-suits")]
    {
        let mut game = scorpion_core::Game::deal(deal, rules.parse().unwrap());
        while let Some(hint) = keeping.hint(&game) {
            assert_eq!(keeping.rank(&game), afresh.rank(&game), "{game:?}");
            game.play(hint.mv).unwrap();
        }
    }
}
