#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod budget;
mod knot;
mod limits;
mod one_target;
mod review;
mod seen;
mod several_targets;
mod shortest;
mod solution;
mod solver;
mod tidy;

pub use knot::{Knot, Wait};
pub use limits::Limits;
pub use review::Review;
pub use shortest::ShortestLine;
pub use solution::{Interruption, Solution, Verdict};
pub use solver::{NoWinnableDeal, Solver};
