use core::{array, fmt};

use crate::{Card, RUN, Rank, Suit};

const BITS_PER_SUIT: usize = 2;

/// The thirteen cards of a finished run, from King to Ace, as
/// [`Event::RestoredMixed`](crate::Event::RestoredMixed) brings them back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Run {
    /// The suit of each card, from the King's in the lowest bits. Bytes keep an event small.
    suits: [u8; 4],
}

impl Run {
    /// The run of these cards, if there is one of each rank from King down to Ace.
    pub fn from_cards(cards: &[Card]) -> Option<Self> {
        let ranks = cards.iter().map(|card| card.rank());
        if !ranks.eq(Rank::ALL.into_iter().rev()) {
            return None;
        }
        let suits = cards.iter().rfold(0, |bits, card| bits << BITS_PER_SUIT | card.suit() as u32);
        Some(Self { suits: suits.to_le_bytes() })
    }

    /// The cards, from King to Ace.
    pub fn cards(self) -> [Card; RUN] {
        let suits = u32::from_le_bytes(self.suits) as usize;
        array::from_fn(|place| {
            let suit = Suit::ALL[(suits >> (BITS_PER_SUIT * place)) % Suit::ALL.len()];
            Card::new(Rank::ALL[RUN - 1 - place], suit)
        })
    }

    /// The suit of its King, which names the run.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.suits[0]) % Suit::ALL.len()]
    }

    pub(crate) const fn of_suit(suit: Suit) -> Self {
        const ONE_FOR_EACH_CARD: u32 = ((1 << (BITS_PER_SUIT * RUN)) - 1) / 3;
        Self { suits: (suit as u32 * ONE_FOR_EACH_CARD).to_le_bytes() }
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.cards()).finish()
    }
}
