//! The counts of a survey, and what they say about all deals.

use std::io::{self, Write};
use std::iter::Sum;

use scorpion_core::DealRange;
use scorpion_solver::Verdict;
use serde_json::json;

use crate::args::Survey;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    winnable: u64,
    unwinnable: u64,
    unknown: u64,
    nodes: u64,
    won: u64,
}

impl Tally {
    pub fn of_deal(verdict: Verdict, nodes: u64, is_won: bool) -> Self {
        Self {
            winnable: (verdict == Verdict::Winnable).into(),
            unwinnable: (verdict == Verdict::Unwinnable).into(),
            unknown: matches!(verdict, Verdict::Unknown(_)).into(),
            nodes,
            won: is_won.into(),
        }
    }

    /// The word for a tally of one deal.
    pub fn result(self, args: &Survey) -> &'static str {
        match self {
            Self { won: 0, .. } if args.player => "lost",
            _ if args.player => "won",
            Self { winnable: 1.., .. } => "winnable",
            Self { unwinnable: 1.., .. } => "unwinnable",
            _ => "unknown",
        }
    }

    pub fn write(self, args: &Survey, range: DealRange, out: &mut dyn Write) -> io::Result<()> {
        let Self { winnable, unwinnable, unknown, nodes, won } = self;
        let deals = winnable + unwinnable + unknown;
        let rules = args.rules.given.unwrap_or_default();
        // An undecided deal may be either, so it widens the interval.
        let (least, most) = if args.player { (won, won) } else { (winnable, winnable + unknown) };
        let (share, low, high) =
            (ratio(least, deals), wilson(least, deals).0, wilson(most, deals).1);

        if args.json {
            let mut json = if args.player {
                json!({ "deals": deals, "won": won })
            } else {
                json!({
                    "deals": deals,
                    "winnable": winnable,
                    "unwinnable": unwinnable,
                    "unknown": unknown,
                    "nodes": nodes,
                })
            };
            json["rules"] = rules.to_string().into();
            json["share"] = share.into();
            json["interval"] = json!([low, high]);
            return writeln!(out, "{json}");
        }
        let what = if args.player { "won by hints" } else { "winnable" };
        let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
        writeln!(out, "{rules}, deals {range}")?;
        writeln!(
            out,
            "{least} of {deals} {what}: {share:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )?;
        if !args.player {
            let mean = ratio(nodes, deals);
            writeln!(
                out,
                "{unwinnable} unwinnable, {unknown} unknown, {mean:.1} positions a deal"
            )?;
        }
        Ok(())
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, next| Self {
            winnable: sum.winnable + next.winnable,
            unwinnable: sum.unwinnable + next.unwinnable,
            unknown: sum.unknown + next.unknown,
            nodes: sum.nodes + next.nodes,
            won: sum.won + next.won,
        })
    }
}

#[expect(clippy::cast_precision_loss, reason = "a share needs no more than 53 bits")]
fn ratio(part: u64, whole: u64) -> f64 {
    part as f64 / whole as f64
}

/// The 95% Wilson score interval, which stays sound for few deals and for shares near 0 or 1.
fn wilson(hits: u64, trials: u64) -> (f64, f64) {
    const Z: f64 = 1.959_963_984_540_054;

    let (share, per_trial) = (ratio(hits, trials), ratio(1, trials));
    let pull = Z * Z * per_trial;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = Z * ((share * (1.0 - share) + pull / 4.0) * per_trial).sqrt() / (1.0 + pull);
    ((centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        for (hits, trials, low, high) in [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775)] {
            let found = super::wilson(hits, trials);
            assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
        }
    }
}
