//! Runs the benchmarks, all or one part.

mod advice;
mod against_commit;
mod tree;

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// Playouts, the solver and records, with their allocations
    Speed,
    /// The unpruned search, on the deals that `speed` gives the solver
    Unpruned,
    /// The slowest deal, peak memory, and the times of hints
    Tails,
    /// The longest time and the most memory that `is_stuck` can be made to take
    Stuck,
    /// The marks of very long games and of idle moves, and asking for a formality
    Marks,
    /// Wins of a player who remembers, and wins and times of forgiving games
    Players,
    /// A survey on two threads against one
    Threads,
    /// Advice, surveys and playouts against those of a commit; needs what `wasm` needs
    Commit,
    /// Unknown deals and the time of a win, under each further build rule
    Builds,
    /// The grades, how casual players feel them, and the time to pick a deal
    Grades,
    /// Checked moves a second from Python, beside Rust's; needs Python
    Python,
}

/// `deals` replaces the number of deals in the parts that survey a range.
pub fn run(
    sh: &Shell,
    part: Option<Part>,
    deals: Option<u64>,
    games: u16,
    against: &str,
) -> Result<()> {
    for part in part.as_ref().map_or(Part::value_variants(), std::slice::from_ref) {
        let bench = cmd!(sh, "cargo bench --package scorpion-tests --bench");
        match part {
            Part::Speed => bench.args(["speed", "--", "--skip", "unpruned"]).run()?,
            Part::Unpruned => bench.args(["speed", "--", "deciding"]).run()?,
            Part::Tails => bench.arg("tails").run()?,
            Part::Stuck => bench.arg("stuck").run()?,
            Part::Marks => bench.arg("marks").run()?,
            Part::Players => bench.arg("players").run()?,
            Part::Grades => bench.arg("grades").run()?,
            Part::Python => crate::python::bench(sh)?,
            Part::Threads => compare_threads(sh, deals.unwrap_or(300_000))?,
            Part::Commit => {
                against_commit::run(sh, against, deals.unwrap_or(100_000), games.into())?;
            }
            Part::Builds => {
                bench.args(["builds", "--"]).args(deals.map(|deals| deals.to_string())).run()?;
            }
        }
    }
    Ok(())
}

fn compare_threads(sh: &Shell, deals: u64) -> Result<()> {
    let (cli, range) = (tree::build_cli(sh, &tree::now())?, format!("1..{deals}"));
    let [one, two] = best_times(["1", "2"], |threads| {
        time(&cmd!(sh, "{cli} survey {range} --threads {threads}"))
    })?;
    let ratio = one.div_duration_f64(two);
    println!("survey {range}: two threads are {ratio:.2} times as fast as one");
    Ok(())
}

/// The best of three times for each side. They alternate, so a slow spell of the machine hits both.
fn best_times<Side: Copy>(
    sides: [Side; 2],
    measure: impl Fn(Side) -> Result<Duration>,
) -> Result<[Duration; 2]> {
    let mut best = [Duration::MAX; 2];
    for _ in 0..3 {
        for (side, best) in sides.into_iter().zip(&mut best) {
            *best = measure(side)?.min(*best);
        }
    }
    Ok(best)
}

fn time(command: &xshell::Cmd<'_>) -> Result<Duration> {
    let started = Instant::now();
    command.read()?;
    Ok(started.elapsed())
}
