#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod error;
mod search;
mod session;
mod table;

pub use scorpion_analysis::{
    self as analysis, Blame, Date, FairReview, Grade, Mark, MarkedMove, NoFinish,
};
pub use scorpion_cards as cards;
pub use scorpion_core::*;
pub use scorpion_deal as deal;
pub use scorpion_hint::{self as hint, Caution, Effort, Hint, RatedHint};
pub use scorpion_notation::{self as notation, Notice, ParseError};
pub use scorpion_solver::{self as solver, Interruption, Knot, Limits, Review, Solution, Verdict};

pub use error::{Cause, NoAnswer, NoGame, OtherTable, PlayError};
pub use search::Search;
pub use session::{Session, Standing, Turn};
