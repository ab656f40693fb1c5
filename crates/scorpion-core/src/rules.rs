mod text;

pub use text::ParseRulesError;

use crate::{BuildRule, COLUMNS, CardSet, ColumnId, FACE_DOWN, FACE_DOWN_COLUMNS, RESERVE, Rank};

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
/// use scorpion_core::{BuildRule, Rules};
///
/// let rules = Rules::WASP_II.with_late_reserve(true).with_keep_runs(true);
/// assert_eq!(rules.to_string(), "wasp-ii+late-reserve+keep-runs");
/// assert_eq!("scorpion+two-suits".parse(), Ok(Rules::SCORPION.with_build(BuildRule::SameColor)));
/// assert_eq!("Scorpion".parse(), Ok(Rules::default()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    build: BuildRule,
    /// A bit for each of the other modifiers, which keeps a position within its 128 bytes.
    modifiers: u8,
}

const LATE_RESERVE: u8 = 1;
const KEEP_RUNS: u8 = 2;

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
        Self { variant, build: BuildRule::SameSuit, modifiers: 0 }
    }

    const fn with_modifier(self, modifier: u8, is_set: bool) -> Self {
        let modifiers = if is_set { self.modifiers | modifier } else { self.modifiers & !modifier };
        Self { modifiers, ..self }
    }

    /// Sets which cards a card fits: one, two or four suits, or alternating colours.
    #[must_use]
    pub const fn with_build(self, build: BuildRule) -> Self {
        Self { build, ..self }
    }

    /// Sets `+late-reserve`: the reserve may be dealt only when no card can go onto a card,
    /// unless it already lies on one that it fits, and no King has a move that is not
    /// [idle](crate::View::is_idle).
    #[must_use]
    pub const fn with_late_reserve(self, late_reserve: bool) -> Self {
        self.with_modifier(LATE_RESERVE, late_reserve)
    }

    /// Sets `+keep-runs`: runs are never cleared, and the game is won when every column is empty
    /// or exactly one finished run.
    #[must_use]
    pub const fn with_keep_runs(self, keep_runs: bool) -> Self {
        self.with_modifier(KEEP_RUNS, keep_runs)
    }

    /// Which cards a card fits.
    #[inline]
    pub const fn build(self) -> BuildRule {
        self.build
    }

    /// Whether `+late-reserve` is set.
    #[inline]
    pub const fn late_reserve(self) -> bool {
        self.modifiers & LATE_RESERVE != 0
    }

    /// Whether `+keep-runs` is set.
    #[inline]
    pub const fn keep_runs(self) -> bool {
        self.modifiers & KEEP_RUNS != 0
    }

    /// Whether an empty column takes any face-up card, as in Wasp, and not only a King.
    #[inline]
    pub const fn empty_takes_any(self) -> bool {
        matches!(self.variant, Variant::Wasp | Variant::WaspII)
    }

    /// How many columns the table has.
    pub const fn column_count(self) -> usize {
        COLUMNS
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
}

impl Default for Rules {
    fn default() -> Self {
        Self::SCORPION
    }
}
