//! Making a game, and freeing it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings as bindings;
use scorpion_core::{DealId, FollowedGame};
use scorpion_solitaire::Session;

use crate::buffer::Buffer;
use crate::call::{call, call_for_object};
use crate::card::{ScorpionCard, card_number, read_cards};
use crate::error::ScorpionCode;
use crate::grade::read_grade;
use crate::handle::{ScorpionGame, copy_to_search, handle};
use crate::input::{read_array, read_text, required};
use crate::knowledge::{ScorpionKnowledge, read_knowledge};
use crate::limits::{ScorpionLimits, search};
use crate::rules::{ScorpionRules, read_rules, read_rules_for_text};
use crate::view::{ScorpionView, read_view};

/// How many bytes a secret has.
#[expect(dead_code, reason = "it is for the header")]
pub const SCORPION_SECRET_SIZE: usize = 32;

/// Deals a game. A number gives the same cards for ever.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_deal(
    deal: u64,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || Ok(handle(Session::deal(deal, read_rules(rules)?))))
}

/// Starts the winnable deal that `scorpion_pick` gives, as a game that keeps its grade.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_graded(
    seed: u32,
    rules: ScorpionRules,
    grade: i32,
    limits: Option<&ScorpionLimits>,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        Ok(handle(search(limits)?.graded(seed, read_rules(rules)?, read_grade(grade)?)?))
    })
}

/// Starts the deal that `scorpion_daily` gives, as a game that keeps its grade and its day.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_daily(
    date: *const c_char,
    rules: ScorpionRules,
    grade: i32,
    limits: Option<&ScorpionLimits>,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller's texts end in NUL.
        let date = unsafe { read_text(date, "date") }?.parse()?;
        Ok(handle(search(limits)?.daily(date, read_rules(rules)?, read_grade(grade)?)?))
    })
}

/// Starts another game from a random seed, with this one's rules, grade, faces and forgiving.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_next(
    game: Option<&ScorpionGame>,
    seed: u32,
    limits: Option<&ScorpionLimits>,
    next: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(next, "next", || Ok(handle(copy_to_search(game, limits)?.next_game(seed)?)))
}

/// Reads a record, a deal id such as `pysol:123`, a position or a board. A text that names rules
/// must name these, unless they are `SCORPION_RULES_FROM_TEXT`. With an `XX`, the game follows
/// another table, and a call that needs its unknown cards fails with `SCORPION_ERROR_HIDDEN_CARDS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_parse(
    text: *const c_char,
    rules: ScorpionRules,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(handle(Session::open(text, read_rules_for_text(rules)?)?.0))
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

/// Lists the `SCORPION_DECK_SIZE` cards of a deal id, such as `3` or `pysol:123`, as they are dealt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_deck(
    deal_id: *const c_char,
    buffer: *mut ScorpionCard,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let id: DealId = unsafe { read_text(deal_id, "deal_id") }?.parse()?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write(&id.deck().cards().map(card_number))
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

/// Starts a game on another table from what a player knows, for a client to ask hints of.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_from_knowledge(
    knowledge: Option<&ScorpionKnowledge>,
    game: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(game, "game", || Ok(handle(FollowedGame::new(read_knowledge(knowledge)?))))
}

/// Copies a game, to try a move on or to hand to another thread.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_copy(
    game: Option<&ScorpionGame>,
    copy: Option<&mut MaybeUninit<*mut ScorpionGame>>,
) -> ScorpionCode {
    call_for_object(copy, "copy", || Ok(Box::into_raw(Box::new(required(game, "game")?.clone()))))
}

/// Frees a game. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_free(game: Option<Box<ScorpionGame>>) {
    drop(game);
}
