#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[cfg(feature = "arbitrary")]
mod arbitrary_impls;
mod build_rule;
mod column;
mod event;
mod face;
mod followed_game;
mod game;
mod hidden;
mod illegal;
mod knowledge;
mod layout;
mod legal_moves;
mod legality;
mod moves;
mod numbering;
mod outcome;
mod position;
mod replay;
mod rules;
mod run;
mod sentence;
#[cfg(feature = "serde")]
mod serde_impls;
mod stuck;
mod tableau;
mod tap;
mod text;
mod view;

pub use scorpion_cards::{
    Card, CardSet, CardSetIter, Color, Deck, DeckError, ParseCardError, Rank, Suit,
};
pub use scorpion_deal::{
    DealId, DealIdError, DealRange, DealRangeError, DealRangeIter, deck_from_secret,
};

pub use build_rule::BuildRule;
pub use column::{Column, ColumnId};
pub use event::{Event, Events, EventsIter};
pub use face::{Face, Place};
pub use followed_game::FollowedGame;
pub use game::{Game, Memory, MemoryError};
pub use illegal::{IllegalMove, Refusal};
pub use knowledge::{Knowledge, ShowError};
pub use layout::{ColumnLayout, Layout, LayoutError};
pub use legal_moves::LegalMoves;
pub use moves::{Move, ParseMoveError};
pub use outcome::Status;
pub use position::Position;
pub use replay::EventError;
pub use rules::{FaceDownPattern, Modifier, ParseRulesError, Rules};
pub use run::Run;
pub use sentence::{Names, Sentence};
pub use view::{Location, View};

const COLUMNS: usize = 7;
const RESERVE: usize = 3;
/// The most cards that a rule set deals face down, in all columns together.
const MOST_FACE_DOWN: usize = 12;
/// The cards in a finished run, King to Ace.
const RUN: usize = 13;
/// Fills the unused places of fixed arrays, so that derived equality and hashing are right.
const FILLER: Card = Card::new(Rank::Ace, Suit::Clubs);
