use core::fmt;
use core::str::FromStr;

use crate::text::pad;
use crate::{CardSet, ColumnId, FACE_DOWN, FACE_DOWN_COLUMNS, RESERVE, Rank};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Variant {
    Scorpion,
    ScorpionII,
    Wasp,
    WaspII,
}

/// A rule set: one of the named games, with any modifiers.
///
/// ```
/// use scorpion_core::Rules;
///
/// let rules = Rules::WASP_II.with_late_reserve(true).with_keep_runs(true);
/// assert_eq!(rules.to_string(), "wasp-ii+late-reserve+keep-runs");
/// assert_eq!("Scorpion".parse(), Ok(Rules::default()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    late_reserve: bool,
    keep_runs: bool,
}

impl Rules {
    /// `scorpion`, the default: four columns start with face-down cards, and an empty column
    /// takes only a King.
    pub const SCORPION: Self = Self::plain(Variant::Scorpion);
    /// `scorpion-ii`: only three columns start with face-down cards.
    pub const SCORPION_II: Self = Self::plain(Variant::ScorpionII);
    /// `wasp`: as Scorpion, but an empty column takes any face-up card.
    pub const WASP: Self = Self::plain(Variant::Wasp);
    /// `wasp-ii`: as Wasp, but only three columns start with face-down cards.
    pub const WASP_II: Self = Self::plain(Variant::WaspII);

    /// The named games, without modifiers.
    pub const NAMED: &[Self] = &[Self::SCORPION, Self::SCORPION_II, Self::WASP, Self::WASP_II];

    const fn plain(variant: Variant) -> Self {
        Self { variant, late_reserve: false, keep_runs: false }
    }

    /// Sets `+late-reserve`: the reserve may be dealt only when no card can go onto a card and
    /// no King has a move that is not [idle](crate::View::is_idle).
    #[must_use]
    pub const fn with_late_reserve(self, late_reserve: bool) -> Self {
        Self { late_reserve, ..self }
    }

    /// Sets `+keep-runs`: runs are never cleared, and the game is won when every column is empty
    /// or exactly one finished run.
    #[must_use]
    pub const fn with_keep_runs(self, keep_runs: bool) -> Self {
        Self { keep_runs, ..self }
    }

    /// Whether `+late-reserve` is set.
    #[inline]
    pub const fn late_reserve(self) -> bool {
        self.late_reserve
    }

    /// Whether `+keep-runs` is set.
    #[inline]
    pub const fn keep_runs(self) -> bool {
        self.keep_runs
    }

    /// Whether an empty column takes any face-up card, as in Wasp, and not only a King.
    #[inline]
    pub const fn empty_takes_any(self) -> bool {
        matches!(self.variant, Variant::Wasp | Variant::WaspII)
    }

    /// How many face-down cards the column starts with.
    #[inline]
    pub const fn face_down_dealt(self, column: ColumnId) -> usize {
        let columns = match self.variant {
            Variant::Scorpion | Variant::Wasp => FACE_DOWN_COLUMNS,
            Variant::ScorpionII | Variant::WaspII => FACE_DOWN_COLUMNS - 1,
        };
        if column.index() < columns { FACE_DOWN } else { 0 }
    }

    /// The columns that the reserve cards land on, in the reserve's order.
    #[inline]
    pub fn reserve_columns(self) -> impl ExactSizeIterator<Item = ColumnId> + Clone {
        ColumnId::all().take(RESERVE)
    }

    /// The cards that an empty column takes.
    #[inline]
    pub(crate) const fn column_starters(self) -> CardSet {
        if self.empty_takes_any() { CardSet::ALL } else { CardSet::of_rank(Rank::King) }
    }

    const fn name(self) -> &'static str {
        match self.variant {
            Variant::Scorpion => "scorpion",
            Variant::ScorpionII => "scorpion-ii",
            Variant::Wasp => "wasp",
            Variant::WaspII => "wasp-ii",
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::SCORPION
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let late_reserve = if self.late_reserve { "+late-reserve" } else { "" };
        let keep_runs = if self.keep_runs { "+keep-runs" } else { "" };
        pad(f, format_args!("{}{late_reserve}{keep_runs}", self.name()))
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Reads a name and its modifiers in any case and order, with or without spaces around `+`.
impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let mut words = text.split('+').map(str::trim);
        let name = words.next().unwrap_or_default();
        let named = Self::NAMED.iter().find(|rules| name.eq_ignore_ascii_case(rules.name()));
        words.try_fold(*named.ok_or(ParseRulesError::UnknownName)?, |rules, modifier| {
            if modifier.eq_ignore_ascii_case("late-reserve") {
                Ok(rules.with_late_reserve(true))
            } else if modifier.eq_ignore_ascii_case("keep-runs") {
                Ok(rules.with_keep_runs(true))
            } else {
                Err(ParseRulesError::UnknownModifier)
            }
        })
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
    #[error("the modifiers are `+late-reserve` and `+keep-runs`")]
    UnknownModifier,
}
