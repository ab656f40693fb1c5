//! Moves in prose.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::error::ScorpionCode;
use crate::input::read_text;
use crate::result::call_for_result;

/// A move that a text mentions, and where.
#[repr(C)]
pub struct ScorpionFoundMove {
    /// The move as the library writes it, for `scorpion_view_resolve`.
    pub text: *const c_char,
    /// The offset of its first byte.
    pub start: usize,
    /// The offset just after its last byte.
    pub end: usize,
}

/// The result of `scorpion_find_moves`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionFoundMoves {
    pub items: *const *const ScorpionFoundMove,
    pub count: usize,
}

/// Finds the moves in any text, such as a post in a forum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_find_moves(
    text: *const c_char,
    found: Option<&mut MaybeUninit<*mut ScorpionFoundMoves>>,
) -> ScorpionCode {
    call_for_result(found, "found", |arena| {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        let items: Vec<_> = scorpion_bindings::find_moves(text, char::len_utf8)
            .into_iter()
            .map(|it| ScorpionFoundMove { text: arena.text(it.mv), start: it.start, end: it.end })
            .collect();
        Ok(ScorpionFoundMoves { count: items.len(), items: arena.pointers(items) })
    })
}
