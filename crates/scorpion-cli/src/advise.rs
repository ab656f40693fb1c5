//! `scorpion solve`, `review` and `hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_core::{Game, Status, View};
use scorpion_hint::{Advisor, Hint};
use scorpion_solver::{Review, Solution, Solver, Verdict};
use serde_json::json;

use crate::args::{self, Search};
use crate::failure::Failure;
use crate::picture::write_list;

pub fn solve(args: &Search, out: &mut dyn Write) -> Result<(), Failure> {
    let record = args.source.record()?;
    let mut solver = Solver::with_limits(args.limits.into());
    let solution = solver.solve(record.game().position());
    if !args.json {
        return Ok(write_solution(out, &solution)?);
    }
    let json = json!({
        "verdict": solution.verdict().to_string(),
        "moves": solution.moves().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "nodes": solution.nodes(),
    });
    Ok(writeln!(out, "{json}")?)
}

pub fn write_solution(out: &mut dyn Write, solution: &Solution<'_>) -> io::Result<()> {
    let searched = format!("positions searched: {}", solution.nodes());
    match (solution.verdict(), solution.moves()) {
        (Verdict::Winnable, []) => writeln!(out, "winnable: the game is already won"),
        (Verdict::Winnable, moves) => {
            writeln!(out, "winnable ({searched})")?;
            write_list(out, "Winning line:", moves)
        }
        (Verdict::Unwinnable, _) => writeln!(out, "unwinnable: no line wins ({searched})"),
        (Verdict::Unknown(why), _) => writeln!(out, "unknown: {why} ({searched})"),
    }
}

pub fn review(args: &Search, out: &mut dyn Write) -> Result<(), Failure> {
    let record = args.source.record()?;
    let review = Solver::with_limits(args.limits.into()).review(record.game());
    if !args.json {
        return Ok(write_review(out, review, record.game())?);
    }
    let (losing_move, better) = match review {
        Review::ThrownAway { number, better, .. } => (Some(number), Some(better.to_string())),
        _ => (None, None),
    };
    let json = json!({ "outcome": outcome(review), "losing_move": losing_move, "better": better });
    Ok(writeln!(out, "{json}")?)
}

pub fn write_review(out: &mut dyn Write, review: Review, game: &Game) -> io::Result<()> {
    let won = if game.view().status() == Status::Won { ", and it is won" } else { "" };
    writeln!(out, "{}: {review}{won}", outcome(review))
}

fn outcome(review: Review) -> &'static str {
    match review {
        Review::NeverWinnable => "never-winnable",
        Review::StillWinnable => "still-winnable",
        Review::ThrownAway { .. } => "thrown-away",
        Review::Unknown(_) => "unknown",
    }
}

pub fn hint(args: &args::Hint, out: &mut dyn Write) -> Result<(), Failure> {
    let view = args.source.document()?.view();
    let mut advisor = Advisor::new(args.effort.level);
    if !args.json {
        return Ok(write_hint(out, advisor.hint(&view), &view)?);
    }
    let ranked = advisor.rank(&view);
    let to_json =
        |hint: &Hint| json!({ "move": hint.mv.to_string(), "reason": hint.reason.to_string() });
    let best = ranked.first().filter(|hint| hint.reason.is_useful());
    let mut json = best.map_or_else(|| json!({ "move": null, "reason": no_hint(&view) }), to_json);
    json["ranked"] = ranked.iter().map(to_json).collect();
    Ok(writeln!(out, "{json}")?)
}

pub fn write_hint(out: &mut dyn Write, hint: Option<Hint>, view: &View) -> io::Result<()> {
    match hint {
        Some(hint) => writeln!(out, "{hint}"),
        None => writeln!(out, "No hint: {}", no_hint(view)),
    }
}

fn no_hint(view: &View) -> &'static str {
    if view.status() == Status::Won { "the game is won" } else { "no useful move is left" }
}
