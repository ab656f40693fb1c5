//! Grades, and choosing a deal.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_analysis::Grade;
use scorpion_bindings::{Error, ErrorCode};
use scorpion_core::DealId;
use strum::FromRepr;

use crate::call::call_for_value;
use crate::error::ScorpionCode;
use crate::handle::{ScorpionGame, read_game, whole_game};
use crate::input::{bad_enum, read_text};
use crate::limits::{ScorpionLimits, search};
use crate::rules::{ScorpionRules, read_rules};

/// How hard a winnable deal is for a fixed model player. Closed.
#[derive(FromRepr)]
#[repr(i32)]
pub enum ScorpionGrade {
    Easy = 1,
    Medium = 2,
    Hard = 3,
    Expert = 4,
}

impl From<Grade> for ScorpionGrade {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::Easy,
            Grade::Medium => Self::Medium,
            Grade::Hard => Self::Hard,
            Grade::Expert => Self::Expert,
        }
    }
}

pub fn read_grade(number: i32) -> Result<Grade, Error> {
    Ok(match ScorpionGrade::from_repr(number).ok_or_else(|| bad_enum(number, "grade"))? {
        ScorpionGrade::Easy => Grade::Easy,
        ScorpionGrade::Medium => Grade::Medium,
        ScorpionGrade::Hard => Grade::Hard,
        ScorpionGrade::Expert => Grade::Expert,
    })
}

/// The number of a deal of the library's own series.
fn deal_number(id: DealId) -> Result<u64, Error> {
    id.number().try_into().map_err(|fault| Error::new(ErrorCode::Internal, fault))
}

/// Grades the start of a game. Fails with `SCORPION_ERROR_UNWINNABLE` or what cut the search short.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_grade(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    grade: Option<&mut MaybeUninit<ScorpionGrade>>,
) -> ScorpionCode {
    call_for_value(grade, "grade", || {
        let start = *whole_game(&*read_game(game)?)?.start();
        Ok(search(limits)?.analyst().grade(&start)?.into())
    })
}

/// Whether the rules hardly have a `ScorpionGrade`, so that a pick is slow and may give up. It
/// takes no search, so a menu can use it to grey the grade out. A later release may refine it.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_grade_is_rare(
    grade: i32,
    rules: ScorpionRules,
    rare: Option<&mut MaybeUninit<u8>>,
) -> ScorpionCode {
    call_for_value(rare, "rare", || Ok(read_grade(grade)?.is_rare(read_rules(rules)?).into()))
}

/// The number of a deal of a `ScorpionGrade`, the same for a seed on every platform. Fails with
/// `SCORPION_ERROR_GRADE_TOO_RARE` if the rules have hardly any.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_pick(
    seed: u32,
    rules: ScorpionRules,
    grade: i32,
    limits: Option<&ScorpionLimits>,
    deal: Option<&mut MaybeUninit<u64>>,
) -> ScorpionCode {
    call_for_value(deal, "deal", || {
        deal_number(search(limits)?.analyst().pick(seed, read_rules(rules)?, read_grade(grade)?)?)
    })
}

/// Like `scorpion_pick`, for a day such as `2027-01-31`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_daily(
    date: *const c_char,
    rules: ScorpionRules,
    grade: i32,
    limits: Option<&ScorpionLimits>,
    deal: Option<&mut MaybeUninit<u64>>,
) -> ScorpionCode {
    call_for_value(deal, "deal", || {
        // SAFETY: the caller's texts end in NUL.
        let date = unsafe { read_text(date, "date") }?.parse()?;
        deal_number(search(limits)?.analyst().daily(
            date,
            read_rules(rules)?,
            read_grade(grade)?,
        )?)
    })
}

/// The number of the first deal, from `from` on, that is proved winnable.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_next_winnable(
    from: u64,
    rules: ScorpionRules,
    limits: Option<&ScorpionLimits>,
    deal: Option<&mut MaybeUninit<u64>>,
) -> ScorpionCode {
    call_for_value(deal, "deal", || {
        deal_number(search(limits)?.solver().next_winnable(from, read_rules(rules)?)?)
    })
}
