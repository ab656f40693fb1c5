//! Measures this tree and the release in one run, on the same work.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{best_times, time};
use crate::{release, root, target_dir};

const MAX_NODES: &str = "1000000";
/// This sizes the playouts along with the surveys.
const PLAYOUT_MOVES_PER_DEAL: u64 = 200;

pub fn run(sh: &Shell, deals: u64) -> Result<()> {
    let released = release::unpack(sh, "released")?;
    let released_target = released.join("target");
    {
        let _in_release = sh.push_dir(&released);
        cmd!(sh, "cargo build --locked --release --package scorpion-cli --target-dir target")
            .run()?;
    }
    let clis = [released_target.join("release/scorpion"), crate::build_cli(sh)?];
    let playouts = [
        build_playouts(sh, &released, &released_target)?,
        build_playouts(sh, root(), &target_dir())?,
    ];

    for rules in ["scorpion", "wasp"] {
        compare_surveys(sh, clis.each_ref(), rules, deals)?;
    }
    for rules in ["scorpion", "wasp"] {
        let move_count = deals.saturating_mul(PLAYOUT_MOVES_PER_DEAL);
        let moves = &move_count.to_string();
        let times = best_times(playouts.each_ref(), |program| {
            let printed = cmd!(sh, "{program} {rules} {moves}").read()?;
            let seconds = printed.split_whitespace().next().context("no time was printed")?;
            Ok(Duration::from_secs_f64(seconds.parse()?))
        })?;
        report(&format!("playouts of {rules}"), move_count, "moves", times);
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
        ensure!(
            then == now || is_unknown(then) || is_unknown(now),
            "{rules}: `{then}` is now `{now}`"
        );
    }

    let times = best_times(clis, |cli| time(&survey(cli).args(["--threads", "1"])))?;
    report(&format!("survey {range} of {rules}, one core"), deals, "deals", times);
    let [then, now] = [then, now].map(|lines| lines.matches("unknown").count());
    println!("  the verdicts agree; unknown at {MAX_NODES} positions: {then} then, {now} now");
    Ok(())
}

/// Builds today's playout benchmark on the core of `tree`, and on nothing else.
fn build_playouts(sh: &Shell, tree: &Path, target: &Path) -> Result<PathBuf> {
    let source = root().join("crates/scorpion-tests/benches/playouts.rs");
    let core = tree.join("crates/scorpion-core");
    let (source, core) = (source.to_string_lossy(), core.to_string_lossy());
    let manifest = format!(
        "package = {{ name = 'playouts', edition = '2024' }}\n\
         bin = [{{ name = 'playouts', path = {source:?} }}]\n\
         dependencies.scorpion-core.path = {core:?}\n\
         profile.release = {{ codegen-units = 1, lto = true }}\n\
         [workspace]\n"
    );
    let _in_project = sh.push_dir(sh.create_dir(target.join("playouts"))?);
    sh.write_file("Cargo.toml", manifest)?;
    sh.copy_file(tree.join("Cargo.lock"), "Cargo.lock")?;
    cmd!(sh, "cargo build --release --target-dir {target}").run()?;
    Ok(target.join("release/playouts"))
}

#[expect(clippy::cast_precision_loss, reason = "a rate needs no more than 53 bits")]
fn report(work: &str, count: u64, unit: &str, times: [Duration; 2]) {
    let [then, now] = times.map(|time| count as f64 / time.as_secs_f64());
    let (ratio, commit) = (now / then, release::COMMIT);
    println!(
        "{work}: {ratio:.2} times as fast as {commit} ({then:.0} {unit}/s then, {now:.0} now)"
    );
}
