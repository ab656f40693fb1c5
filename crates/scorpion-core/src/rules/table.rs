//! The games and the modifiers: their names, their spellings, and what each changes.
//!
//! Rule text, `arbitrary`, the bindings, the CLI's help and the tests all read this file.

use super::{FaceDownPattern, Reserve, RuleParts, Rules};
use crate::BuildRule;

/// A game or a modifier, in words.
pub(super) struct Entry {
    /// Its own name, and then the others that are read.
    pub(super) spellings: &'static [&'static str],
    pub(super) description: &'static str,
}

const fn entry(spellings: &'static [&'static str], description: &'static str) -> Entry {
    Entry { spellings, description }
}

/// The named games, in the order of [`Rules::NAMED`].
pub(super) const GAMES: [Entry; Rules::NAMED.len()] = [
    entry(&["scorpion"], "Only a King can start an empty column."),
    entry(&["scorpion-ii"], "As Scorpion, but column 4 is dealt face up."),
    entry(&["wasp"], "Any face-up card can start an empty column."),
    entry(&["wasp-ii"], "As Wasp, but column 4 is dealt face up."),
];

/// Names that are read as a game with a modifier.
pub(super) const OTHER_GAMES: [(&str, Rules, Modifier); 1] =
    [("scorpion-tail", Rules::SCORPION, Modifier::Build(BuildRule::AlternateColor))];

/// One change to a named game: a word after a `+` in the text of [`Rules`].
///
/// A menu can be filled from [`Modifier::ALL`], and so offers whatever a later release adds.
///
/// ```
/// use scorpion_core::{Modifier, Rules};
///
/// for modifier in Modifier::ALL {
///     println!("+{modifier}: {}", modifier.description());
/// }
/// let rules = Rules::WASP.with("two-suits".parse()?).with(Modifier::NoReserve);
/// assert_eq!(rules.to_string(), "wasp+same-color+no-reserve");
/// assert_eq!(rules.modifiers().count(), 2);
/// # Ok::<(), scorpion_core::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Modifier {
    /// `+same-color`, `+any-suit` or `+alternate-color`; or `+same-suit`, which is the default.
    Build(BuildRule),
    /// [`+late-reserve`](Rules::with_late_reserve)
    LateReserve,
    /// [`+keep-runs`](Rules::with_keep_runs)
    KeepRuns,
    /// [`+down-4440000`](Rules::with_face_down), or another pattern.
    Down(FaceDownPattern),
    /// [`+no-reserve`](Rules::with_no_reserve)
    NoReserve,
}

impl Modifier {
    /// Each modifier, in the order of a rule set's text. `+down-4440000` stands for all patterns,
    /// and `+same-suit` is left out, as it changes nothing.
    pub const ALL: &[Self] = &[
        Self::Build(BuildRule::SameColor),
        Self::Build(BuildRule::AnySuit),
        Self::Build(BuildRule::AlternateColor),
        Self::LateReserve,
        Self::KeepRuns,
        Self::Down(FaceDownPattern::leftmost(3, 4)),
        Self::NoReserve,
    ];

    const fn entry(self) -> Entry {
        match self {
            Self::Build(BuildRule::SameSuit) => {
                entry(&["same-suit", "four-suits"], "A card goes on a card of its own suit.")
            }
            Self::Build(BuildRule::SameColor) => {
                entry(&["same-color", "two-suits"], "A card goes on a card of its own colour.")
            }
            Self::Build(BuildRule::AnySuit) => {
                entry(&["any-suit", "one-suit"], "A card goes on a card of any suit.")
            }
            Self::Build(BuildRule::AlternateColor) => {
                entry(&["alternate-color"], "A card goes on a card of the other colour.")
            }
            Self::LateReserve => {
                entry(&["late-reserve"], "The reserve waits until no other move makes progress.")
            }
            Self::KeepRuns => entry(&["keep-runs"], "Finished runs stay on the table."),
            Self::Down(_) => {
                entry(&["down"], "Each digit is the number of face-down cards in one column.")
            }
            Self::NoReserve => entry(
                &["no-reserve"],
                "The last three cards lie face up on columns 1 to 3 from the start.",
            ),
        }
    }

    /// Sets the part of the rules that it is about.
    pub(super) const fn apply(self, parts: &mut RuleParts) {
        match self {
            Self::Build(build) => parts.build = build,
            Self::LateReserve => parts.reserve = Reserve::Late,
            Self::KeepRuns => parts.keep_runs = true,
            Self::Down(pattern) => parts.face_down = pattern,
            Self::NoReserve => parts.reserve = Reserve::None,
        }
    }

    /// The words that are read as this modifier, its own first. `down` is followed by a hyphen and
    /// its pattern.
    pub const fn spellings(self) -> &'static [&'static str] {
        self.entry().spellings
    }

    /// What it changes, in an English sentence.
    pub const fn description(self) -> &'static str {
        self.entry().description
    }
}
