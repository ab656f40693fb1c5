//! Playing a game, and moving through its history.

use std::ffi::c_char;
use std::iter;
use std::mem::MaybeUninit;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::error::{ScorpionCode, not_found};
use crate::event::{ScorpionEvent, event_struct};
use crate::handle::{ScorpionGame, copy_to_search, read_game};
use crate::input::{read_text, required};
use crate::limits::ScorpionLimits;
use crate::moves::{ScorpionMove, move_structs, read_move};
use crate::result::call_for_result;
use crate::view::{ScorpionView, view_struct};

/// The result of `scorpion_game_play_typed`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionPlayed {
    /// The events of all the moves, in order.
    pub events: *const ScorpionEvent,
    pub event_count: usize,
}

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
/// NULL, its capacity must be at least `SCORPION_MAX_EVENTS`. A forgiving game may search first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play(
    game: Option<&mut ScorpionGame>,
    r#move: ScorpionMove,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let (game, mv) = (required(game, "game")?, read_move(r#move)?);
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| {
            let turn = game.session_mut().play(mv)?;
            game.note(&[turn]);
            Ok(turn.events)
        })
    })
}

/// Does `scorpion_game_make_forgiving` and `scorpion_game_play`, within limits. `forgiven` gets 1 if
/// the unseen cards took another order, and you should tell the player; otherwise 0.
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
        let (mv, mut session) =
            (read_move(r#move)?, copy_to_search(Some(game), limits)?.forgiving()?);
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| {
            let turn = session.play(mv)?;
            *game = ScorpionGame::new(session);
            game.note(&[turn]);
            forgiven.write(turn.forgiven.into());
            Ok(turn.events)
        })
    })
}

/// Plays a list of moves, such as `4C-5C 8C-9C deal`: all of it, or nothing. An illegal move is a
/// fault in the text, and the cards that the list showed before it count as seen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play_list(
    game: Option<&mut ScorpionGame>,
    text: *const c_char,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        let game = required(game, "game")?;
        let turns = game.session_mut().play_moves(text)?;
        game.note(&turns);
        Ok(())
    })
}

/// Like `scorpion_game_play_list`, for what a player types: a move such as `4c` or `4c on 5c`, or a
/// list, with the cards as they are drawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_play_typed(
    game: Option<&mut ScorpionGame>,
    text: *const c_char,
    played: Option<&mut MaybeUninit<*mut ScorpionPlayed>>,
) -> ScorpionCode {
    call_for_result(played, "played", |arena| {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        let game = required(game, "game")?;
        let turns = game.session_mut().play_typed(text)?;
        game.note(&turns);
        let events = turns.iter().flat_map(|turn| turn.events).map(event_struct);
        let events: Vec<_> = events.collect::<Result<_, _>>()?;
        Ok(ScorpionPlayed { event_count: events.len(), events: arena.array(events) })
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
        let game = required(game, "game")?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| {
            let events = game.session_mut().undo().inspect(|_| game.note(&[]));
            events.ok_or_else(|| not_found("there is no move to undo"))
        })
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
        let game = required(game, "game")?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| {
            let events = game.session_mut().redo().inspect(|_| game.note(&[]));
            events.ok_or_else(|| not_found("there is no move to redo"))
        })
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
        let game = required(game, "game")?;
        let mut restarted = game.session().clone();
        let events = iter::from_fn(|| restarted.undo()).flatten().map(event_struct);
        let events: Vec<_> = events.collect::<Result<_, _>>()?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&events)?;
        *game = ScorpionGame::new(restarted);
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
        let game = required(game, "game")?;
        scorpion_bindings::go_to(game.session_mut(), move_count)?;
        game.note(&[]);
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
