//! Sorts the cards into kinds: those that the build rule cannot tell apart.

use core::ops::{Index, IndexMut};

use scorpion_core::{BuildRule, Card, CardSet, Rank};

/// The cards of one rank that fit the same cards, such as the two red Sixes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Kind(u8);

impl Kind {
    pub(super) const BITS: usize = 5;
    /// Stands in for the kind that a King needs, and that the first card of a column lies on.
    pub(super) const EMPTY_COLUMN: Self = Self(30);
    /// What a card of the reserve lies on.
    pub(super) const NOTHING: Self = Self(31);

    pub(super) const fn number(self) -> u8 {
        self.0
    }
}

/// A value for each [`Kind`].
#[derive(Clone, Copy, Default)]
pub(super) struct PerKind<T>([T; 1 << Kind::BITS]);

impl<T> Index<Kind> for PerKind<T> {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        &self.0[usize::from(kind.0)]
    }
}

impl<T> IndexMut<Kind> for PerKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[usize::from(kind.0)]
    }
}

/// The kinds under one build rule with several targets.
pub(super) struct Kinds {
    pub(super) build: BuildRule,
    of_card: [Kind; 52],
    needed_by_card: [Kind; 52],
    fitting: PerKind<CardSet>,
    /// The cards that can be in a run with a black King, and the rest.
    pub(super) families: [CardSet; 2],
}

impl Kinds {
    pub(super) fn new(build: BuildRule) -> Self {
        let mut kinds = Self {
            build,
            of_card: [Kind::NOTHING; 52],
            needed_by_card: [Kind::NOTHING; 52],
            fitting: PerKind::default(),
            families: [CardSet::EMPTY; 2],
        };
        let mut count = 0;
        let mut unsorted = CardSet::of_rank(Rank::King);
        for family in 0..kinds.families.len() {
            let Some(king) = unsorted.iter().next() else { break };
            let queens = build.fitting_on(king.into());
            let mut cards =
                queens.iter().next().map_or(CardSet::EMPTY, |queen| build.targets(queen));
            unsorted -= cards;
            let mut needed = Kind::EMPTY_COLUMN;
            while !cards.is_empty() {
                kinds.add(Kind(count), cards, needed);
                kinds.families[family] |= cards;
                (needed, cards) = (Kind(count), build.fitting_on(cards));
                count += 1;
            }
        }
        kinds
    }

    fn add(&mut self, kind: Kind, cards: CardSet, needed: Kind) {
        self.fitting[needed] |= cards;
        for card in cards {
            self.of_card[card.index()] = kind;
            self.needed_by_card[card.index()] = needed;
        }
    }

    pub(super) const fn of(&self, card: Card) -> Kind {
        self.of_card[card.index()]
    }

    /// The kind of a card's targets.
    pub(super) const fn needed_by(&self, card: Card) -> Kind {
        self.needed_by_card[card.index()]
    }

    /// The cards that need a kind.
    pub(super) fn fitting(&self, kind: Kind) -> CardSet {
        self.fitting[kind]
    }
}
