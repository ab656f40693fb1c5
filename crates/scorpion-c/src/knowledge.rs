//! What a player knows, as a struct that C may copy, send and pass back.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, Error, ErrorCode};
use scorpion_core::Knowledge;
use scorpion_notation::Board;

use crate::buffer::Buffer;
use crate::call::{call, call_for_value};
use crate::card::{SCORPION_DECK_SIZE, ScorpionCard, card_number, padded, read_card};
use crate::error::ScorpionCode;
use crate::event::{ScorpionEvent, read_event};
use crate::handle::{ScorpionGame, read_game, read_game_mut};
use crate::input::{bad_enum, read_array, read_text, required};
use crate::rules::{ScorpionRules, read_rules_for_text};
use crate::text::ScorpionForm;
use crate::view::{ScorpionView, read_layout, view_struct};

/// What the player knows: the view, and those of its hidden cards that they have seen. It has no
/// pointer, so it can be copied and sent. A view with zeros after it knows no hidden card.
#[repr(C)]
pub struct ScorpionKnowledge {
    pub view: ScorpionView,
    /// The face-down cards, column by column and from the most buried, and then the reserve. An
    /// unknown card is 0, and so is the rest of the array.
    pub hidden: [ScorpionCard; SCORPION_DECK_SIZE],
    pub reserved: [u8; 28],
}

pub fn knowledge_struct(knowledge: &Knowledge) -> Result<ScorpionKnowledge, Error> {
    let face_down = knowledge.view().columns().flat_map(|column| knowledge.face_down(column.id()));
    let hidden = face_down.chain(knowledge.reserve()).map(|card| card.map_or(0, card_number));
    let view = view_struct(knowledge.view())?;
    Ok(ScorpionKnowledge { view, hidden: padded(hidden), reserved: [0; _] })
}

pub fn read_knowledge(knowledge: Option<&ScorpionKnowledge>) -> Result<Knowledge, Error> {
    let knowledge = required(knowledge, "knowledge")?;
    let mut layout = read_layout(&knowledge.view)?;
    let face_down = layout.columns.iter_mut().flat_map(|column| &mut column.face_down);
    let mut numbers = knowledge.hidden.into_iter();
    for (place, number) in face_down.chain(&mut layout.reserve).zip(&mut numbers) {
        *place = (number != 0).then(|| read_card(number)).transpose()?;
    }
    if numbers.any(|number| number != 0) {
        return Err(Error::new(
            ErrorCode::BadLayout,
            "`hidden` has more cards than the view hides",
        ));
    }
    Ok(layout.to_knowledge()?)
}

/// What the player knows now: all that they have seen, through undo, redo and restart.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_knowledge(
    game: Option<&ScorpionGame>,
    knowledge: Option<&mut MaybeUninit<ScorpionKnowledge>>,
) -> ScorpionCode {
    call_for_value(knowledge, "knowledge", || knowledge_struct(&read_game(game)?.knowledge()))
}

/// What the player knew when they chose the move of a number, from 1. Fails with
/// `SCORPION_ERROR_BAD_ARGUMENT` if no such move is played.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_knowledge_before(
    game: Option<&ScorpionGame>,
    number: u32,
    knowledge: Option<&mut MaybeUninit<ScorpionKnowledge>>,
) -> ScorpionCode {
    call_for_value(knowledge, "knowledge", || {
        let (session, number) = (read_game(game)?, number as usize);
        let known = session.knowledge_before(number);
        knowledge_struct(&known.ok_or_else(|| bindings::no_such_move(&session, number))?)
    })
}

/// Counts as seen what solving or explaining a copy of the game has shown, as if it had been asked
/// of the game itself. The game may have been played on since. Any other game teaches it nothing.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_learn_from(
    game: Option<&mut ScorpionGame>,
    copy: Option<&ScorpionGame>,
) -> ScorpionCode {
    call(|| {
        read_game_mut(game)?.learn_from(&required(copy, "copy")?.session());
        Ok(())
    })
}

/// Like `scorpion_view_apply`, and remembers the cards that an undo or a restart hides again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_knowledge_apply(
    knowledge: Option<&mut ScorpionKnowledge>,
    events: *const ScorpionEvent,
    event_count: usize,
) -> ScorpionCode {
    call(|| {
        let knowledge = required(knowledge, "knowledge")?;
        // SAFETY: the caller has this many events.
        let events = unsafe { read_array(events, event_count, "events") }?;
        let events: Vec<_> = events.iter().map(read_event).collect::<Result<_, _>>()?;
        let after = bindings::apply_knowing(&read_knowledge(Some(knowledge))?, &events)?;
        *knowledge = knowledge_struct(&after)?;
        Ok(())
    })
}

/// Reads what `scorpion_knowledge_format` writes, or what a record remembers. Every card that a
/// position or a board names is known, even if it has no `XX`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_knowledge_parse(
    text: *const c_char,
    rules: ScorpionRules,
    knowledge: Option<&mut MaybeUninit<ScorpionKnowledge>>,
) -> ScorpionCode {
    call_for_value(knowledge, "knowledge", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        knowledge_struct(&bindings::read_knowledge(text, read_rules_for_text(rules)?)?)
    })
}

/// Writes knowledge as `SCORPION_FORM_POSITION` or `SCORPION_FORM_BOARD`, with `XX` for each
/// unknown card.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_knowledge_format(
    knowledge: Option<&ScorpionKnowledge>,
    form: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let knowledge = read_knowledge(knowledge)?;
        // SAFETY: the caller's buffer has this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        match ScorpionForm::from_repr(form) {
            Some(ScorpionForm::Position) => buffer.write_text(knowledge),
            Some(ScorpionForm::Board) => buffer.write_text(Board::from(knowledge)),
            _ => Err(bad_enum(form, "form of knowledge")),
        }
    })
}
