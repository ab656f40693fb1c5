//! Writes and reads the name of a rule set.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::table::{GAMES, OTHER_GAMES};
use super::{Modifier, Rules};
use crate::BuildRule;
use crate::text::pad;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |out: &mut dyn Write| {
            out.write_str(GAMES[self.game_index()].spellings[0])?;
            self.modifiers().try_for_each(|modifier| write!(out, "+{modifier}"))
        };
        if f.width().is_none() {
            return write(f);
        }
        let mut text = String::new();
        write(&mut text)?;
        f.pad(&text)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Its word, without the `+`.
impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.spellings()[0];
        match self {
            Self::Down(pattern) => pad(f, format_args!("{name}-{pattern}")),
            _ => f.pad(name),
        }
    }
}

/// Reads a name and its modifiers in any case and order, with or without spaces around `+`.
///
/// It also reads `scorpion-tail`, and each of a modifier's [spellings](Modifier::spellings).
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let mut words = text.split('+');
        let (game, implied) = named_game(&normalized(words.next().unwrap_or_default()))?;
        let mut modifiers = Vec::from_iter(implied);
        for word in words {
            let modifier = word.parse()?;
            modifiers.iter().try_for_each(|&earlier| check_together(earlier, modifier))?;
            if !modifiers.contains(&modifier) {
                modifiers.push(modifier);
            }
        }
        Ok(modifiers.into_iter().fold(game, Self::with))
    }
}

/// Reads one word without its `+`, in any case, and with `colour` for `color`.
impl FromStr for Modifier {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let word = normalized(text);
        let known = Self::ALL.iter().copied().chain([Self::Build(BuildRule::SameSuit)]);
        for modifier in known {
            for rest in modifier.spellings().iter().filter_map(|name| word.strip_prefix(name)) {
                match (modifier, rest) {
                    (Self::Down(_), _) => {
                        return rest.strip_prefix('-').unwrap_or_default().parse().map(Self::Down);
                    }
                    (_, "") => return Ok(modifier),
                    _ => {}
                }
            }
        }
        Err(ParseRulesError::UnknownModifier)
    }
}

fn normalized(word: &str) -> String {
    word.trim().to_ascii_lowercase().replace("colour", "color")
}

/// The game of a name, and the modifier that the name includes.
fn named_game(name: &str) -> Result<(Rules, Option<Modifier>), ParseRulesError> {
    if let Some(index) = GAMES.iter().position(|game| game.spellings.contains(&name)) {
        return Ok((Rules::NAMED[index], None));
    }
    let other = OTHER_GAMES.into_iter().find(|&(other, ..)| other == name);
    other.map(|(_, game, modifier)| (game, Some(modifier))).ok_or(ParseRulesError::UnknownName)
}

/// Refuses two modifiers of which the later would undo the earlier.
fn check_together(earlier: Modifier, later: Modifier) -> Result<(), ParseRulesError> {
    let both = Rules::SCORPION.with(earlier).with(later);
    match later {
        _ if both.with(earlier) == both => Ok(()),
        Modifier::Build(_) => Err(ParseRulesError::TwoBuildRules),
        Modifier::Down(_) => Err(ParseRulesError::TwoFaceDownPatterns),
        Modifier::LateReserve | Modifier::NoReserve => Err(ParseRulesError::TwoReserveRules),
        Modifier::KeepRuns => Ok(()),
    }
}

/// Why a text is not a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum ParseRulesError {
    /// The text does not start with the name of a game.
    #[error("a rule set starts with {}", list("", Rules::NAMED, "or"))]
    UnknownName,
    /// A word after a `+` is no modifier.
    #[error("the modifiers are {}", list("+", Modifier::ALL, "and"))]
    UnknownModifier,
    /// The text names two different build rules.
    #[error("a rule set has at most one of {}", list("+", &BuildRule::ALL[1..], "and"))]
    TwoBuildRules,
    /// What follows `+down` is no [`FaceDownPattern`](crate::FaceDownPattern).
    #[error(
        "`+down-` takes a digit for each of the seven columns, as in `+down-4440000`; the covered \
         columns have one depth, from 1 to 6, and at most twelve cards are face down"
    )]
    BadFaceDownPattern,
    /// The text names two different patterns of face-down cards.
    #[error("a rule set has at most one `+down-` pattern")]
    TwoFaceDownPatterns,
    /// The text has both `+late-reserve` and `+no-reserve`.
    #[error("`+no-reserve` cannot go together with `+late-reserve`")]
    TwoReserveRules,
}

/// Some words as in "`a`, `b` or `c`".
fn list(prefix: &str, words: &[impl fmt::Display], conjunction: &str) -> String {
    let mut words: Vec<_> = words.iter().map(|word| alloc::format!("`{prefix}{word}`")).collect();
    let last = words.pop().unwrap_or_default();
    alloc::format!("{} {conjunction} {last}", words.join(", "))
}
