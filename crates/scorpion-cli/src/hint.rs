//! `scorpion hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_solitaire::{RatedHint, Search, Session, Status};
use serde_json::json;

use crate::args::HintArgs;
use crate::failure::Failure;

pub fn run(args: &HintArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut session = args.source.session()?;
    session.set_search(Search::new().with_effort(args.effort.level));
    if !args.json {
        return Ok(write_hint(out, &session)?);
    }
    let to_json = |RatedHint { hint, safety, .. }: &RatedHint| {
        let (reason, sample) = (hint.reason.to_string(), safety.sample_size());
        json!({ "move": hint.mv, "reason": reason, "safety": safety.share(), "sample": sample })
    };
    let rated = session.rate();
    let none =
        json!({ "move": null, "reason": why_no_hint(&session), "safety": null, "sample": 0 });
    let mut json = rated.first().filter(|best| best.hint.reason.is_useful()).map_or(none, to_json);
    json["ranked"] = rated.iter().map(to_json).collect();
    Ok(writeln!(out, "{json}")?)
}

pub fn write_hint(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    match session.hint() {
        Some(hint) => writeln!(out, "{}", session.say(&hint)),
        None => writeln!(out, "No hint: {}", why_no_hint(session)),
    }
}

fn why_no_hint(session: &Session) -> &'static str {
    if session.view().status() == Status::Won {
        "the game is won"
    } else {
        "no useful move is left"
    }
}
