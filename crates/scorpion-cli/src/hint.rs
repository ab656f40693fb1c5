//! `scorpion hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_bindings::HintReport;
use scorpion_core::{Knowledge, Status, View};
use scorpion_hint::{Advisor, Hint};
use serde_json::json;

use crate::args::HintArgs;
use crate::failure::Failure;
use crate::naming::Naming;

pub fn run(args: &HintArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (table, naming) = args.source.table()?;
    let (knowledge, view) = (table.knowledge(), table.view());
    let mut advisor = Advisor::new(args.effort.level);
    if !args.json {
        return Ok(write_hint(out, advisor.hint(knowledge), knowledge, naming)?);
    }
    let report = HintReport::new(&advisor.rate(knowledge), why_no_hint(view));
    Ok(writeln!(out, "{}", json!(report))?)
}

pub fn write_hint(
    out: &mut dyn Write,
    hint: Option<Hint>,
    table: &Knowledge,
    naming: Naming,
) -> io::Result<()> {
    match hint {
        Some(hint) => writeln!(out, "{}", naming.say(&hint, table)),
        None => writeln!(out, "No hint: {}", why_no_hint(table.view())),
    }
}

fn why_no_hint(view: &View) -> &'static str {
    if view.status() == Status::Won { "the game is won" } else { "no useful move is left" }
}
