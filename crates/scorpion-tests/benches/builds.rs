//! The search for several targets, under each further build rule: `builds [DEALS]`.

use std::time::Instant;

use scorpion_core::{BuildRule, Position, Rules};
use scorpion_solver::{Limits, Solver, Verdict};

fn main() {
    let deals = std::env::args().skip(1).find(|arg| arg != "--bench");
    let deals = deals.map_or(2000, |deals| deals.parse().expect("a number of deals"));
    for build in [BuildRule::SameColor, BuildRule::AlternateColor, BuildRule::AnySuit] {
        let rules = Rules::SCORPION.with_build(build);
        println!("{rules} 1..{deals}");
        measure(rules, deals, "400,000 positions", Limits::new().with_max_nodes(400_000));
        measure(rules, deals, "default limits", Limits::new());
    }
}

fn measure(rules: Rules, deals: u32, label: &str, limits: Limits) {
    let mut solver = Solver::with_limits(limits);
    let (mut win_times, mut unwinnable, mut unknown) = (Vec::new(), 0, 0);
    let started = Instant::now();
    for deal in 1..=u64::from(deals) {
        let position = Position::deal(deal, rules);
        let deal_started = Instant::now();
        match solver.solve(&position).verdict() {
            Verdict::Winnable => win_times.push(deal_started.elapsed()),
            Verdict::Unwinnable => unwinnable += 1,
            Verdict::Unknown(_) => unknown += 1,
        }
    }
    let (winnable, total) = (win_times.len(), started.elapsed());
    let percent = 100.0 * f64::from(unknown) / f64::from(deals);
    println!(
        "  {label}: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown ({percent:.2}%), in {total:.1?}"
    );
    win_times.sort();
    if let Some(median) = win_times.get(winnable / 2) {
        println!("    the median winnable deal takes {median:.1?}, with its line");
    }
}
