//! Playing a game, and moving through its history.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::error::{ScorpionCode, not_found};
use crate::event::ScorpionEvent;
use crate::game::{ScorpionGame, read_game, read_game_mut};
use crate::input::read_text;
use crate::moves::{ScorpionMove, move_structs, read_move};
use crate::view::{ScorpionView, view_struct};

/// What the player sees now.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_view(
    game: Option<&ScorpionGame>,
    view: Option<&mut MaybeUninit<ScorpionView>>,
) -> ScorpionCode {
    call_for_value(view, "view", || view_struct(read_game(game)?.view()))
}

/// Lists the legal moves, faster than by way of a view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_legal_moves(
    game: Option<&ScorpionGame>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_game(game)?.view().legal_moves());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}

/// Plays a move and lists its events, or fails with the rule that it breaks. Unless the buffer is
/// NULL, its capacity must be at least `SCORPION_MAX_EVENTS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play(
    game: Option<&mut ScorpionGame>,
    r#move: ScorpionMove,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let (game, mv) = (read_game_mut(game)?, read_move(r#move)?);
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| scorpion_bindings::play(game, mv.into()))
    })
}

/// Plays a list of moves, such as `4C-5C 8C-9C deal`: all of it, or nothing. An illegal move is a
/// fault in the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play_list(
    game: Option<&mut ScorpionGame>,
    text: *const c_char,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(scorpion_notation::play_moves(read_game_mut(game)?, text)?)
    })
}

/// Takes the last move back, with events as in `scorpion_game_play`. Fails with
/// `SCORPION_ERROR_NOT_FOUND` at the start of the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_undo(
    game: Option<&mut ScorpionGame>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_game_mut(game)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| game.undo().ok_or_else(|| not_found("there is no move to undo")))
    })
}

/// Plays the last undone move again, with events as in `scorpion_game_play`. Fails with
/// `SCORPION_ERROR_NOT_FOUND` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_redo(
    game: Option<&mut ScorpionGame>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_game_mut(game)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| game.redo().ok_or_else(|| not_found("there is no move to redo")))
    })
}

/// Undoes or redoes until so many moves are played. 0 restarts the game.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_seek(
    game: Option<&mut ScorpionGame>,
    move_count: usize,
) -> ScorpionCode {
    call(|| {
        let game = read_game_mut(game)?;
        *game = scorpion_bindings::game_at(game, move_count)?;
        Ok(())
    })
}

/// Lists the moves that are played, from the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_moves(
    game: Option<&ScorpionGame>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_game(game)?.moves().iter().copied());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}

/// Lists the undone moves, in the order that they would be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_undone(
    game: Option<&ScorpionGame>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_game(game)?.undone().iter().copied());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}
