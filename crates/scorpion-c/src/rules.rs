//! Rule sets as numbers.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, Error, ErrorCode};
use scorpion_core::{BuildRule, ColumnId, FaceDownPattern, Modifier, Rules};

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::card::{
    SCORPION_MAX_COLUMNS, ScorpionCard, ScorpionColumn, card_number, column_number, padded,
    read_card,
};
use crate::error::ScorpionCode;
use crate::input::{bad_enum, read_text};
use crate::result::call_for_result;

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
#[expect(dead_code, reason = "it is for the header")]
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
/// The modifier by which the last three cards lie face up from the start. It cannot be joined with
/// `SCORPION_RULES_LATE_RESERVE`.
pub const SCORPION_RULES_NO_RESERVE: ScorpionRules = 0x8_0000;
/// The bits that hold a `SCORPION_RULES_DOWN`. They are 0 for the game's own face-down cards.
pub const SCORPION_RULES_DOWN_MASK: ScorpionRules = 0x7FE0_0000;

// As in the header's `SCORPION_RULES_DOWN`: the depth plus one, and a bit for each column.
const DEPTH_SHIFT: u32 = 21;
const COLUMNS_SHIFT: u32 = 24;

/// For reading a text: the rules that it names, or `scorpion` if it names none.
pub const SCORPION_RULES_FROM_TEXT: ScorpionRules = 0x7FFF_FFFF;

const GAMES: [(ScorpionRules, Rules); 4] = [
    (SCORPION_RULES_SCORPION, Rules::SCORPION),
    (SCORPION_RULES_SCORPION_II, Rules::SCORPION_II),
    (SCORPION_RULES_WASP, Rules::WASP),
    (SCORPION_RULES_WASP_II, Rules::WASP_II),
];

/// Each modifier without a pattern: the bits that tell it, and what they then are.
const MODIFIERS: [(ScorpionRules, ScorpionRules, Modifier); 6] = [
    (SCORPION_RULES_BUILD_MASK, SCORPION_RULES_SAME_COLOR, Modifier::Build(BuildRule::SameColor)),
    (SCORPION_RULES_BUILD_MASK, SCORPION_RULES_ANY_SUIT, Modifier::Build(BuildRule::AnySuit)),
    (
        SCORPION_RULES_BUILD_MASK,
        SCORPION_RULES_ALTERNATE_COLOR,
        Modifier::Build(BuildRule::AlternateColor),
    ),
    (SCORPION_RULES_LATE_RESERVE, SCORPION_RULES_LATE_RESERVE, Modifier::LateReserve),
    (SCORPION_RULES_KEEP_RUNS, SCORPION_RULES_KEEP_RUNS, Modifier::KeepRuns),
    (SCORPION_RULES_NO_RESERVE, SCORPION_RULES_NO_RESERVE, Modifier::NoReserve),
];

/// A change to a game's rules.
#[repr(C)]
pub struct ScorpionModifier {
    /// What follows a `+` in a rule set's text. That of `down` has an example of a pattern.
    pub name: *const c_char,
    /// What it changes, in words.
    pub text: *const c_char,
    /// Its bits of a `ScorpionRules`.
    pub rules: ScorpionRules,
}

/// The result of `scorpion_modifiers`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionModifiers {
    pub items: *const *const ScorpionModifier,
    pub count: usize,
}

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
    /// How many cards of each column are dealt face down.
    pub face_down_dealt: [u8; SCORPION_MAX_COLUMNS],
    pub reserved: [u8; 5],
}

pub fn read_rules(number: ScorpionRules) -> Result<Rules, Error> {
    let game = GAMES.iter().find(|&&(bits, _)| bits == number & SCORPION_RULES_GAME_MASK);
    let down = number & SCORPION_RULES_DOWN_MASK;
    let present = MODIFIERS.iter().filter(|&&(mask, bits, _)| number & mask == bits);
    let known = present.clone().fold(down, |known, &(_, bits, _)| known | bits);
    let Some(&(_, game)) = game.filter(|(bits, _)| bits | known == number) else {
        return Err(bad_enum(format_args!("{number:#X}"), "ScorpionRules"));
    };
    let pattern = (down != 0).then(|| read_pattern(down)).transpose()?;
    let modifiers = present.map(|&(.., modifier)| modifier).chain(pattern.map(Modifier::Down));
    bindings::rules_with(game, modifiers)
}

fn read_pattern(bits: ScorpionRules) -> Result<FaceDownPattern, Error> {
    let Some(depth) = ((bits >> DEPTH_SHIFT) & 7).checked_sub(1) else {
        return Err(bad_enum(format_args!("{bits:#X}"), "SCORPION_RULES_DOWN"));
    };
    let count = |index: usize| (depth * ((bits >> COLUMNS_SHIFT >> index) & 1)) as usize;
    let counts: Vec<_> = (0..Rules::SCORPION.column_count()).map(count).collect();
    Ok(FaceDownPattern::from_counts(&counts)?)
}

fn face_down_counts(rules: Rules) -> impl Iterator<Item = u8> {
    let columns = (1..=rules.column_count()).filter_map(ColumnId::from_number);
    columns.map(move |id| rules.face_down_dealt(id) as u8)
}

fn pattern_bits(rules: Rules) -> ScorpionRules {
    let (mut depth, mut columns): (u32, u32) = (0, 0);
    for (index, count) in face_down_counts(rules).enumerate().filter(|&(_, count)| count > 0) {
        depth = count.into();
        columns |= 1 << index;
    }
    ((depth + 1) << DEPTH_SHIFT) | (columns << COLUMNS_SHIFT)
}

pub fn read_rules_for_text(number: ScorpionRules) -> Result<Option<Rules>, Error> {
    (number != SCORPION_RULES_FROM_TEXT).then(|| read_rules(number)).transpose()
}

pub fn rules_number(rules: Rules) -> Result<ScorpionRules, Error> {
    let game = GAMES.iter().find(|&&(_, game)| game == rules.without_modifiers());
    let modifiers = rules.modifiers().map(|modifier| match modifier {
        Modifier::Down(_) => Some(pattern_bits(rules)),
        _ => MODIFIERS.iter().find(|row| row.2 == modifier).map(|&(_, bits, _)| bits),
    });
    // No two parts share a bit, so their sum joins them.
    let number: Option<_> = modifiers.chain([game.map(|&(bits, _)| bits)]).sum();
    number.ok_or_else(|| Error::new(ErrorCode::Internal, format_args!("`{rules}` has no number")))
}

/// Every modifier, to fill a menu from.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_modifiers(
    modifiers: Option<&mut MaybeUninit<*mut ScorpionModifiers>>,
) -> ScorpionCode {
    call_for_result(modifiers, "modifiers", |arena| {
        let mut items = Vec::new();
        for bindings::PlainModifier { name, text, .. } in bindings::modifiers() {
            let rules = rules_number(format!("scorpion+{name}").parse()?)?;
            items.push(ScorpionModifier { name: arena.text(name), text: arena.text(text), rules });
        }
        Ok(ScorpionModifiers { count: items.len(), items: arena.pointers(items) })
    })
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
            face_down_dealt: padded(face_down_counts(rules)),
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
        let patterns = ["0000000", "1111111", "0002222", "6000006", "3330000", "3333000"];
        let patterns = patterns.map(|digits| Modifier::Down(digits.parse().unwrap()));
        for game in Rules::NAMED {
            for &first in Modifier::ALL.iter().chain(&patterns) {
                for &second in Modifier::ALL {
                    let rules = game.with(second).with(first);
                    assert_eq!(rules_number(rules).and_then(read_rules), Ok(rules));
                }
            }
        }
    }
}
