//! `scorpion hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_bindings::HintReport;
use scorpion_solitaire::{Search, Session, Status};
use serde_json::json;

use crate::args::HintArgs;
use crate::failure::Failure;

pub fn run(args: &HintArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut session = args.source.session()?;
    session.set_search(Search::new().with_effort(args.effort.level));
    if !args.json {
        return Ok(write_hint(out, &session)?);
    }
    Ok(writeln!(out, "{}", json!(HintReport::new(&session.rate(), why_no_hint(&session))))?)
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
