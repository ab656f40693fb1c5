//! Playing a game, and moving through its history.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::error::{ScorpionCode, not_found};
use crate::event::{ScorpionEvent, event_struct};
use crate::game::{ScorpionGame, read_game, read_game_mut};
use crate::input::{read_text, required};
use crate::limits::{ScorpionLimits, search};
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

/// Like `scorpion_game_play`, in a forgiving game: if the move would lose, the unseen cards first
/// take an order that keeps the game winnable, where there is one. `forgiven` then gets 1, and you
/// should tell the player; otherwise 0. It is not for contests or daily deals. It also does what
/// `scorpion_game_remember` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play_forgiving(
    game: Option<&mut ScorpionGame>,
    r#move: ScorpionMove,
    limits: Option<&ScorpionLimits>,
    forgiven: Option<&mut MaybeUninit<u8>>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let (game, forgiven) = (required(game, "game")?, required(forgiven, "forgiven")?);
        let (mv, search) = (read_move(r#move)?, search(limits)?);
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| {
            let played = search.play_forgiving(&mut game.0, mv.into())?;
            forgiven.write(played.forgiven.into());
            Ok(played.events)
        })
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

/// Restarts the game, and lists the events that a client needs to follow that. There are at most
/// `SCORPION_MAX_EVENTS` for each move. A NULL buffer does not keep the game from restarting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_undo_all(
    game: Option<&mut ScorpionGame>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_game_mut(game)?;
        let mut restarted = game.clone();
        let events = restarted.undo_all().into_iter().map(event_struct);
        let events: Vec<_> = events.collect::<Result<_, _>>()?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&events)?;
        *game = restarted;
        Ok(())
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
