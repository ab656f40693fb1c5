//! `scorpion hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_bindings::HintReport;
use scorpion_core::{Status, View};
use scorpion_hint::{Advisor, Hint};
use serde_json::json;

use crate::args::HintArgs;
use crate::failure::Failure;

pub fn run(args: &HintArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let table = args.source.table()?;
    let (knowledge, view) = (table.knowledge(), table.view());
    let mut advisor = Advisor::new(args.effort.level);
    if !args.json {
        return Ok(write_hint(out, advisor.hint_knowing(knowledge), view)?);
    }
    let report = HintReport::new(&advisor.rate_knowing(knowledge), why_no_hint(view));
    Ok(writeln!(out, "{}", json!(report))?)
}

pub fn write_hint(out: &mut dyn Write, hint: Option<Hint>, view: &View) -> io::Result<()> {
    match hint {
        Some(hint) => writeln!(out, "{hint}"),
        None => writeln!(out, "No hint: {}", why_no_hint(view)),
    }
}

fn why_no_hint(view: &View) -> &'static str {
    if view.status() == Status::Won { "the game is won" } else { "no useful move is left" }
}
