//! What a mean hides: the slowest deal, the peak of memory, and the percentiles of a hint.

use std::time::{Duration, Instant};

use scorpion_core::{Position, Rules};
use scorpion_hint::Advisor;
use scorpion_solver::{Solver, Verdict};

fn main() {
    solve_range(Rules::SCORPION, 20_000);
    solve_range(Rules::SCORPION, 1_000_000);
    println!(
        "peak memory so far: {}",
        peak_memory().as_deref().unwrap_or("not known on this system")
    );
    solve_range(Rules::WASP, 1000);
    time_hints();
}

#[expect(clippy::cast_precision_loss, reason = "means need no more than 53 bits")]
fn solve_range(rules: Rules, last: u64) {
    let mut solver = Solver::new();
    let (mut nodes, mut unknown, mut lengths) = (0, 0, Vec::new());
    let mut slowest = (Duration::ZERO, 0, 0);
    let started = Instant::now();
    for deal in 1..=last {
        let deal_started = Instant::now();
        let solution = solver.solve(&Position::deal(deal, rules));
        slowest = slowest.max((deal_started.elapsed(), deal, solution.nodes()));
        nodes += solution.nodes();
        match solution.verdict() {
            Verdict::Winnable => lengths.push(solution.moves().len()),
            Verdict::Unwinnable => {}
            Verdict::Unknown(_) => unknown += 1,
        }
    }
    let seconds = started.elapsed().as_secs_f64();
    let (mean, rate) = (nodes as f64 / last as f64, last as f64 / seconds);
    println!(
        "{rules} 1..{last}: {seconds:.2} s, {rate:.0} deals/s, {mean:.1} positions a deal, {unknown} unknown"
    );
    println!("  slowest: deal {}, {} positions, {:.1?}", slowest.1, slowest.2, slowest.0);
    println!(
        "  {} lines; the longest has {} moves",
        lengths.len(),
        lengths.iter().max().unwrap_or(&0)
    );
}

/// Times every hint of whole games, won and lost, as a player would meet them.
fn time_hints() {
    const DEALS: u64 = 200;

    let mut advisor = Advisor::default();
    let mut times = Vec::new();
    for deal in 1..=DEALS {
        let mut position = Position::deal(deal, Rules::SCORPION);
        loop {
            let started = Instant::now();
            let Some(hint) = advisor.hint(position.view()) else { break };
            times.push(started.elapsed());
            position.play(hint.mv).expect("a hint is legal");
        }
    }
    times.sort();
    let [median, high, most] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} hints on 1..{DEALS}: median {median:.1?}, 99th percentile {high:.1?}, slowest {most:.1?}",
        times.len()
    );
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().into())
}
