//! `scorpion pick`, and the clock and the random numbers that the libraries do without.

use std::io::Write;

use scorpion_analysis::{Analyst, Date, Grade, NoDeal};
use scorpion_core::{DealId, Rules};

use crate::args::{GradeFlags, PickArgs};
use crate::failure::Failure;

pub fn run(args: &PickArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let rules = args.rules.given.unwrap_or_default();
    let id = pick(&mut Analyst::new(), args.wanted, args.seed, rules)?;
    Ok(writeln!(out, "{id}")?)
}

impl GradeFlags {
    /// The grade of the deal to pick, unless neither flag is given.
    pub fn asked_for(self) -> Option<Grade> {
        self.grade.or(self.daily.map(|_| Grade::default()))
    }
}

pub fn pick(
    analyst: &mut Analyst,
    wanted: GradeFlags,
    seed: Option<u32>,
    rules: Rules,
) -> Result<DealId, Failure> {
    let grade = wanted.grade.unwrap_or_default();
    let picked = match wanted.daily {
        Some(date) => analyst.daily(date.map_or_else(today, Ok)?, rules, grade),
        None => analyst.pick(seed.map_or_else(random_number, Ok)?, rules, grade),
    };
    picked.map_err(|error| match error {
        NoDeal::TooRare { .. } => Failure::with_help(
            error,
            format!("`scorpion survey 1..200 --grades --rules {rules}` shows the grades it has"),
        ),
        _ => Failure::new(error),
    })
}

pub fn random_number() -> Result<u32, Failure> {
    getrandom::u32().map_err(|error| {
        Failure::with_help(format!("cannot pick a random deal: {error}"), "name one, such as `3`")
    })
}

fn today() -> Result<Date, Failure> {
    let text = jiff::Zoned::now().date().to_string();
    text.parse().map_err(|error| Failure::with_help(format!("the clock says {text}"), error))
}
