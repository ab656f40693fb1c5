//! Cards, moves, games and views as text.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, PlainNotice};
use scorpion_core::{Game, Move};
use scorpion_notation::Board;
use strum::FromRepr;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::card::{ScorpionCard, card_number, read_card};
use crate::error::{ScorpionCode, not_found};
use crate::handle::{ScorpionGame, read_game, whole_game};
use crate::input::{bad_enum, read_text};
use crate::moves::{ScorpionMove, read_move};
use crate::result::call_for_result;
use crate::rules::{ScorpionRules, read_rules_for_text};
use crate::view::{ScorpionView, read_view, view_struct};

/// A way to write a game. A view has the first two.
#[derive(FromRepr)]
#[repr(i32)]
pub enum ScorpionForm {
    /// The table in one line.
    Position = 1,
    /// The table in several lines, for people.
    Board = 2,
    /// All of a game, to save it.
    Record = 3,
    /// The id of the deal. Fails with `SCORPION_ERROR_NOT_FOUND` for a game that has none.
    DealId = 4,
}

/// Something that the reader of a text had to assume, and that its writer may not have meant.
#[repr(C)]
pub struct ScorpionNotice {
    /// What was assumed.
    pub text: *const c_char,
    /// What to write if that is wrong.
    pub help: *const c_char,
    /// The permanent name of its kind, such as `short-rows`.
    pub kind: *const c_char,
}

/// The result of `scorpion_notices`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionNotices {
    pub items: *const *const ScorpionNotice,
    pub count: usize,
}

/// Reads a card, such as `TH` or `10h`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_card_parse(
    text: *const c_char,
    card: Option<&mut MaybeUninit<ScorpionCard>>,
) -> ScorpionCode {
    call_for_value(card, "card", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(card_number(text.parse()?))
    })
}

/// Writes a card, such as `TH`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_card_format(
    card: ScorpionCard,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    // SAFETY: the caller's buffer has this capacity.
    call(|| unsafe { Buffer::new(buffer, capacity, length) }?.write_text(read_card(card)?))
}

/// Reads a move as `scorpion_move_format` writes it. For what a player types, there is
/// `scorpion_view_resolve`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_move_parse(
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<ScorpionMove>>,
) -> ScorpionCode {
    call_for_value(r#move, "move", || {
        // SAFETY: the caller's texts end in NUL.
        let mv: Move = unsafe { read_text(text, "text") }?.parse()?;
        Ok(mv.into())
    })
}

/// Writes a move, such as `4C-5C`, `KD-3` or `deal`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_move_format(
    r#move: ScorpionMove,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    // SAFETY: the caller's buffer has this capacity.
    call(|| unsafe { Buffer::new(buffer, capacity, length) }?.write_text(read_move(r#move)?))
}

/// Writes a game in a `ScorpionForm`. Each gives the hidden cards away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_format(
    game: Option<&ScorpionGame>,
    form: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let session = read_game(game)?;
        let position = || whole_game(&session).map(|game| *game.position());
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        match ScorpionForm::from_repr(form) {
            Some(ScorpionForm::Position) => buffer.write_text(position()?),
            Some(ScorpionForm::Board) => buffer.write_text(Board::from(position()?)),
            Some(ScorpionForm::Record) => buffer.write_text(&session),
            Some(ScorpionForm::DealId) => {
                let id = session.game().and_then(Game::deal_id);
                buffer.write_text(id.ok_or_else(|| not_found("the game has no deal id"))?)
            }
            None => Err(bad_enum(form, "form of a game")),
        }
    })
}

/// Writes a view as `SCORPION_FORM_POSITION` or `SCORPION_FORM_BOARD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_format(
    view: Option<&ScorpionView>,
    form: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let view = read_view(view)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        match ScorpionForm::from_repr(form) {
            Some(ScorpionForm::Position) => buffer.write_text(view),
            Some(ScorpionForm::Board) => buffer.write_text(Board::from(view)),
            _ => Err(bad_enum(form, "form of a view")),
        }
    })
}

/// Reads a view, or what the player sees of any text that `scorpion_game_parse` takes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_parse(
    text: *const c_char,
    rules: ScorpionRules,
    view: Option<&mut MaybeUninit<ScorpionView>>,
) -> ScorpionCode {
    call_for_value(view, "view", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        view_struct(&bindings::read_view(text, read_rules_for_text(rules)?)?)
    })
}

/// What `scorpion_game_parse` and `scorpion_view_parse` assume of a text, to show to its writer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_notices(
    text: *const c_char,
    rules: ScorpionRules,
    notices: Option<&mut MaybeUninit<*mut ScorpionNotices>>,
) -> ScorpionCode {
    call_for_result(notices, "notices", |arena| {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        let mut items = Vec::new();
        for PlainNotice { kind, text, help } in
            bindings::notices(text, read_rules_for_text(rules)?)?
        {
            items.push(ScorpionNotice {
                text: arena.text(text),
                help: arena.text(help),
                kind: arena.text(kind),
            });
        }
        Ok(ScorpionNotices { count: items.len(), items: arena.pointers(items) })
    })
}
