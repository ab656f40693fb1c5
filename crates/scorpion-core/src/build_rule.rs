//! Which card goes on which.

use core::fmt;

use crate::{Card, CardSet, Color, Modifier, RUN, Rank, Suit};

/// Which cards one rank higher a card fits: one part of the [`Rules`](crate::Rules).
///
/// The deck is the same 52 cards under each. To show it as one suit or two, draw each card's
/// [`face`](BuildRule::face).
///
/// ```
/// use scorpion_core::{BuildRule, Card};
///
/// let six: Card = "6D".parse()?;
/// assert_eq!(BuildRule::SameColor.targets(six).to_string(), "7D 7H");
/// assert!(BuildRule::AlternateColor.fits(six, "7S".parse()?));
/// assert_eq!(BuildRule::AnySuit.face(six).to_string(), "6S");
/// # Ok::<(), scorpion_core::ParseCardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum BuildRule {
    /// The one of its own suit: Scorpion in four suits, and the default.
    #[default]
    SameSuit,
    /// `+same-color`: the two of its own colour. Known as two suits.
    SameColor,
    /// `+any-suit`: all four. Known as one suit.
    AnySuit,
    /// `+alternate-color`: the two of the other colour. Known as Scorpion Tail.
    AlternateColor,
}

impl BuildRule {
    /// Every build rule.
    pub const ALL: &[Self] =
        &[Self::SameSuit, Self::SameColor, Self::AnySuit, Self::AlternateColor];

    /// The cards that fit at least one of the `targets`.
    #[inline]
    pub fn fitting_on(self, targets: CardSet) -> CardSet {
        self.in_matching_suits(targets.one_rank_lower())
    }

    /// Whether `card` may lie on `target` in a run.
    #[inline]
    pub fn fits(self, card: Card, target: Card) -> bool {
        self.fitting_on(target.into()).contains(card)
    }

    /// The cards that a card fits. A King has none.
    #[inline]
    pub fn targets(self, card: Card) -> CardSet {
        card.higher().map_or(CardSet::EMPTY, |higher| self.in_matching_suits(higher.into()))
    }

    /// The card to draw in place of `card`: a spade under `+any-suit`, a spade or a heart under
    /// `+same-color`, and otherwise the card itself. Moves and records name the real card.
    pub const fn face(self, card: Card) -> Card {
        match (self, card.color()) {
            (Self::SameColor, Color::Red) => Card::new(card.rank(), Suit::Hearts),
            (Self::SameColor | Self::AnySuit, _) => Card::new(card.rank(), Suit::Spades),
            (Self::SameSuit | Self::AlternateColor, _) => card,
        }
    }

    /// The cards that are drawn like `card`, itself included.
    pub fn twins(self, card: Card) -> CardSet {
        if self.has_twins() { self.across_suits(card.into()) } else { card.into() }
    }

    /// Whether some cards have the same [face](BuildRule::face).
    pub const fn has_twins(self) -> bool {
        matches!(self, Self::SameColor | Self::AnySuit)
    }

    /// The cards of the same ranks, in each suit that builds with theirs. This is the rule itself.
    #[inline]
    pub(crate) fn in_matching_suits(self, cards: CardSet) -> CardSet {
        if self == Self::SameSuit { cards } else { self.across_suits(cards) }
    }

    fn across_suits(self, cards: CardSet) -> CardSet {
        let ranks =
            |suit: Suit| (cards & CardSet::of_suit(suit)).to_bits() >> (RUN * suit as usize);
        let black = ranks(Suit::Clubs) | ranks(Suit::Spades);
        let red = ranks(Suit::Diamonds) | ranks(Suit::Hearts);
        match self {
            Self::SameSuit => cards,
            Self::SameColor => cards_of_ranks(black, red),
            Self::AnySuit => cards_of_ranks(black | red, black | red),
            Self::AlternateColor => cards_of_ranks(red, black),
        }
    }

    /// How many of the last cards each fit the one before, counting the first of them too.
    #[inline]
    pub(crate) fn run_at_end(self, cards: &[Card]) -> usize {
        let pairs = cards.windows(2).rev();
        let built = pairs.take_while(|pair| self.fits(pair[1], pair[0])).count();
        cards.len().min(built + 1)
    }

    /// Whether the last thirteen cards go from King to Ace, each fitting the one before.
    #[inline]
    pub(crate) fn ends_in_finished_run(self, cards: &[Card]) -> bool {
        // Most columns fail on their ends alone.
        let ends = cards.last_chunk::<RUN>().map(|run| (run[0].rank(), run[RUN - 1].rank()));
        ends == Some((Rank::King, Rank::Ace)) && self.run_at_end(cards) == RUN
    }

    /// Whether the cards can be laid out as finished runs, with none left over.
    pub(crate) fn makes_finished_runs(self, mut cards: CardSet) -> bool {
        for king in cards & CardSet::of_rank(Rank::King) {
            let mut last = king;
            for _ in 1..RUN {
                cards.remove(last);
                // Any choice will do: the same cards fit on each of them.
                match (self.fitting_on(last.into()) & cards).iter().next() {
                    Some(next) => last = next,
                    None => return false,
                }
            }
            cards.remove(last);
        }
        cards.is_empty()
    }
}

/// The black cards of some ranks and the red cards of others, given with a bit for each rank.
#[inline]
fn cards_of_ranks(black: u64, red: u64) -> CardSet {
    let in_suit = |ranks: u64, suit: Suit| ranks << (RUN * suit as usize);
    let black = in_suit(black, Suit::Clubs) | in_suit(black, Suit::Spades);
    let red = in_suit(red, Suit::Diamonds) | in_suit(red, Suit::Hearts);
    CardSet::from_bits_truncate(black | red)
}

/// `same-suit`, `same-color`, `any-suit` or `alternate-color`.
impl fmt::Display for BuildRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Modifier::Build(*self), f)
    }
}
