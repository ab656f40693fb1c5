#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bits;
mod deadlock;
mod limits;
mod line;
mod review;
mod search;
mod seen;
mod solution;
mod solver;
mod steps;
mod table;

pub use limits::Limits;
pub use review::Review;
pub use solution::{Interruption, Solution, Verdict};
pub use solver::{NoWinnableDeal, Solver};
