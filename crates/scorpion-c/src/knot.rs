//! Why a position is lost.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{Drawn, PlainKnot, PlainWait, WaitKind};

use crate::arena::Arena;
use crate::card::{ScorpionCard, ScorpionCardSet, card_bits, card_number};
use crate::error::{ScorpionCode, not_found};
use crate::handle::{ScorpionGame, copy_to_search, read_game};
use crate::limits::ScorpionLimits;
use crate::part::{ScorpionPart, part_array};
use crate::result::call_for_result;

/// What holds the `cards` of a wait.
#[repr(u8)]
pub enum ScorpionWaitKind {
    /// Only the text says.
    Other = 0,
    /// The card is face down under `cover`.
    FaceDown = 1,
    /// The card needs `target`, which lies under `cover`.
    TargetCovered = 2,
    /// The card needs `target`, which lies on it.
    TargetOnTop = 3,
    /// The cards need more targets than are free, and `target` lies under `cover`.
    TargetShared = 4,
    /// The card needs an empty column.
    EmptyColumn = 5,
    /// No column can be emptied.
    NoColumnEmpties = 6,
}

/// One link of a knot. The fields that its kind does not name are 0.
#[repr(C)]
pub struct ScorpionWait {
    /// The card or the cards that wait.
    pub cards: ScorpionCardSet,
    pub text: *const c_char,
    pub kind: ScorpionWaitKind,
    pub target: ScorpionCard,
    pub cover: ScorpionCard,
    /// The text, with its cards set apart.
    pub parts: *const ScorpionPart,
}

/// A few cards that wait for each other. It names hidden cards.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionKnot {
    pub cards: ScorpionCardSet,
    /// A sentence that a player can check on the table.
    pub text: *const c_char,
    /// What the cards wait for, in the order of the sentence.
    pub waits: *const *const ScorpionWait,
    pub wait_count: usize,
    /// The text, with its cards set apart.
    pub parts: *const ScorpionPart,
}

fn wait_struct(wait: PlainWait, arena: &mut Arena) -> ScorpionWait {
    use ScorpionWaitKind as Kind;

    let (kind, cards, target, cover) = match wait.kind {
        WaitKind::FaceDown { card, cover } => (Kind::FaceDown, vec![card], None, Some(cover)),
        WaitKind::TargetCovered { card, target, cover } => {
            (Kind::TargetCovered, vec![card], Some(target), Some(cover))
        }
        WaitKind::TargetOnTop { card, target } => {
            (Kind::TargetOnTop, vec![card], Some(target), None)
        }
        WaitKind::TargetShared { cards, target, cover } => {
            (Kind::TargetShared, cards, Some(target), Some(cover))
        }
        WaitKind::EmptyColumn { card } => (Kind::EmptyColumn, vec![card], None, None),
        WaitKind::NoColumnEmpties => (Kind::NoColumnEmpties, vec![], None, None),
        WaitKind::Other => (Kind::Other, vec![], None, None),
    };
    ScorpionWait {
        cards: card_bits(cards),
        text: arena.text(wait.text),
        parts: part_array(&wait.parts, arena),
        kind,
        target: target.map_or(0, card_number),
        cover: cover.map_or(0, card_number),
    }
}

/// `scorpion_why_lost` with the default limits.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_knot(
    game: Option<&ScorpionGame>,
    knot: Option<&mut MaybeUninit<*mut ScorpionKnot>>,
) -> ScorpionCode {
    scorpion_why_lost(game, None, knot)
}

/// Shows why a game is lost, and the hidden cards that it names then count as seen. Only a forgiving
/// game takes a search. Fails with `SCORPION_ERROR_NOT_FOUND` if there is no knot, as in every
/// winnable game and a few lost ones.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_why_lost(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    knot: Option<&mut MaybeUninit<*mut ScorpionKnot>>,
) -> ScorpionCode {
    call_for_result(knot, "knot", |arena| {
        let mut session = copy_to_search(game, limits)?;
        let knot = session.why_lost()?.ok_or_else(|| not_found("the position has no knot"))?;
        read_game(game)?.learn_from(&session);
        let knot = PlainKnot::from(&knot).drawn(&session);
        let waits: Vec<_> = knot.waits.into_iter().map(|wait| wait_struct(wait, arena)).collect();
        Ok(ScorpionKnot {
            cards: card_bits(knot.cards),
            text: arena.text(knot.text),
            parts: part_array(&knot.parts, arena),
            wait_count: waits.len(),
            waits: arena.pointers(waits),
        })
    })
}
