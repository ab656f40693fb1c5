#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
extern crate alloc;

#[cfg(feature = "arbitrary")]
mod arbitrary_impls;
mod card;
mod deck;
mod rank;
#[cfg(feature = "serde")]
mod serde_impls;
mod set;
mod suit;

pub use card::{Card, ParseCardError};
pub use deck::{Deck, DeckError};
pub use rank::Rank;
pub use set::{CardSet, CardSetIter};
pub use suit::{Color, Suit};
