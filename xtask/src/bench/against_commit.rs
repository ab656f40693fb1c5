//! Measures this tree and a commit in one run, on the same work.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::tree::{self, build_bench, build_cli};
use super::{advice, best_times, time};

const MAX_NODES: &str = "1000000";
const DEALS_PER_WINNABLE_DEAL: usize = 8;
/// This sizes the playouts along with the surveys.
const PLAYOUT_MOVES_PER_DEAL: u64 = 200;

pub fn run(sh: &Shell, commit: &str, deals: u64, games: usize) -> Result<()> {
    let trees = tree::then_and_now(sh, commit)?;
    println!("Against {commit}:");
    advice::compare(sh, &trees, games)?;

    let [then, now] = trees.each_ref().map(|tree| build_cli(sh, tree));
    let clis = [then?, now?];
    let [then, now] = trees.each_ref().map(|tree| build_bench(sh, tree, "playouts"));
    let playouts = [then?, now?];
    for rules in ["scorpion", "wasp"] {
        compare_surveys(sh, clis.each_ref(), rules, deals)?;
    }
    let count = (games * DEALS_PER_WINNABLE_DEAL) as u64;
    let range = &format!("1..{count}");
    let by_hints = |cli| time(&cmd!(sh, "{cli} survey {range} --player --threads 1"));
    let times = best_times(clis.each_ref(), by_hints)?;
    report(&format!("survey {range} by hints, one core"), count, "deals", times);

    let move_count = deals.saturating_mul(PLAYOUT_MOVES_PER_DEAL);
    let moves = &move_count.to_string();
    for game in [None, Some("game")] {
        for rules in ["scorpion", "wasp"] {
            let times = best_times(playouts.each_ref(), |program| {
                let printed = cmd!(sh, "{program} {rules} {moves} {game...}").read()?;
                let seconds = printed.split_whitespace().next().context("no time was printed")?;
                Ok(Duration::from_secs_f64(seconds.parse()?))
            })?;
            let work = format!("playouts of {rules} on a {}", game.unwrap_or("position"));
            report(&work, move_count, "moves", times);
        }
    }
    Ok(())
}

fn compare_surveys(sh: &Shell, clis: [&PathBuf; 2], rules: &str, deals: u64) -> Result<()> {
    let range = &format!("1..{deals}");
    let survey =
        |cli: &PathBuf| cmd!(sh, "{cli} survey {range} --rules {rules} --max-nodes {MAX_NODES}");

    let [then, now] = clis.map(|cli| survey(cli).arg("--each").read());
    let (then, now) = (then?, now?);
    let is_unknown = |line: &str| line.ends_with("unknown");
    ensure!(then.lines().count() == now.lines().count(), "the surveys differ in length");
    for (then, now) in then.lines().zip(now.lines()) {
        let agree = then == now || is_unknown(then) || is_unknown(now);
        ensure!(agree, "{rules}: `{then}` is now `{now}`");
    }

    let times = best_times(clis, |cli| time(&survey(cli).args(["--threads", "1"])))?;
    report(&format!("survey {range} of {rules}, one core"), deals, "deals", times);
    let [then, now] = [then, now].map(|lines| lines.matches("unknown").count());
    println!("  the verdicts agree; unknown at {MAX_NODES} positions: {then} then, {now} now");
    Ok(())
}

#[expect(clippy::cast_precision_loss, reason = "a rate needs no more than 53 bits")]
fn report(work: &str, count: u64, unit: &str, times: [Duration; 2]) {
    let [then, now] = times.map(|time| count as f64 / time.as_secs_f64());
    let ratio = now / then;
    println!("{work}: {ratio:.2} times as fast ({then:.0} {unit}/s then, {now:.0} now)");
}
