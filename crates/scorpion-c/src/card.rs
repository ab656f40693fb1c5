//! Cards, sets of cards and columns as numbers.

use scorpion_bindings::{Error, ErrorCode};
use scorpion_core::{Card, CardSet, ColumnId, Rank, Suit};

/// A card, from 1 to 52: clubs from Ace to King, then diamonds, hearts and spades. 0 is no card.
pub type ScorpionCard = u8;

/// Cards as bits: bit `n` stands for card `n`.
pub type ScorpionCardSet = u64;

/// A column, from 1 on the left, as in the notation. 0 is no column.
pub type ScorpionColumn = u8;

/// How many cards a deck has.
pub const SCORPION_DECK_SIZE: usize = 52;

/// The most columns that a table will ever have.
pub const SCORPION_MAX_COLUMNS: usize = 12;

/// The suit of a card. Closed.
#[repr(u8)]
#[expect(dead_code, reason = "it is for the header's macros")]
pub enum ScorpionSuit {
    Clubs = 0,
    Diamonds = 1,
    Hearts = 2,
    Spades = 3,
}

/// The items, and zeros after them.
pub fn padded<const N: usize>(items: impl IntoIterator<Item = u8>) -> [u8; N] {
    let mut array = [0; N];
    for (place, item) in array.iter_mut().zip(items) {
        *place = item;
    }
    array
}

pub fn card_number(card: Card) -> ScorpionCard {
    card.index() as u8 + 1
}

/// The number of the King by which C knows a run.
pub fn king_number(suit: Suit) -> ScorpionCard {
    card_number(Card::new(Rank::King, suit))
}

pub fn column_number(column: ColumnId) -> ScorpionColumn {
    column.number() as u8
}

pub fn card_bits(cards: impl IntoIterator<Item = Card>) -> ScorpionCardSet {
    CardSet::from_iter(cards).to_bits() << 1
}

pub fn read_card(number: ScorpionCard) -> Result<Card, Error> {
    usize::from(number).checked_sub(1).and_then(Card::from_index).ok_or_else(|| {
        Error::new(ErrorCode::BadCard, format_args!("a card is from 1 to 52, not {number}"))
    })
}

pub fn read_cards(numbers: &[ScorpionCard]) -> Result<Vec<Card>, Error> {
    numbers.iter().copied().map(read_card).collect()
}

pub fn read_card_set(bits: ScorpionCardSet) -> Result<CardSet, Error> {
    let cards = CardSet::from_bits_truncate(bits >> 1);
    if cards.to_bits() << 1 != bits {
        return Err(Error::new(ErrorCode::BadCard, "a set of cards has only the bits 1 to 52"));
    }
    Ok(cards)
}

pub fn read_king(number: ScorpionCard) -> Result<Suit, Error> {
    let card = read_card(number)?;
    if card.rank() != Rank::King {
        let message = format_args!("a run is named by its King, not by {card}");
        return Err(Error::new(ErrorCode::BadCard, message));
    }
    Ok(card.suit())
}

pub fn read_column(number: ScorpionColumn) -> Result<ColumnId, Error> {
    scorpion_bindings::column(number.into())
}
