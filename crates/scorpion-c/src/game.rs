//! The handle of a game: making one, and freeing it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, Error};
use scorpion_core::Game;
use scorpion_notation::Record;

use crate::call::call_for_object;
use crate::card::{ScorpionCard, read_cards};
use crate::error::ScorpionCode;
use crate::input::{read_array, read_text, required};
use crate::rules::{ScorpionRules, read_rules, read_rules_for_text};
use crate::view::{ScorpionView, read_view};

/// How many bytes a secret has.
#[expect(dead_code, reason = "it is for the header")]
pub const SCORPION_SECRET_SIZE: usize = 32;

/// A game with all its cards, its moves, its undone moves and its `x-` keys.
pub struct ScorpionGame(pub Record);

pub fn read_game(game: Option<&ScorpionGame>) -> Result<&Game, Error> {
    Ok(required(game, "game")?.0.game())
}

pub fn read_game_mut(game: Option<&mut ScorpionGame>) -> Result<&mut Game, Error> {
    Ok(required(game, "game")?.0.game_mut())
}

pub fn handle(record: impl Into<Record>) -> *mut ScorpionGame {
    Box::into_raw(Box::new(ScorpionGame(record.into())))
}

/// Deals a game. A number gives the same cards for ever.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_deal(
    deal: u64,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || Ok(handle(Game::deal(deal, read_rules(rules)?))))
}

/// Reads a record, a deal id such as `pysol:123`, a position or a board. A text that names rules
/// must name these, unless they are `SCORPION_RULES_FROM_TEXT`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_parse(
    text: *const c_char,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(handle(bindings::read_record(text, read_rules_for_text(rules)?)?))
    })
}

/// Deals a game from `SCORPION_SECRET_SIZE` random bytes. Use it when players must not work out
/// the hidden cards: a deal number that can be guessed is found from the view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_from_secret(
    secret: *const u8,
    secret_size: usize,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller has this many bytes.
        let secret = unsafe { read_array(secret, secret_size, "secret") }?;
        Ok(handle(bindings::game_from_secret(secret, read_rules(rules)?)?))
    })
}

/// Deals a game from a deck of your own, in the order of `scorpion_deck`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_from_deck(
    cards: *const ScorpionCard,
    card_count: usize,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller has this many cards.
        let cards = read_cards(unsafe { read_array(cards, card_count, "cards") }?)?;
        Ok(handle(bindings::game_from_deck(&cards, read_rules(rules)?)?))
    })
}

/// Starts a game from a view and its hidden cards: the face-down ones, column by column and from
/// the most buried, and then the reserve. `hidden` may be NULL if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_from_view(
    view: Option<&ScorpionView>,
    hidden: *const ScorpionCard,
    hidden_count: usize,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller has this many cards.
        let hidden = read_cards(unsafe { read_array(hidden, hidden_count, "hidden") }?)?;
        Ok(handle(bindings::game_from_view(&read_view(view)?, &hidden)?))
    })
}

/// Copies a game, to try a move on or to hand to another thread.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_copy(
    game: Option<&ScorpionGame>,
    copy: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(copy, "copy", || Ok(handle(required(game, "game")?.0.clone())))
}

/// Frees a game. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_free(game: Option<Box<ScorpionGame>>) {
    drop(game);
}
