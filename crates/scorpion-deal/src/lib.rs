#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
extern crate alloc;

#[cfg(feature = "arbitrary")]
mod arbitrary_impls;
mod id;
mod range;
#[cfg(feature = "serde")]
mod serde_impls;
mod shuffle;

pub use id::{DealId, DealIdError};
pub use range::{DealRange, DealRangeError, DealRangeIter};
pub use shuffle::deck_from_secret;
