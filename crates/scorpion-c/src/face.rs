//! Cards as the player sees them.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings as bindings;

use crate::call::call_for_value;
use crate::card::{ScorpionCard, ScorpionColumn, card_number, column_number, read_card};
use crate::error::ScorpionCode;
use crate::input::read_text;
use crate::knowledge::{ScorpionKnowledge, read_knowledge};
use crate::moves::ScorpionMove;
use crate::result::call_for_result;
use crate::view::{ScorpionView, read_view};

/// The result of `scorpion_face_of`: a card as it is drawn, and what tells it from its twins.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionFace {
    /// All of it in English, such as `9S (column 3)`.
    pub text: *const c_char,
    /// `column`, `row`, `reserve`, `hidden` or `cleared`. Empty if no twin could be taken for it.
    pub place: *const c_char,
    /// The card as it is drawn.
    pub card: ScorpionCard,
    /// Its column, for the places `column` and `row`. Otherwise 0.
    pub column: ScorpionColumn,
    /// Its row, counting face-down cards, or its turn in the reserve, both from 1. Otherwise 0.
    pub number: u8,
}

/// A card as it is drawn, and what tells it from the twins whose places the player knows.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_face_of(
    knowledge: Option<&ScorpionKnowledge>,
    card: ScorpionCard,
    face: Option<&mut MaybeUninit<*mut ScorpionFace>>,
) -> ScorpionCode {
    call_for_result(face, "face", |arena| {
        let face = bindings::face_of(read_knowledge(knowledge)?, read_card(card)?);
        Ok(ScorpionFace {
            text: arena.text(face.text),
            place: arena.text(face.place.unwrap_or_default()),
            card: card_number(face.card),
            column: face.column.map_or(0, column_number),
            number: face.number.unwrap_or(0) as u8,
        })
    })
}

/// Like `scorpion_view_resolve`, for a player who types cards as they are drawn. If several moves
/// match, it fails with `SCORPION_ERROR_AMBIGUOUS`, and the error's fault lists them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_resolve_by_faces(
    view: Option<&ScorpionView>,
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<ScorpionMove>>,
) -> ScorpionCode {
    call_for_value(r#move, "move", || {
        // SAFETY: the caller's texts end in NUL.
        let text = unsafe { read_text(text, "text") }?;
        Ok(bindings::resolve_by_faces(&read_view(view)?, text)?.into())
    })
}
