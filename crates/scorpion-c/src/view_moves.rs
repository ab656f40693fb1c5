//! The rules on a view alone: finding moves and checking them.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings as bindings;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::card::{ScorpionCard, ScorpionColumn, column_number, read_card, read_column};
use crate::error::ScorpionCode;
use crate::event::ScorpionEvent;
use crate::input::read_text;
use crate::moves::{ScorpionMove, move_structs, read_move};
use crate::view::{ScorpionView, read_view};

/// Lists the legal moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_legal_moves(
    view: Option<&ScorpionView>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_view(view)?.legal_moves());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}

/// Lists the columns that a card can move to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_destinations(
    view: Option<&ScorpionView>,
    card: ScorpionCard,
    buffer: *mut ScorpionColumn,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let view = read_view(view)?;
        let columns: Vec<_> = view.destinations(read_card(card)?).map(column_number).collect();
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&columns)
    })
}

/// The move for a tapped card. Fails with the reason why the card cannot move.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_tap(
    view: Option<&ScorpionView>,
    card: ScorpionCard,
    r#move: Option<&mut MaybeUninit<ScorpionMove>>,
) -> ScorpionCode {
    call_for_value(
        r#move,
        "move",
        || Ok(bindings::tap(&read_view(view)?, read_card(card)?)?.into()),
    )
}

/// The move for a card that is dropped on a column. Fails with the rule that keeps it from there.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_drop(
    view: Option<&ScorpionView>,
    card: ScorpionCard,
    column: ScorpionColumn,
    r#move: Option<&mut MaybeUninit<ScorpionMove>>,
) -> ScorpionCode {
    call_for_value(r#move, "move", || {
        Ok(bindings::drop_on(&read_view(view)?, read_card(card)?, read_column(column)?)?.into())
    })
}

/// The legal move that a player's text means, such as `4c` or `4c on 5c`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_resolve(
    view: Option<&ScorpionView>,
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<ScorpionMove>>,
) -> ScorpionCode {
    call_for_value(r#move, "move", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(bindings::resolve(&read_view(view)?, text.parse()?)?.into())
    })
}

/// Succeeds if a move is legal, and otherwise fails with the rule that it breaks.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_check(
    view: Option<&ScorpionView>,
    r#move: ScorpionMove,
) -> ScorpionCode {
    call(|| bindings::resolve(&read_view(view)?, read_move(r#move)?.into()).map(drop))
}

/// Gives 1 if a legal move only takes a whole column to an empty one, and otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_is_idle(
    view: Option<&ScorpionView>,
    r#move: ScorpionMove,
    idle: Option<&mut MaybeUninit<u8>>,
) -> ScorpionCode {
    call_for_value(idle, "idle", || {
        Ok(bindings::is_idle(&read_view(view)?, read_move(r#move)?.into())?.into())
    })
}

/// Lists the events that a move starts with, up to the first that shows a hidden card, so that a
/// client can show its own move before the server answers. `capacity` is as for
/// `scorpion_game_play`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_preview(
    view: Option<&ScorpionView>,
    r#move: ScorpionMove,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let (view, mv) = (read_view(view)?, read_move(r#move)?);
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| bindings::preview(&view, mv.into()))
    })
}
