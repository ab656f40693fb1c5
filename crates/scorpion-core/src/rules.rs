mod face_down;
mod table;
mod text;

pub use face_down::FaceDownPattern;
pub use table::Modifier;
pub use text::ParseRulesError;

use crate::{BuildRule, COLUMNS, CardSet, ColumnId, RESERVE, Rank};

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
pub struct Rules(RuleParts);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RuleParts {
    build: BuildRule,
    empty_takes_any: bool,
    keep_runs: bool,
    reserve: Reserve,
    face_down: FaceDownPattern,
}

/// When the reserve may be dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Reserve {
    AnyTime,
    Late,
    /// Its cards are dealt with the others.
    None,
}

impl Rules {
    /// `scorpion`, the default: four columns start with face-down cards, and an empty column
    /// takes only a King.
    pub const SCORPION: Self = Self::named(4, false);
    /// `scorpion-ii`: only three columns start with face-down cards.
    pub const SCORPION_II: Self = Self::named(3, false);
    /// `wasp`: as Scorpion, but an empty column takes any face-up card.
    pub const WASP: Self = Self::named(4, true);
    /// `wasp-ii`: as Wasp, but only three columns start with face-down cards.
    pub const WASP_II: Self = Self::named(3, true);

    /// The named games, without modifiers.
    pub const NAMED: &[Self] = &[Self::SCORPION, Self::SCORPION_II, Self::WASP, Self::WASP_II];

    const fn named(covered_columns: u8, empty_takes_any: bool) -> Self {
        Self(RuleParts {
            build: BuildRule::SameSuit,
            empty_takes_any,
            keep_runs: false,
            reserve: Reserve::AnyTime,
            face_down: FaceDownPattern::leftmost(covered_columns, 3),
        })
    }

    /// Adds a modifier, in place of any that it cannot go together with.
    #[must_use]
    pub const fn with(mut self, modifier: Modifier) -> Self {
        modifier.apply(&mut self.0);
        self
    }

    /// The modifiers that its text has, in that order.
    pub fn modifiers(self) -> impl Iterator<Item = Modifier> + Clone {
        let game = self.without_modifiers();
        let candidates = Modifier::ALL.iter().map(move |&modifier| match modifier {
            Modifier::Down(_) => Modifier::Down(self.face_down()),
            _ => modifier,
        });
        candidates
            .filter(move |&modifier| self.with(modifier) == self && game.with(modifier) != game)
    }

    /// The [named](Rules::NAMED) game that its text starts with.
    #[must_use]
    pub fn without_modifiers(self) -> Self {
        Self::NAMED[self.game_index()]
    }

    /// What marks out that named game, in an English sentence.
    pub fn description(self) -> &'static str {
        table::GAMES[self.game_index()].description
    }

    /// The first named game with the same empty columns, unless another has the face-down cards too.
    fn game_index(self) -> usize {
        let is_kin = |game: &Self| game.empty_takes_any() == self.empty_takes_any();
        let is_same = |game: &Self| is_kin(game) && game.face_down() == self.face_down();
        let position = |is_wanted: &dyn Fn(&Self) -> bool| Self::NAMED.iter().position(is_wanted);
        position(&is_same).or_else(|| position(&is_kin)).unwrap_or(0)
    }

    /// Sets or takes back one way of dealing the reserve.
    const fn with_reserve(mut self, reserve: Reserve, is_wanted: bool) -> Self {
        if is_wanted {
            self.0.reserve = reserve;
        } else if self.0.reserve as u8 == reserve as u8 {
            self.0.reserve = Reserve::AnyTime;
        }
        self
    }

    /// Sets which cards a card fits: one, two or four suits, or alternating colours.
    #[must_use]
    pub const fn with_build(self, build: BuildRule) -> Self {
        self.with(Modifier::Build(build))
    }

    /// Sets `+late-reserve`: the reserve may be dealt only when no card can go onto a card,
    /// unless it already lies on one that it fits, and no King has a move that is not
    /// [idle](crate::View::is_idle). It takes the place of `+no-reserve`.
    #[must_use]
    pub const fn with_late_reserve(self, late_reserve: bool) -> Self {
        self.with_reserve(Reserve::Late, late_reserve)
    }

    /// Sets `+keep-runs`: runs are never cleared, and the game is won when every column is empty
    /// or exactly one finished run.
    #[must_use]
    pub const fn with_keep_runs(self, keep_runs: bool) -> Self {
        Self(RuleParts { keep_runs, ..self.0 })
    }

    /// Sets `+down-…`: how many cards each column is dealt face down. A pattern that a named game
    /// has gives that game.
    #[must_use]
    pub const fn with_face_down(self, pattern: FaceDownPattern) -> Self {
        self.with(Modifier::Down(pattern))
    }

    /// Sets `+no-reserve`: the last three cards lie face up on columns 1 to 3 from the start. It
    /// takes the place of `+late-reserve`.
    #[must_use]
    pub const fn with_no_reserve(self, no_reserve: bool) -> Self {
        self.with_reserve(Reserve::None, no_reserve)
    }

    /// Which cards a card fits.
    #[inline]
    pub const fn build(self) -> BuildRule {
        self.0.build
    }

    /// Whether `+late-reserve` is set.
    #[inline]
    pub const fn late_reserve(self) -> bool {
        matches!(self.0.reserve, Reserve::Late)
    }

    /// Whether `+no-reserve` is set.
    #[inline]
    pub const fn no_reserve(self) -> bool {
        matches!(self.0.reserve, Reserve::None)
    }

    /// How many cards each column is dealt face down.
    #[inline]
    pub const fn face_down(self) -> FaceDownPattern {
        self.0.face_down
    }

    /// Whether `+keep-runs` is set.
    #[inline]
    pub const fn keep_runs(self) -> bool {
        self.0.keep_runs
    }

    /// Whether an empty column takes any face-up card, as in Wasp, and not only a King.
    #[inline]
    pub const fn empty_takes_any(self) -> bool {
        self.0.empty_takes_any
    }

    /// How many columns the table has.
    pub const fn column_count(self) -> usize {
        COLUMNS
    }

    /// How many face-down cards the column starts with.
    #[inline]
    pub const fn face_down_dealt(self, column: ColumnId) -> usize {
        self.face_down().count(column)
    }

    /// The columns that the reserve cards land on, in the reserve's order. There are none under
    /// `+no-reserve`.
    #[inline]
    pub fn reserve_columns(self) -> impl ExactSizeIterator<Item = ColumnId> + Clone {
        ColumnId::all().take(if self.no_reserve() { 0 } else { RESERVE })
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
