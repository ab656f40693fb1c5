//! Advice on a heap that really ends, which takes an allocator and so a program of its own.

use std::alloc::System;

use cap::Cap;
use scorpion_core::{BuildRule, Layout, Position, Rules, View};
use scorpion_hint::{Advisor, Effort, Interruption};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// A deal with all its cards face up, which is where the longest searches are.
fn laid_open(deal: u64, rules: Rules) -> View {
    let mut layout = Layout::from(&Position::deal(deal, rules));
    for column in &mut layout.columns {
        column.face_up.splice(..0, column.face_down.drain(..).flatten());
        column.face_up.extend(layout.reserve.pop().flatten());
    }
    layout.to_view().unwrap()
}

#[test]
fn an_advisor_with_no_limit_gets_by_on_128_kib() {
    let mut views = Vec::new();
    for rules in [Rules::SCORPION, Rules::WASP, Rules::SCORPION.with_build(BuildRule::SameColor)] {
        views.push(*Position::deal(3, rules).view());
        views.extend((1..=60).map(|deal| laid_open(deal, rules)));
    }
    let (mut unanswered, mut out_of_memory) = (0, 0);

    // These searches all fit in the larger heap, so the smaller one shows what happens at the end.
    for bytes in [128 << 10, 40 << 10] {
        HEAP.set_limit(HEAP.allocated() + bytes).unwrap();
        let mut advisor = Advisor::new(Effort::new(1));
        for view in &views {
            unanswered += view.legal_moves().len() - advisor.rate(view).len();
            out_of_memory += usize::from(advisor.interruption() == Some(Interruption::MemoryLimit));
        }
    }
    HEAP.set_limit(usize::MAX).unwrap();

    assert_eq!(unanswered, 0);
    assert!(out_of_memory > 0, "no search reached the end of the heap");
}
