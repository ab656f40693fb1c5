//! A game's hidden cards, and tables that a frontend has changed by a move of its own.

use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, Error, ErrorCode, PlainColumnLayout, PlainLayout};
use scorpion_core::{Card, Game, Layout};

use crate::buffer::Buffer;
use crate::call::{call, call_for_object};
use crate::card::{ScorpionCard, card_number, read_cards};
use crate::error::ScorpionCode;
use crate::event::ScorpionEvent;
use crate::handle::{ScorpionGame, handle, read_game, whole_game};
use crate::input::{read_array, required};
use crate::view::{ScorpionView, read_layout};

/// Puts the hidden cards in their places.
fn with_hidden(seen: Layout, mut hidden: Vec<Card>) -> Result<PlainLayout, Error> {
    let face_down: usize = seen.columns.iter().map(|column| column.face_down.len()).sum();
    let (places, given) = (face_down + seen.reserve.len(), hidden.len());
    if given != places {
        let message = format_args!("the view hides {places} cards, and `hidden` has {given}");
        return Err(Error::new(ErrorCode::BadLayout, message));
    }
    let columns = seen.columns.into_iter().map(|column| PlainColumnLayout {
        face_down: hidden.drain(..column.face_down.len()).collect(),
        face_up: column.face_up,
    });
    Ok(PlainLayout { rules: seen.rules, columns: columns.collect(), reserve: hidden })
}

/// Lists the cards that the player cannot see, in the order that `scorpion_game_from_view` takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_hidden(
    game: Option<&ScorpionGame>,
    buffer: *mut ScorpionCard,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let position = *whole_game(&*read_game(game)?)?.position();
        let hidden: Vec<_> = position.peek_hidden().map(card_number).collect();
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&hidden)
    })
}

/// Like `scorpion_game_from_view`, for a view whose cards you have moved yourself: it first turns
/// up the exposed cards and clears the finished runs, with events as in `scorpion_game_play`. The
/// cards that are absent count as cleared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_settle(
    view: Option<&ScorpionView>,
    hidden: *const ScorpionCard,
    hidden_count: usize,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
    buffer: *mut ScorpionEvent,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller has this many cards.
        let hidden = read_cards(unsafe { read_array(hidden, hidden_count, "hidden") }?)?;
        let layout = with_hidden(read_layout(required(view, "view")?)?, hidden)?;
        let (position, events) = bindings::settle(layout)?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write_events(|| Ok(events))?;
        Ok(handle(Game::from_position(position)))
    })
}
