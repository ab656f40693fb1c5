//! Chooses the deal of each new game, as the flags of `play` ask.

use std::io::Write;

use scorpion_analysis::{Analyst, NoGrade};
use scorpion_core::{BuildRule, DealId, Game, Rules};
use scorpion_solver::{Limits, Solver};

use super::ctrl_c::CtrlC;
use crate::args::{GradeFlags, PlayArgs};
use crate::failure::Failure;
use crate::pick::{pick, random_number};

/// Where cards have several targets, some deals outlast any search. Nobody should wait for those.
const BRIEF: Limits = Limits::new().with_max_nodes(200_000);

pub struct Dealer {
    winnable: bool,
    forgiving: bool,
    wanted: GradeFlags,
    ctrl_c: CtrlC,
}

impl Dealer {
    pub fn new(args: &PlayArgs, ctrl_c: &CtrlC) -> Self {
        Self {
            winnable: args.winnable,
            forgiving: args.forgiving,
            wanted: args.wanted,
            ctrl_c: ctrl_c.clone(),
        }
    }

    /// Whether each deal that it chooses can be won.
    pub fn deals_only_winnable(&self) -> bool {
        self.winnable || self.forgiving || self.wanted.asked_for().is_some()
    }

    /// Deals a game of its own choice. Only the first is the daily deal; later ones keep its grade.
    pub fn deal_any(&mut self, rules: Rules, out: &mut dyn Write) -> Result<Game, Failure> {
        let Some(grade) = self.wanted.asked_for() else {
            // A number short enough to read out and to type.
            let id = DealId::new(random_number()?.into());
            let id = if self.deals_only_winnable() { self.first_winnable(id, rules)? } else { id };
            return Ok(Game::deal(id, rules));
        };
        let id = pick(&mut self.analyst(), self.wanted, None, rules)?;
        let which = if self.wanted.daily.is_some() { "The daily deal" } else { "This deal" };
        writeln!(out, "{which} can be won, and its grade is {grade}.")?;
        self.wanted = GradeFlags { grade: Some(grade), daily: None };
        Ok(Game::deal(id, rules))
    }

    /// Deals a game that the player named, and says so if it is not what the flags ask for.
    pub fn deal(&self, named: DealId, rules: Rules, out: &mut dyn Write) -> Result<Game, Failure> {
        let id = if self.winnable { self.first_winnable(named, rules)? } else { named };
        if id != named {
            writeln!(
                out,
                "`--winnable` passes over deal {named}; the next that is sure to be winnable is {id}."
            )?;
        }
        let game = Game::deal(id, rules);
        if self.wanted.asked_for().is_some() {
            match self.analyst().grade(game.start()) {
                Ok(grade) => writeln!(out, "This deal can be won, and its grade is {grade}.")?,
                Err(NoGrade::Unwinnable) => writeln!(out, "This deal cannot be won.")?,
                Err(_) => writeln!(out, "This deal is not known to be winnable.")?,
            }
        }
        Ok(game)
    }

    fn first_winnable(&self, from: DealId, rules: Rules) -> Result<DealId, Failure> {
        let has_one_target = rules.build() == BuildRule::SameSuit;
        let mut solver = Solver::with_limits(if has_one_target { Limits::new() } else { BRIEF });
        solver.cancel_when(self.ctrl_c.question());
        solver.next_winnable(from, rules).map_err(Failure::new)
    }

    fn analyst(&self) -> Analyst {
        let mut analyst = Analyst::with_limits(BRIEF);
        analyst.cancel_when(self.ctrl_c.question());
        analyst
    }
}
