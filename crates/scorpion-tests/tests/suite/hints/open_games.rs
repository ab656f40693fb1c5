//! With no card hidden, the hints win what can be won.

use scorpion_core::{BuildRule, Layout, Position, Rules, Status};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Limits, Solver, Verdict};
use scorpion_tests::{for_cases, position};

use super::{follow, wins};

/// It can be won, but not after TH-JH, and it takes a long search to tell.
pub const HARD_WASP: &str = "8C5D7C6CASACJDTSKSJCKD/9HQSTDQD8D2C/AH6D3H/5H6HJH/3D7D4H4C6S5S/\
    JS8H2DQH4D9S3S2S2HKC9CTC7HAD3C7S5C9D4S/QC8STHKH _ wasp";

/// The position with its reserve on the first columns, and all cards face up.
fn laid_open(position: &Position) -> Option<Position> {
    let mut layout = Layout::from(position);
    for column in &mut layout.columns {
        column.face_up.splice(..0, column.face_down.drain(..).flatten());
        column.face_up.extend(layout.reserve.pop().flatten());
    }
    layout.to_position().ok()
}

#[test]
fn hints_win_what_the_solver_wins() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(5_000));
    let mut advisor = Advisor::default();
    let mut winnable = 0;
    for_cases(150, |u| {
        // A whole deck face up is as hard as such a position gets.
        if let Some(open) = laid_open(&Position::from_deck(&u.arbitrary()?, u.arbitrary()?))
            && open.status() == Status::Playing
            && solver.decide(&open) == Verdict::Winnable
        {
            assert!(wins(&mut advisor, open), "{open}");
            winnable += 1;
        }
        Ok(())
    });
    assert!(winnable > 100, "{winnable}");
}

#[test]
fn hints_win_where_that_takes_shifts() {
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(5_000));
    let (mut advisor, mut instant) = (Advisor::default(), Advisor::new(Effort::INSTANT));
    let (mut beyond_instant, mut detours) = (0, 0);
    for build in [BuildRule::SameColor, BuildRule::AlternateColor] {
        for deal in 1..=100 {
            let open = laid_open(&Position::deal(deal, Rules::SCORPION.with_build(build))).unwrap();
            if !wins(&mut instant, open) && solver.decide(&open) == Verdict::Winnable {
                let (end, made_way) = follow(&mut advisor, open);
                assert_eq!(end.status(), Status::Won, "{open}");
                beyond_instant += 1;
                detours += made_way;
            }
        }
    }
    assert!(beyond_instant > 3 && detours > 3, "{beyond_instant}, {detours}");
}

#[test]
fn a_wasp_win_that_takes_a_long_search() {
    assert!(wins(&mut Advisor::default(), position(HARD_WASP)));
}
