//! Compares hints, marks and picks with those of a commit, in Rust and in Node.

use std::path::PathBuf;

use anyhow::{Context, Result};
use scorpion_core::{DealId, Game, Rules};
use scorpion_hint::{Advisor, Effort};
use scorpion_solver::{Solver, Verdict};
use xshell::{Shell, cmd};

use super::tree::{Tree, build_bench};
use crate::web;

/// Marking a game takes longer than playing it.
const GAMES_PER_MARKED_GAME: usize = 5;
/// So often, the player of a marked game takes the second best move.
const MOVES_PER_SLIP: usize = 4;
const MOST_MARKED_MOVES: usize = 100;
/// It has no expert deal of `wasp+any-suit`, and picks never change.
const SEED_WITHOUT_A_DEAL: u32 = 2;

/// The games that the hints won, and the CPU seconds of each call.
type Timings = (u32, Vec<f64>);

/// The hints play the first `games` winnable deals of each rule set.
pub fn compare(sh: &Shell, trees: &[Tree; 2], games: usize) -> Result<()> {
    let [then, now] = trees.each_ref().map(|tree| build_bench(sh, tree, "advice"));
    compare_in(sh, "Rust", &[vec![then?], vec![now?]], games)?;

    let [then, now] = trees.each_ref().map(|tree| web::build_dist(sh, &tree.root, &tree.target));
    let (modules, script) = ([then?, now?], web::build_bench(sh)?);
    let commands = modules.map(|dist| vec!["node".into(), script.clone(), dist.join("index.js")]);
    compare_in(sh, "Node", &commands, games)
}

/// Each command is a program and its first arguments.
fn compare_in(sh: &Shell, host: &str, commands: &[Vec<PathBuf>; 2], games: usize) -> Result<()> {
    println!("In {host}, by CPU time:");
    let measure = |work: &str, rules: &str, jobs: Vec<String>| -> Result<[Timings; 2]> {
        let [then, now] = commands.each_ref().map(|command| -> Result<Timings> {
            let (program, arguments) = (&command[0], &command[1..]);
            let printed = cmd!(sh, "{program} {arguments...} {work} {rules}")
                .stdin(jobs.join("\n"))
                .read()?;
            Ok(serde_json::from_str(&printed)?)
        });
        Ok([then?, now?])
    };
    let total = |(_, seconds): Timings| seconds.iter().sum();

    for rules in ["scorpion", "wasp"] {
        let deals = winnable_deals(rules.parse()?).take(games).map(|deal| deal.to_string());
        let timings = measure("hints", rules, deals.collect())?;
        report(&format!("{games} games of {rules} by default hints"), timings.clone().map(total));
        println!("    won: {} then, {} now", timings[0].0, timings[1].0);
        for (name, percent) in [("median", 50), ("99th percentile", 99)] {
            let [then, now] = timings.clone().map(|(_, seconds)| percentile(seconds, percent));
            report(&format!("  the {name} of a hint"), [then?, now?]);
        }
    }
    for rules in ["scorpion", "wasp"] {
        let (count, parsed) = (games.div_ceil(GAMES_PER_MARKED_GAME), rules.parse()?);
        let played = winnable_deals(parsed).take(count).map(|deal| play_with_slips(deal, parsed));
        let timings = measure("marks", rules, played.collect::<Result<_>>()?)?;
        report(&format!("review and marks of {count} games of {rules}"), timings.map(total));
    }
    let timings = measure("pick", "wasp+any-suit", vec![SEED_WITHOUT_A_DEAL.to_string()])?;
    report("an expert pick of wasp+any-suit, which gives up", timings.map(total));
    Ok(())
}

fn winnable_deals(rules: Rules) -> impl Iterator<Item = DealId> {
    let mut solver = Solver::new();
    (1..=u64::MAX)
        .map(DealId::from)
        .filter(move |&deal| solver.decide(Game::deal(deal, rules).position()) == Verdict::Winnable)
}

/// A deal and its moves, so that both sides mark the same game.
fn play_with_slips(deal: DealId, rules: Rules) -> Result<String> {
    let (mut game, mut advisor) = (Game::deal(deal, rules), Advisor::new(Effort::INSTANT));
    let mut words = vec![deal.to_string()];
    for number in 1..=MOST_MARKED_MOVES {
        let useful = advisor.rank(game.view()).into_iter().filter(|hint| hint.reason.is_useful());
        let choices = if number % MOVES_PER_SLIP == 0 { 2 } else { 1 };
        let Some(hint) = useful.take(choices).last() else { break };
        game.play(hint.mv)?;
        words.push(hint.mv.to_string());
    }
    Ok(words.join(" "))
}

fn percentile(mut seconds: Vec<f64>, percent: usize) -> Result<f64> {
    seconds.sort_by(f64::total_cmp);
    seconds.get(seconds.len() * percent / 100).copied().context("no hint was timed")
}

fn report(work: &str, [then, now]: [f64; 2]) {
    let (ratio, then, now) = (then / now, then * 1e3, now * 1e3);
    println!("  {work}: {ratio:.2} times as fast ({then:.2} ms then, {now:.2} now)");
}
