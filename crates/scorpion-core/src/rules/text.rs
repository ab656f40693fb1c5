//! Writes and reads the name of a rule set.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Rules, Variant};
use crate::BuildRule;
use crate::text::pad;

impl Rules {
    const fn name(self) -> &'static str {
        match self.variant {
            Variant::Scorpion => "scorpion",
            Variant::ScorpionII => "scorpion-ii",
            Variant::Wasp => "wasp",
            Variant::WaspII => "wasp-ii",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (plus, build) = match self.build {
            BuildRule::SameSuit => ("", ""),
            build => ("+", build.name()),
        };
        let late_reserve = if self.late_reserve() { "+late-reserve" } else { "" };
        let keep_runs = if self.keep_runs() { "+keep-runs" } else { "" };
        pad(f, format_args!("{}{plus}{build}{late_reserve}{keep_runs}", self.name()))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Reads a name and its modifiers in any case and order, with or without spaces around `+`.
///
/// It also reads `scorpion-tail`, `+one-suit`, `+two-suits`, `+four-suits`, `+same-suit`, and the
/// spelling `colour`.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let mut words = text.split('+').map(normalized);
        let name = words.next().unwrap_or_default();
        let (mut rules, mut build) = if name == "scorpion-tail" {
            (Self::SCORPION, Some(BuildRule::AlternateColor))
        } else {
            let named = Self::NAMED.iter().find(|rules| rules.name() == name);
            (*named.ok_or(ParseRulesError::UnknownName)?, None)
        };
        for modifier in words {
            match modifier.as_str() {
                "late-reserve" => rules = rules.with_late_reserve(true),
                "keep-runs" => rules = rules.with_keep_runs(true),
                other => {
                    let named = build_rule(other).ok_or(ParseRulesError::UnknownModifier)?;
                    if *build.get_or_insert(named) != named {
                        return Err(ParseRulesError::TwoBuildRules);
                    }
                }
            }
        }
        Ok(rules.with_build(build.unwrap_or_default()))
    }
}

fn normalized(word: &str) -> String {
    word.trim().to_ascii_lowercase().replace("colour", "color")
}

fn build_rule(modifier: &str) -> Option<BuildRule> {
    match modifier {
        "one-suit" => Some(BuildRule::AnySuit),
        "two-suits" => Some(BuildRule::SameColor),
        "four-suits" => Some(BuildRule::SameSuit),
        _ => BuildRule::ALL.iter().copied().find(|build| build.name() == modifier),
    }
}

/// Why a text is not a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseRulesError {
    /// The text does not start with the name of a game.
    #[error("a rule set starts with `scorpion`, `scorpion-ii`, `wasp` or `wasp-ii`")]
    UnknownName,
    /// A word after a `+` is no modifier.
    #[error(
        "the modifiers are `+late-reserve`, `+keep-runs`, and one of `+same-color`, `+any-suit` \
         and `+alternate-color`"
    )]
    UnknownModifier,
    /// The text names two different build rules.
    #[error("a rule set has at most one of `+same-color`, `+any-suit` and `+alternate-color`")]
    TwoBuildRules,
}
