//! The fixed numbering of moves.

use crate::{COLUMNS, Card, ColumnId, Move, RUN, Rank, Suit};

const SUITS: usize = Suit::ALL.len();
/// The ranks that can go onto a card: all but the King.
const LOWER_RANKS: usize = RUN - 1;
const FIRST_TO_EMPTY: usize = SUITS * LOWER_RANKS * SUITS;
const DEAL: usize = FIRST_TO_EMPTY + SUITS * RUN * COLUMNS;

/// # Numbering
impl Move {
    /// How many moves have an [`index`](Move::index): 557.
    pub const COUNT: usize = DEAL + 1;

    /// The move's number, for a table or for the actions of a learning program. It is the same
    /// under all rules, and never changes.
    ///
    /// Every move that can be legal has one. A move onto a card that is not one rank higher has
    /// none. Below, everything counts from 0: ranks from the Ace, suits in the order of
    /// [`Suit::ALL`], and cards and columns by their `index`.
    ///
    /// | Indices | Moves | Formula |
    /// |---|---|---|
    /// | 0 to 191 | Onto a card | `48 * suit + 4 * rank + target's suit` |
    /// | 192 to 555 | To an empty column | `192 + 7 * card + column` |
    /// | 556 | The deal | |
    ///
    /// ```
    /// use scorpion_core::Move;
    ///
    /// let mv: Move = "6H-7H".parse()?;
    /// assert_eq!(mv.index(), Some(118));
    /// assert_eq!(Move::from_index(118), Some(mv));
    /// assert_eq!("6H-9H".parse::<Move>()?.index(), None);
    /// # Ok::<(), scorpion_core::ParseMoveError>(())
    /// ```
    #[inline]
    pub const fn index(self) -> Option<usize> {
        match self {
            Self::OntoCard { card, target } => {
                if card.rank().number() + 1 != target.rank().number() {
                    return None;
                }
                let lower_card = card.suit() as usize * LOWER_RANKS + card.index() % RUN;
                Some(lower_card * SUITS + target.suit() as usize)
            }
            Self::ToEmpty { card, column } => {
                Some(FIRST_TO_EMPTY + card.index() * COLUMNS + column.index())
            }
            Self::Deal => Some(DEAL),
        }
    }

    /// The move with this [`index`](Move::index), if it is below [`Move::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        match index {
            ..FIRST_TO_EMPTY => {
                let (lower_card, target_suit) = (index / SUITS, index % SUITS);
                let (suit, rank) = (lower_card / LOWER_RANKS, lower_card % LOWER_RANKS);
                Some(Self::OntoCard {
                    card: Card::new(Rank::ALL[rank], Suit::ALL[suit]),
                    target: Card::new(Rank::ALL[rank + 1], Suit::ALL[target_suit]),
                })
            }
            DEAL => Some(Self::Deal),
            _ => {
                let offset = index - FIRST_TO_EMPTY;
                match (Card::from_index(offset / COLUMNS), ColumnId::from_index(offset % COLUMNS)) {
                    (Some(card), Some(column)) => Some(Self::ToEmpty { card, column }),
                    _ => None,
                }
            }
        }
    }
}
