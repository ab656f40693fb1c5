//! Counting over a range of deals.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_analysis::{Grade, Question, Share};
use scorpion_bindings::effort_of;
use scorpion_core::DealRange;
use strum::FromRepr;

use crate::error::ScorpionCode;
use crate::input::{bad_enum, read_text};
use crate::limits::{ScorpionLimits, search};
use crate::result::call_for_result;
use crate::rules::{ScorpionRules, read_rules};

/// What a survey asks of each deal.
#[derive(FromRepr)]
#[repr(i32)]
pub enum ScorpionQuestion {
    /// Whether it can be won.
    Winnable = 1,
    /// That, and its grade.
    Grades = 2,
    /// That, and whether following the hints wins it.
    Hints = 3,
    /// That, and whether following the hints wins its forgiving game.
    ForgivenHints = 4,
}

/// A share from 0 to 1, with its 95% interval. It never grows.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionShare {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// The result of `scorpion_survey`. What was not asked is 0.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionTally {
    pub deals: u64,
    pub winnable: u64,
    pub unwinnable: u64,
    /// How many deals the limits left undecided.
    pub unknown: u64,
    /// How many positions the solver visited in all.
    pub nodes: u64,
    pub easy: u64,
    pub medium: u64,
    pub hard: u64,
    pub expert: u64,
    pub won_by_hints: u64,
    /// The share of all deals that can be won.
    pub winnable_share: ScorpionShare,
    /// The share of all deals that the hints win.
    pub won_share: ScorpionShare,
}

impl From<Share> for ScorpionShare {
    fn from(Share { estimate, low, high, .. }: Share) -> Self {
        Self { estimate, low, high }
    }
}

/// Asks a `ScorpionQuestion` of each deal of a range, such as `1..1000`. Only hints use the effort.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_survey(
    deals: *const c_char,
    rules: ScorpionRules,
    question: i32,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    tally: Option<&mut MaybeUninit<*mut ScorpionTally>>,
) -> ScorpionCode {
    call_for_result(tally, "tally", |_| {
        // SAFETY: the caller's texts end in NUL.
        let deals: DealRange = unsafe { read_text(deals, "deals") }?.parse()?;
        let effort = effort_of(effort.into())?;
        let question = match ScorpionQuestion::from_repr(question) {
            Some(ScorpionQuestion::Winnable) => Question::Winnable,
            Some(ScorpionQuestion::Grades) => Question::Grades,
            Some(ScorpionQuestion::Hints) => Question::Hints(effort),
            Some(ScorpionQuestion::ForgivenHints) => Question::ForgivenHints(effort),
            None => return Err(bad_enum(question, "question")),
        };
        let tally = search(limits)?.analyst().survey(deals, read_rules(rules)?, question)?;
        Ok(ScorpionTally {
            deals: tally.deals(),
            winnable: tally.winnable(),
            unwinnable: tally.unwinnable(),
            unknown: tally.unknown(),
            nodes: tally.nodes(),
            easy: tally.graded(Grade::Easy),
            medium: tally.graded(Grade::Medium),
            hard: tally.graded(Grade::Hard),
            expert: tally.graded(Grade::Expert),
            won_by_hints: tally.won_by_hints(),
            winnable_share: tally.winnable_share().into(),
            won_share: match question {
                Question::Hints(_) | Question::ForgivenHints(_) => tally.won_share().into(),
                _ => ScorpionShare { estimate: 0.0, low: 0.0, high: 0.0 },
            },
        })
    })
}
