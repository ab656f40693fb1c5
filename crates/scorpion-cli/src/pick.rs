//! `scorpion pick`, and the clock and the random numbers that the libraries do without.

use std::io::Write;

use scorpion_solitaire::analysis::NoDeal;
use scorpion_solitaire::{Date, Grade, NoGame, Rules, Search, Session};

use crate::args::{GradeFlags, PickArgs};
use crate::failure::Failure;

pub fn run(args: &PickArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let rules = args.rules.given.unwrap_or_default();
    let session = pick(&Search::new(), args.wanted, args.seed, rules)?;
    Ok(session.deal_id().map_or(Ok(()), |id| writeln!(out, "{id}"))?)
}

impl GradeFlags {
    /// The grade of the deal to pick, unless neither flag is given.
    pub fn asked_for(self) -> Option<Grade> {
        self.grade.or(self.daily.map(|_| Grade::default()))
    }
}

pub fn pick(
    search: &Search,
    wanted: GradeFlags,
    seed: Option<u32>,
    rules: Rules,
) -> Result<Session, Failure> {
    let grade = wanted.grade.unwrap_or_default();
    let picked = match wanted.daily {
        Some(date) => search.daily(date.map_or_else(today, Ok)?, rules, grade),
        None => search.graded(seed.map_or_else(random_number, Ok)?, rules, grade),
    };
    picked.map_err(|error| match error {
        NoGame::Graded(NoDeal::TooRare { .. }) => Failure::with_help(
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
