#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[cfg(feature = "arbitrary")]
mod arbitrary_impls;
mod board;
mod board_reader;
mod document;
mod draft;
mod error;
mod fields;
mod input;
mod lines;
mod move_list;
mod move_text;
mod notice;
mod position;
mod record;
mod rule_names;
mod rule_source;
mod scan;
#[cfg(feature = "serde")]
mod serde_impls;
mod title;

pub use board::Board;
pub use document::{Document, has_remarks, parse_knowledge, parse_position, parse_view};
use error::{Fault, ParseErrorKind as Kind, Parsed};
pub use error::{ParseError, ParseErrorKind, printable};
pub use input::decode;
pub use move_list::{MoveList, play_moves};
pub use move_text::{FaceError, MoveText, find_moves};
pub use notice::Notice;
pub use record::{ExtraError, FollowedRecord, Record};
/// The types of the core, so that this crate can be the only dependency.
pub use scorpion_core::*;

/// The most bytes that any reader here accepts: 1 MiB.
///
/// To refuse an endless stream at once, read one byte more than this and pass that to [`decode`].
pub const MAX_BYTES: usize = 1 << 20;
