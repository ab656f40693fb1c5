//! Each thread's last error.

use std::cell::RefCell;
use std::ffi::c_char;
use std::ptr;

use scorpion_bindings::{Error, ErrorCode};
use scorpion_solver::Interruption;

use crate::arena::Arena;
use crate::card::{ScorpionColumn, column_number};
use crate::fault::{ScorpionFault, fault_pointer};
use crate::part::{END, ScorpionPart, part_array};

/// `SCORPION_OK`, or a `ScorpionError`.
pub type ScorpionCode = i32;

/// The code of a call that succeeded.
pub const SCORPION_OK: ScorpionCode = 0;

/// Why a call failed. None of the texts is NULL.
#[repr(C)]
pub struct ScorpionErrorInfo {
    /// The permanent name of the code, such as `wrong-suit`.
    pub name: *const c_char,
    /// The cause in words. Those for a refused move are fit to show to a player.
    pub message: *const c_char,
    /// For a fault in a text, what would be right. Otherwise empty.
    pub help: *const c_char,
    /// For a fault in a text, its line, from 1. Otherwise 0.
    pub line: usize,
    /// The character of that line, from 1.
    pub column: usize,
    /// What the call returned.
    pub code: ScorpionCode,
    /// The column whose card a move left unnamed, or named wrongly. Otherwise 0.
    pub table_column: ScorpionColumn,
    /// For a refused move or a fault in a text, the cause as data. Otherwise NULL.
    pub fault: *const ScorpionFault,
    /// For a refused move, the message with its cards set apart. Otherwise it has only its end.
    pub parts: *const ScorpionPart,
}

const NO_ERROR: &ScorpionErrorInfo = &ScorpionErrorInfo {
    name: c"".as_ptr(),
    message: c"".as_ptr(),
    help: c"".as_ptr(),
    line: 0,
    column: 0,
    code: SCORPION_OK,
    table_column: 0,
    fault: ptr::null(),
    parts: &END,
};

thread_local! {
    // Reached with `try_with`, since a caller's exit handler may run after this is dropped.
    static LAST: RefCell<Option<(*const ScorpionErrorInfo, Arena)>> = const { RefCell::new(None) };
}

/// Makes an error this thread's last, and returns its code.
pub fn remember(error: &Error) -> ScorpionCode {
    let mut arena = Arena::default();
    let place = error.place.as_ref();
    let info = ScorpionErrorInfo {
        name: arena.text(error.code),
        message: arena.text(&error.message),
        help: arena.text(place.map_or("", |place| &place.help)),
        line: place.map_or(0, |place| place.line),
        column: place.map_or(0, |place| place.column),
        code: error.code.number(),
        table_column: error.column.map_or(0, column_number),
        fault: fault_pointer(error.fault.as_deref(), &mut arena),
        parts: part_array(&error.parts, &mut arena),
    };
    _ = LAST.try_with(|last| last.replace(Some((arena.one(info), arena))));
    error.code.number()
}

pub fn not_found(message: &str) -> Error {
    Error::new(ErrorCode::NotFound, message)
}

pub fn interruption_code(interruption: Option<Interruption>) -> ScorpionCode {
    interruption.map_or(SCORPION_OK, |why| ErrorCode::from(why).number())
}

/// Why the last call that failed on this thread did so. It is never NULL: before any failure, its
/// code is `SCORPION_OK`. The library owns it, until the thread's next failure or its end.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_last_error() -> *const ScorpionErrorInfo {
    let last = LAST.try_with(|last| last.borrow().as_ref().map(|&(info, _)| info));
    last.ok().flatten().unwrap_or(NO_ERROR)
}
