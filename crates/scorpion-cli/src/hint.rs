//! `scorpion hint`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_core::{Status, View};
use scorpion_hint::{Advisor, Hint, RatedHint};
use serde_json::json;

use crate::args::HintArgs;
use crate::failure::Failure;

pub fn run(args: &HintArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let view = args.source.document()?.view();
    let mut advisor = Advisor::new(args.effort.level);
    if !args.json {
        return Ok(write_hint(out, advisor.hint(&view), &view)?);
    }
    let ranked = advisor.rate(&view);
    let to_json = |RatedHint { hint, safety, .. }: &RatedHint| {
        json!({
            "move": hint.mv.to_string(),
            "reason": hint.reason.to_string(),
            "safety": safety.share(),
            "sample": safety.sample_size(),
        })
    };
    let mut json = match ranked.first().filter(|best| best.hint.reason.is_useful()) {
        Some(best) => to_json(best),
        None => json!({ "move": null, "reason": why_no_hint(&view), "safety": null, "sample": 0 }),
    };
    json["ranked"] = ranked.iter().map(to_json).collect();
    Ok(writeln!(out, "{json}")?)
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
