//! Scorpion solitaire as a C library.
//!
//! The comments on the exported items become those of `scorpion.h`, whose opening states what
//! every caller promises of its pointers. A pointer to one value arrives as an `Option` of a
//! reference, so only texts, arrays, results and the callback need `unsafe`.

mod arena;
mod buffer;
mod call;
mod card;
mod caution;
mod error;
mod event;
mod extras;
mod face;
mod fault;
mod followed;
mod found;
mod game;
mod grade;
mod handle;
mod hint;
mod input;
mod kind;
mod knot;
mod knowledge;
mod layout;
mod limits;
mod moves;
mod part;
mod play;
mod result;
mod review;
mod rules;
mod solve;
mod survey;
mod text;
mod view;
mod view_moves;

use std::ffi::c_char;

/// The version of the library, as `major.minor.patch`. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
