//! Rule sets as numbers.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{Error, ErrorCode};
use scorpion_core::{BuildRule, Rules};

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::card::{ScorpionCard, ScorpionColumn, card_number, column_number, read_card};
use crate::error::ScorpionCode;
use crate::input::{bad_enum, read_text};
use crate::view::{SCORPION_MAX_COLUMNS, padded};

/// A rule set: one game, one build rule and any modifiers of the `SCORPION_RULES_`, joined by `|`.
pub type ScorpionRules = u32;

/// The game `scorpion`: only a King starts a column.
pub const SCORPION_RULES_SCORPION: ScorpionRules = 0x0;
/// The game `scorpion-ii`: face-down cards in three columns, not four.
pub const SCORPION_RULES_SCORPION_II: ScorpionRules = 0x1;
/// The game `wasp`: any card starts a column.
pub const SCORPION_RULES_WASP: ScorpionRules = 0x2;
/// The game `wasp-ii`: both changes.
pub const SCORPION_RULES_WASP_II: ScorpionRules = 0x3;
/// The bits that hold the game.
pub const SCORPION_RULES_GAME_MASK: ScorpionRules = 0xFF;

/// The build rule by which a card fits its own suit.
pub const SCORPION_RULES_SAME_SUIT: ScorpionRules = 0x000;
/// The build rule by which a card fits its own colour.
pub const SCORPION_RULES_SAME_COLOR: ScorpionRules = 0x100;
/// The build rule by which a card fits every suit.
pub const SCORPION_RULES_ANY_SUIT: ScorpionRules = 0x200;
/// The build rule by which a card fits the other colour.
pub const SCORPION_RULES_ALTERNATE_COLOR: ScorpionRules = 0x300;
/// The bits that hold the build rule.
pub const SCORPION_RULES_BUILD_MASK: ScorpionRules = 0xFF00;

/// The modifier by which the reserve waits while another move is left.
pub const SCORPION_RULES_LATE_RESERVE: ScorpionRules = 0x1_0000;
/// The modifier by which finished runs stay on the table.
pub const SCORPION_RULES_KEEP_RUNS: ScorpionRules = 0x2_0000;

/// For reading a text: the rules that it names, or `scorpion` if it names none.
pub const SCORPION_RULES_FROM_TEXT: ScorpionRules = 0x7FFF_FFFF;

const GAMES: [(ScorpionRules, Rules); 4] = [
    (SCORPION_RULES_SCORPION, Rules::SCORPION),
    (SCORPION_RULES_SCORPION_II, Rules::SCORPION_II),
    (SCORPION_RULES_WASP, Rules::WASP),
    (SCORPION_RULES_WASP_II, Rules::WASP_II),
];

const BUILDS: [(ScorpionRules, BuildRule); 4] = [
    (SCORPION_RULES_SAME_SUIT, BuildRule::SameSuit),
    (SCORPION_RULES_SAME_COLOR, BuildRule::SameColor),
    (SCORPION_RULES_ANY_SUIT, BuildRule::AnySuit),
    (SCORPION_RULES_ALTERNATE_COLOR, BuildRule::AlternateColor),
];

/// What to lay a table out by.
#[repr(C)]
pub struct ScorpionRulesInfo {
    /// How many columns the table has.
    pub column_count: u8,
    /// 1 if an empty column takes any face-up card, and 0 if it takes only a King.
    pub empty_takes_any: u8,
    /// How many cards the reserve starts with.
    pub reserve_count: u8,
    /// The columns that they land on, in order.
    pub reserve_columns: [ScorpionColumn; SCORPION_MAX_COLUMNS],
    pub reserved: [u8; 17],
}

pub fn read_rules(number: ScorpionRules) -> Result<Rules, Error> {
    let modifiers = SCORPION_RULES_LATE_RESERVE | SCORPION_RULES_KEEP_RUNS;
    let unknown = number & !(SCORPION_RULES_GAME_MASK | SCORPION_RULES_BUILD_MASK | modifiers);
    let game = GAMES.iter().find(|&&(bits, _)| bits == number & SCORPION_RULES_GAME_MASK);
    let build = BUILDS.iter().find(|&&(bits, _)| bits == number & SCORPION_RULES_BUILD_MASK);
    let (Some(&(_, game)), Some(&(_, build)), 0) = (game, build, unknown) else {
        return Err(bad_enum(format_args!("{number:#X}"), "ScorpionRules"));
    };
    Ok(game
        .with_build(build)
        .with_late_reserve(number & SCORPION_RULES_LATE_RESERVE != 0)
        .with_keep_runs(number & SCORPION_RULES_KEEP_RUNS != 0))
}

pub fn read_rules_for_text(number: ScorpionRules) -> Result<Option<Rules>, Error> {
    (number != SCORPION_RULES_FROM_TEXT).then(|| read_rules(number)).transpose()
}

pub fn rules_number(rules: Rules) -> Result<ScorpionRules, Error> {
    let name = rules.with_build(BuildRule::SameSuit).with_late_reserve(false).with_keep_runs(false);
    let game = GAMES.iter().find(|&&(_, game)| game == name);
    let build = BUILDS.iter().find(|&&(_, build)| build == rules.build());
    let (Some((game, _)), Some((build, _))) = (game, build) else {
        return Err(Error::new(ErrorCode::Internal, format_args!("`{rules}` has no number")));
    };
    let late_reserve = if rules.late_reserve() { SCORPION_RULES_LATE_RESERVE } else { 0 };
    let keep_runs = if rules.keep_runs() { SCORPION_RULES_KEEP_RUNS } else { 0 };
    Ok(game | build | late_reserve | keep_runs)
}

/// Reads a rule set, such as `wasp+any-suit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_rules_parse(
    text: *const c_char,
    rules: Option<&mut MaybeUninit<ScorpionRules>>,
) -> ScorpionCode {
    // SAFETY: the caller's texts end in NUL.
    call_for_value(rules, "rules", || rules_number(unsafe { read_text(text, "text") }?.parse()?))
}

/// Writes a rule set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_rules_format(
    rules: ScorpionRules,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    // SAFETY: the caller's buffer has this capacity.
    call(|| unsafe { Buffer::new(buffer, capacity, length) }?.write_text(read_rules(rules)?))
}

/// Describes the table of a rule set.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_rules_info(
    rules: ScorpionRules,
    info: Option<&mut MaybeUninit<ScorpionRulesInfo>>,
) -> ScorpionCode {
    call_for_value(info, "info", || {
        let rules = read_rules(rules)?;
        Ok(ScorpionRulesInfo {
            column_count: rules.column_count() as u8,
            empty_takes_any: rules.empty_takes_any().into(),
            reserve_count: rules.reserve_columns().len() as u8,
            reserve_columns: padded(rules.reserve_columns().map(column_number)),
            reserved: [0; _],
        })
    })
}

/// The card to draw for a card, so that a game shows only as many suits as its build rule tells
/// apart. Moves name the real card.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_rules_face(
    rules: ScorpionRules,
    card: ScorpionCard,
    face: Option<&mut MaybeUninit<ScorpionCard>>,
) -> ScorpionCode {
    call_for_value(face, "face", || {
        Ok(card_number(read_rules(rules)?.build().face(read_card(card)?)))
    })
}

/// Gives 1 if the build rule lets a card lie on a target, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_rules_fits(
    rules: ScorpionRules,
    card: ScorpionCard,
    target: ScorpionCard,
    fits: Option<&mut MaybeUninit<u8>>,
) -> ScorpionCode {
    call_for_value(fits, "fits", || {
        Ok(read_rules(rules)?.build().fits(read_card(card)?, read_card(target)?).into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_has_a_number_that_reads_back() {
        for game in Rules::NAMED {
            for &build in BuildRule::ALL {
                for (late, keep) in [(false, false), (false, true), (true, false), (true, true)] {
                    let rules = game.with_build(build).with_late_reserve(late).with_keep_runs(keep);
                    assert_eq!(rules_number(rules).and_then(read_rules), Ok(rules));
                }
            }
        }
    }
}
