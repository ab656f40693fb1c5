//! Runs the benchmarks of `scorpion-tests`, and measures how a survey scales with threads.

use std::time::{Duration, Instant};

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell) -> Result<()> {
    let cli = crate::build_cli(sh)?;
    cmd!(sh, "cargo bench --package scorpion-tests").run()?;

    // The runs alternate, so that a slow spell of the machine hits both.
    let mut best = [Duration::MAX; 2];
    for _ in 0..3 {
        for (threads, best) in ["1", "2"].into_iter().zip(&mut best) {
            let started = Instant::now();
            cmd!(sh, "{cli} survey 1..300000 --threads {threads}").read()?;
            *best = started.elapsed().min(*best);
        }
    }
    println!(
        "survey 1..300000: two threads are {:.2} times as fast as one",
        best[0].div_duration_f64(best[1])
    );
    Ok(())
}
