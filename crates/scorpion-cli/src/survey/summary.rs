//! The counts of a survey, in words or as JSON.

use std::io::{self, Write};

use scorpion_solitaire::analysis::{Grade, Share, Tally};
use scorpion_solitaire::{DealRange, Rules};
use serde_json::{Value, json};

use crate::args::SurveyArgs;

pub fn write(
    args: &SurveyArgs,
    range: DealRange,
    tally: &Tally,
    out: &mut dyn Write,
) -> io::Result<()> {
    let rules = args.rules.given.unwrap_or_default();
    let (count, what, share) = if args.player {
        let what = if args.forgiving { "won by hints in forgiving games" } else { "won by hints" };
        (tally.won_by_hints(), what, tally.won_share())
    } else {
        (tally.winnable(), "winnable", tally.winnable_share())
    };
    if args.json {
        return writeln!(out, "{}", to_json(args, rules, tally, share));
    }
    let deals = tally.deals();
    let [share, low, high] = [share.estimate, share.low, share.high].map(|share| 100.0 * share);
    writeln!(out, "{rules}, deals {range}")?;
    writeln!(out, "{count} of {deals} {what}: {share:.2}% (95% interval {low:.2}% to {high:.2}%)")?;
    if args.grades {
        let counts = Grade::ALL.map(|grade| format!("{} {grade}", tally.graded(grade)));
        writeln!(out, "{}", counts.join(", "))?;
    }
    if !args.player {
        #[expect(clippy::cast_precision_loss, reason = "a mean needs no more than 53 bits")]
        let mean = tally.nodes() as f64 / deals as f64;
        let (unwinnable, unknown) = (tally.unwinnable(), tally.unknown());
        writeln!(out, "{unwinnable} unwinnable, {unknown} unknown, {mean:.1} positions a deal")?;
    }
    Ok(())
}

fn to_json(args: &SurveyArgs, rules: Rules, tally: &Tally, share: Share) -> Value {
    let mut json = if args.player {
        json!({ "deals": tally.deals(), "won": tally.won_by_hints() })
    } else {
        json!({
            "deals": tally.deals(),
            "winnable": tally.winnable(),
            "unwinnable": tally.unwinnable(),
            "unknown": tally.unknown(),
            "nodes": tally.nodes(),
        })
    };
    json["rules"] = rules.to_string().into();
    json["share"] = share.estimate.into();
    json["interval"] = json!([share.low, share.high]);
    if args.forgiving {
        json["forgiving"] = true.into();
    }
    if args.grades {
        let counts = Grade::ALL.map(|grade| (grade.to_string(), tally.graded(grade)));
        json["grades"] = counts.into_iter().collect();
    }
    json
}
