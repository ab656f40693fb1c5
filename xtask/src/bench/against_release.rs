//! Measures this tree and the release in one run, on the same work.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{advice, best_times, time};
use crate::{release, root, target_dir};

const MAX_NODES: &str = "1000000";
/// This sizes the playouts along with the surveys.
const PLAYOUT_MOVES_PER_DEAL: u64 = 200;

/// The source of one side, and the folder for its builds.
pub struct Tree {
    pub root: PathBuf,
    pub target: PathBuf,
}

pub fn run(sh: &Shell, deals: u64, games: usize) -> Result<()> {
    let released = release::unpack(sh, "released")?;
    let trees = [
        Tree { target: released.join("target"), root: released },
        Tree { root: root().into(), target: target_dir() },
    ];
    advice::compare(sh, &trees, games)?;

    let [then, now] = trees.each_ref().map(|tree| build_cli(sh, tree));
    let clis = [then?, now?];
    let [then, now] = trees.each_ref().map(|tree| build_bench(sh, tree, "playouts"));
    let playouts = [then?, now?];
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

fn build_cli(sh: &Shell, Tree { root, target }: &Tree) -> Result<PathBuf> {
    let _in_tree = sh.push_dir(root);
    cmd!(sh, "cargo build --locked --release --package scorpion-cli --target-dir {target}")
        .run()?;
    Ok(target.join("release/scorpion"))
}

/// Builds one of today's benchmarks on the libraries of `tree`.
pub fn build_bench(sh: &Shell, tree: &Tree, name: &str) -> Result<PathBuf> {
    let source = root().join(format!("crates/scorpion-tests/benches/{name}.rs"));
    let libraries = ["scorpion-core", "scorpion-hint", "scorpion-analysis"].map(|library| {
        let path = tree.root.join("crates").join(library);
        format!("dependencies.{library}.path = {:?}\n", path.to_string_lossy())
    });
    let (source, libraries) = (source.to_string_lossy(), libraries.concat());
    let manifest = format!(
        "package = {{ name = '{name}', edition = '2024' }}\n\
         bin = [{{ name = '{name}', path = {source:?} }}]\n\
         dependencies.cpu-time = '1'\n\
         {libraries}\
         profile.release = {{ codegen-units = 1, lto = true }}\n\
         [workspace]\n"
    );
    let target = &tree.target;
    let _in_project = sh.push_dir(sh.create_dir(target.join(name))?);
    sh.write_file("Cargo.toml", manifest)?;
    sh.copy_file(tree.root.join("Cargo.lock"), "Cargo.lock")?;
    cmd!(sh, "cargo build --release --target-dir {target}").run()?;
    Ok(target.join("release").join(name))
}

#[expect(clippy::cast_precision_loss, reason = "a rate needs no more than 53 bits")]
fn report(work: &str, count: u64, unit: &str, times: [Duration; 2]) {
    let [then, now] = times.map(|time| count as f64 / time.as_secs_f64());
    let (ratio, commit) = (now / then, release::COMMIT);
    println!(
        "{work}: {ratio:.2} times as fast as {commit} ({then:.0} {unit}/s then, {now:.0} now)"
    );
}
