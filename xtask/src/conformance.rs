//! Checks the engine and the solver against data from other implementations.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use scorpion_core::{DealId, DealRange, Game, Move, Position, Rules, Status};
use scorpion_notation::parse_position;
use scorpion_solver::{Limits, Solver, Verdict};
use serde::Deserialize;

/// The data may say anything of a deal that its own solver left undecided, so a long search of it
/// would check little.
const MAX_NODES_IF_UNDECIDED: u64 = 100_000;

pub fn run(dir: &Path) -> Result<()> {
    let mut failed = check_rows(&dir.join("deals.tsv"), 1, check_deal)?;
    for dir in [dir, &dir.join("builds")] {
        failed += check_rows(&dir.join("playouts.jsonl"), 0, check_playout)?;
        failed += check_rows(&dir.join("verdicts.jsonl"), 0, check_verdicts)?;
    }
    ensure!(failed == 0, "{failed} rows do not conform");
    Ok(())
}

/// Reports each row that fails, and returns how many did.
fn check_rows(file: &Path, header_lines: usize, check: fn(&str) -> Result<()>) -> Result<usize> {
    let name = file.display();
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let (mut rows, mut failed) = (0, 0);
    for (number, row) in
        (1..).zip(text.lines()).skip(header_lines).filter(|(_, row)| !row.is_empty())
    {
        rows += 1;
        if let Err(error) = check(row) {
            eprintln!("{name}:{number}: {error:#}");
            failed += 1;
        }
    }
    ensure!(rows > 0, "{name} has no rows");
    println!("{name}: {rows} rows, {failed} with a mismatch");
    Ok(failed)
}

fn check_position(found: &Position, expected: &str) -> Result<()> {
    let expected = format!("{expected} {}", found.rules());
    ensure!(found.to_string() == expected, "expected {expected}, found {found}");
    ensure!(parse_position(&expected)? == *found, "{expected} is read as another position");
    Ok(())
}

fn check_deal(row: &str) -> Result<()> {
    let [rules, id, position] = row.split('\t').collect::<Vec<_>>()[..] else {
        bail!("expected three fields");
    };
    check_position(&Position::deal(id.parse::<DealId>()?, rules.parse()?), position)
}

#[derive(Deserialize)]
struct Playout {
    rules: Rules,
    moves: Vec<Move>,
    states: Vec<State>,
}

#[derive(Deserialize)]
struct State {
    position: String,
    legal: Vec<String>,
    status: Option<Status>,
    score: Option<u32>,
}

fn check_playout(row: &str) -> Result<()> {
    let Playout { rules, moves, states } = serde_json::from_str(row)?;
    ensure!(states.len() == moves.len() + 1, "expected one more state than moves");
    let mut game = Game::from_position(parse_position(&format!("{} {rules}", states[0].position))?);
    for (played, state) in states.iter().enumerate() {
        check_state(game.position(), state).with_context(|| format!("after {played} moves"))?;
        if let Some(&mv) = moves.get(played) {
            game.play(mv).with_context(|| format!("move {}, {mv}", played + 1))?;
        }
    }
    Ok(())
}

fn check_state(position: &Position, state: &State) -> Result<()> {
    check_position(position, &state.position)?;
    let mut legal: Vec<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
    legal.sort();
    ensure!(legal == state.legal, "expected the moves {:?}, found {legal:?}", state.legal);
    let (status, score) = (position.status(), position.score());
    ensure!(state.status.is_none_or(|expected| expected == status), "found the status {status}");
    ensure!(state.score.is_none_or(|expected| expected == score), "found the score {score}");
    Ok(())
}

#[derive(Deserialize)]
struct Verdicts {
    rules: Rules,
    deals: DealRange,
    winnable: Vec<u128>,
    undecided: Vec<u128>,
}

fn check_verdicts(row: &str) -> Result<()> {
    let Verdicts { rules, deals, winnable, undecided } = serde_json::from_str(row)?;
    let mut full_solver = Solver::new();
    let mut brief_solver =
        Solver::with_limits(Limits::new().with_max_nodes(MAX_NODES_IF_UNDECIDED));
    for id in deals {
        let number = id.number();
        let start = Position::deal(id, rules);
        let is_undecided = undecided.contains(&number);
        let solver = if is_undecided { &mut brief_solver } else { &mut full_solver };
        let solution = solver.solve(&start);
        let found = solution.verdict();
        let expected =
            if winnable.contains(&number) { Verdict::Winnable } else { Verdict::Unwinnable };
        ensure!(found == expected || is_undecided, "deal {id} is {expected}, not {found}");
        let end = solution.moves().iter().try_fold(start, |position, &mv| position.after(mv));
        let is_won =
            end.with_context(|| format!("the line for deal {id}"))?.status() == Status::Won;
        ensure!(is_won == (found == Verdict::Winnable), "the line for deal {id} does not win");
    }
    let (count, undecided) = (deals.count(), undecided.len());
    println!("  {rules} {deals}: {count} deals, {undecided} undecided in the data");
    Ok(())
}
