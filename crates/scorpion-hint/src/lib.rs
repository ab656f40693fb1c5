#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod advisor;
mod caution;
mod chart;
mod effort;
mod fillings;
mod landing;
mod reason;
mod rule_of_thumb;
mod sampler;

pub use advisor::{Advisor, Hint};
pub use caution::{Caution, cautions};
pub use effort::Effort;
pub use reason::Reason;
