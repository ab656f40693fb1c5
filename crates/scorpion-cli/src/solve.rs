//! `scorpion solve`, whose words the prompt shares.

use std::io::Write;

use scorpion_bindings::{PlainAnalysis, PlainSolution, PlainVerdict};
use scorpion_core::Position;
use scorpion_solver::{Knot, Solution, Solver, Verdict};
use serde_json::json;

use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::naming::Naming;

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (game, naming) = args.search.source.whole_game()?;
    let position = game.position();
    let mut solver = Solver::with_limits(args.search.limits.into());
    let mut analysis = PlainAnalysis::find(&mut solver, position);
    let mut is_proved = false;
    if args.shortest
        && analysis.solution.verdict == PlainVerdict::Winnable
        && let line = solver.shortest(position)
        && line.verdict() == Verdict::Winnable
    {
        is_proved = line.is_proved();
        analysis.solution = PlainSolution::from(&Solution::from(line));
    }

    if args.search.json {
        let mut json = json!(analysis);
        if args.shortest {
            json["proved"] = is_proved.into();
        }
        return Ok(writeln!(out, "{json}")?);
    }
    write_analysis(out, &analysis, position, naming)?;
    let length = analysis.solution.moves.len();
    if args.shortest && length > 0 {
        let proof = if is_proved { "proved shortest" } else { "not proved shortest" };
        writeln!(out, "Moves: {length}, {proof}")?;
    }
    Ok(())
}

pub fn write_analysis(
    out: &mut dyn Write,
    analysis: &PlainAnalysis,
    position: &Position,
    naming: Naming,
) -> Result<(), Failure> {
    let PlainSolution { verdict, moves, nodes } = &analysis.solution;
    let searched = format!("positions searched: {nodes}");
    if let Some(why) = analysis.interruption {
        writeln!(out, "unknown: {why} ({searched})")?;
    } else if *verdict == PlainVerdict::Unwinnable {
        writeln!(out, "unwinnable: no line wins ({searched})")?;
        if let Some(knot) = Knot::find(position) {
            writeln!(
                out,
                "The knot: {}.",
                naming.say(&knot, &scorpion_core::Knowledge::revealing(position))
            )?;
        }
    } else if moves.is_empty() {
        writeln!(out, "winnable: the game is already won")?;
    } else {
        writeln!(out, "winnable ({searched})")?;
        naming.write_line(
            out,
            "Winning line:",
            scorpion_core::Knowledge::revealing(position),
            moves,
        )?;
    }
    Ok(())
}
