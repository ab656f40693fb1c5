#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod advisor;
mod candidates;
mod caution;
mod certain_loss;
mod chain;
mod describer;
mod detour;
mod effort;
mod evaluation;
mod features;
mod fillings;
pub mod fitting;
mod forecast;
mod hint;
mod indexed_view;
mod instant;
mod limited_solver;
mod memo;
mod open_game;
mod playout;
mod race;
mod rating;
mod reason;
mod safest;
mod safety;

pub use advisor::Advisor;
pub use caution::{Caution, cautions};
pub use effort::Effort;
pub use fillings::Fillings;
pub use hint::{Hint, RatedHint};
pub use reason::Reason;
pub use safety::Safety;
pub use scorpion_solver::{Interruption, Limits};
