//! The handle of a game on another table.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{Error, GivenMove};
use scorpion_notation::Document;
use scorpion_solitaire::Session;

use crate::buffer::Buffer;
use crate::call::{call, call_for_object, call_for_value};
use crate::card::{ScorpionCard, read_card, read_cards};
use crate::error::{ScorpionCode, not_found};
use crate::event::ScorpionEvent;
use crate::handle::{ScorpionGame, handle, whole_game};
use crate::input::{read_array, read_text, required};
use crate::knowledge::{ScorpionKnowledge, knowledge_struct};
use crate::moves::{ScorpionMove, move_structs, read_move};
use crate::rules::{ScorpionRules, read_rules_for_text};

/// A game on another table, whose hidden cards are learnt as its moves show them.
pub struct ScorpionFollowed(Session);

fn read_followed(followed: Option<&ScorpionFollowed>) -> Result<&Session, Error> {
    Ok(&required(followed, "followed")?.0)
}

fn read_followed_mut(followed: Option<&mut ScorpionFollowed>) -> Result<&mut Session, Error> {
    Ok(&mut required(followed, "followed")?.0)
}

/// Starts to follow a game from a view or a board with some cards as `XX`, or reads what
/// `scorpion_followed_format` wrote.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_parse(
    text: *const c_char,
    rules: ScorpionRules,
    followed: Option<&mut MaybeUninit<*mut ScorpionFollowed>>,
) -> ScorpionCode {
    call_for_object(followed, "followed", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        let (document, _) = Document::parse_with_notices(text, read_rules_for_text(rules)?)?;
        Ok(Box::into_raw(Box::new(ScorpionFollowed(document.into_followed().into()))))
    })
}

/// Frees a followed game. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_followed_free(followed: Option<Box<ScorpionFollowed>>) {
    drop(followed);
}

/// Writes all of a followed game, to save it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_format(
    followed: Option<&ScorpionFollowed>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_text(read_followed(followed)?)
    })
}

/// What is known now, to draw and to give to `scorpion_game_from_knowledge` for hints.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_followed_knowledge(
    followed: Option<&ScorpionFollowed>,
    knowledge: Option<&mut MaybeUninit<ScorpionKnowledge>>,
) -> ScorpionCode {
    call_for_value(knowledge, "knowledge", || {
        knowledge_struct(&read_followed(followed)?.knowledge())
    })
}

/// The whole game, to solve or review. Fails with `SCORPION_ERROR_HIDDEN_CARDS` while two or more
/// cards are unknown.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_followed_game(
    followed: Option<&ScorpionFollowed>,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || Ok(handle(whole_game(read_followed(followed)?)?.into_owned())))
}

/// Like `scorpion_game_play`. `shown` names the cards that the move shows, in the order of its
/// events; known ones may be left off its end. After `SCORPION_ERROR_UNNAMED_CARD`, the error's
/// `table_column` tells which card to ask for next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_play(
    followed: Option<&mut ScorpionFollowed>,
    r#move: ScorpionMove,
    shown: *const ScorpionCard,
    shown_count: usize,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let (game, mv) = (read_followed_mut(followed)?, read_move(r#move)?);
        // SAFETY: the caller has this many cards.
        let shown = read_cards(unsafe { read_array(shown, shown_count, "shown") }?)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| Ok(game.play_showing(mv, &shown)?.events))
    })
}

/// Like `scorpion_followed_play`, for a typed move that names its cards, such as `deal=QH4D8D`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_play_text(
    followed: Option<&mut ScorpionFollowed>,
    text: *const c_char,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_followed_mut(followed)?;
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| Ok(text.parse::<GivenMove>()?.play(game, &[])?.events))
    })
}

/// Like `scorpion_game_undo`. The cards that the move showed stay known.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_undo(
    followed: Option<&mut ScorpionFollowed>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_followed_mut(followed)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| game.undo().ok_or_else(|| not_found("there is no move to undo")))
    })
}

/// Like `scorpion_game_redo`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_redo(
    followed: Option<&mut ScorpionFollowed>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let game = read_followed_mut(followed)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.write_events(|| game.redo().ok_or_else(|| not_found("there is no move to redo")))
    })
}

/// Undoes every move. They can be redone until another is played.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_followed_restart(
    followed: Option<&mut ScorpionFollowed>,
) -> ScorpionCode {
    call(|| read_followed_mut(followed).map(Session::restart))
}

/// Makes a hidden card unknown, with those that have its face, and drops the undone moves. To correct
/// a wrong name, undo the move that showed the card first. Fails with `SCORPION_ERROR_NOT_FOUND`
/// unless one is hidden and known.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_followed_forget(
    followed: Option<&mut ScorpionFollowed>,
    card: ScorpionCard,
) -> ScorpionCode {
    call(|| {
        let was_known = read_followed_mut(followed)?.forget(read_card(card)?);
        if was_known { Ok(()) } else { Err(not_found("that is no known hidden card")) }
    })
}

/// Lists the moves that are played, from the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_moves(
    followed: Option<&ScorpionFollowed>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_followed(followed)?.moves().iter().copied());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}

/// Lists the undone moves, in the order that they would be redone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_followed_undone(
    followed: Option<&ScorpionFollowed>,
    buffer: *mut ScorpionMove,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let moves = move_structs(read_followed(followed)?.undone().iter().copied());
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&moves)
    })
}
