//! `scorpion solve`, whose words the prompt shares.

use std::io::Write;

use scorpion_bindings::PlainAnalysis;
use scorpion_solitaire::{Game, NoAnswer, Position, Session, Solution, Verdict};
use serde_json::{Value, json};

use crate::args::SolveArgs;
use crate::failure::Failure;
use crate::words::write_moves;

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut session = args.search.source.session()?;
    session.set_search(args.search.limits.into());
    let mut solution = session.solve()?;
    let position = position_of(&session)?;
    let mut is_proved = false;
    if args.shortest
        && solution.verdict() == Verdict::Winnable
        && let line = session.search().solver().shortest(&position)
        && line.verdict() == Verdict::Winnable
    {
        is_proved = line.is_proved();
        solution = line.into();
    }

    if args.search.json {
        let mut json = json!(PlainAnalysis::new(&solution, &position));
        remove_parts(&mut json);
        if args.shortest {
            json["proved"] = is_proved.into();
        }
        return Ok(writeln!(out, "{json}")?);
    }
    write_solution(out, &solution, &mut session)?;
    let length = solution.moves().len();
    if args.shortest && length > 0 {
        let proof = if is_proved { "proved shortest" } else { "not proved shortest" };
        writeln!(out, "Moves: {length}, {proof}")?;
    }
    Ok(())
}

/// The table with every card.
pub fn position_of(session: &Session) -> Result<Position, NoAnswer> {
    let own = session.game().map(|game| *game.position());
    own.or_else(|| session.knowledge().to_position()).ok_or(NoAnswer::UnknownCards)
}

/// The cards of a knot that it writes count as seen.
pub fn write_solution(
    out: &mut dyn Write,
    solution: &Solution<'_>,
    session: &mut Session,
) -> Result<(), Failure> {
    let searched = format!("positions searched: {}", solution.nodes());
    match solution.verdict() {
        Verdict::Unknown(why) => writeln!(out, "unknown: {why} ({searched})")?,
        Verdict::Unwinnable => {
            writeln!(out, "unwinnable: no line wins ({searched})")?;
            if let Some(knot) = session.why_lost()? {
                writeln!(out, "The knot: {}.", session.say(&knot))?;
            }
        }
        Verdict::Winnable if solution.moves().is_empty() => {
            writeln!(out, "winnable: the game is already won")?;
        }
        Verdict::Winnable => {
            writeln!(out, "winnable ({searched})")?;
            // Each move is named on the table before it.
            let mut table = Session::from(Game::from_position(position_of(session)?));
            table.set_faces(session.has_faces());
            let words = solution.moves().iter().map(|&mv| table.play(mv).map(|it| table.say(&it)));
            let words = words.collect::<Result<_, _>>().map_err(Failure::new)?;
            write_moves(out, "Winning line:", session, words)?;
        }
    }
    Ok(())
}

/// The command's JSON has its sentences whole.
fn remove_parts(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(remove_parts),
        Value::Object(fields) => {
            fields.remove("parts");
            fields.values_mut().for_each(remove_parts);
        }
        _ => {}
    }
}
