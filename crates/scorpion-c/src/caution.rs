//! Warnings of classic mistakes.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, CautionKind, Drawn, PlainCaution};

use crate::arena::Arena;
use crate::card::{ScorpionColumn, column_number};
use crate::error::ScorpionCode;
use crate::handle::ScorpionGame;
use crate::hint::Asked;
use crate::limits::ScorpionLimits;
use crate::moves::{ScorpionMove, read_move};
use crate::part::{ScorpionPart, part_array};
use crate::result::call_for_result;
use crate::view::{ScorpionView, read_view};

/// A classic mistake.
#[repr(u8)]
pub enum ScorpionCautionKind {
    /// Only the text says.
    Other = 0,
    /// The reserve is dealt while the move `instead` is left.
    EarlyDeal = 1,
    /// The move buries a run of `run_length` cards.
    BuriesRun = 2,
    /// A King that already heads its column goes to an empty one.
    IdleKing = 3,
    /// The move `instead` would turn a card up in `column`.
    NeglectsFaceDown = 4,
}

/// A warning of a legal move, which is now and then the best all the same. The details that its
/// kind does not name are 0.
#[repr(C)]
pub struct ScorpionCaution {
    pub text: *const c_char,
    pub instead: ScorpionMove,
    pub kind: ScorpionCautionKind,
    pub column: ScorpionColumn,
    pub run_length: u8,
    /// The text, with its cards set apart.
    pub parts: *const ScorpionPart,
}

/// The result of `scorpion_game_caution`, `scorpion_caution` and `scorpion_view_cautions`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionCautions {
    pub items: *const *const ScorpionCaution,
    pub count: usize,
}

fn caution_struct(caution: PlainCaution, arena: &mut Arena) -> ScorpionCaution {
    use ScorpionCautionKind as Kind;

    let (kind, instead, column, run_length) = match caution.kind {
        CautionKind::Other => (Kind::Other, None, 0, 0),
        CautionKind::EarlyDeal { instead } => (Kind::EarlyDeal, Some(instead), 0, 0),
        CautionKind::BuriesRun { length } => (Kind::BuriesRun, None, 0, length as u8),
        CautionKind::IdleKing => (Kind::IdleKing, None, 0, 0),
        CautionKind::NeglectsFaceDown { instead, column } => {
            (Kind::NeglectsFaceDown, Some(instead), column_number(column), 0)
        }
    };
    let instead = instead.map(ScorpionMove::from).unwrap_or_default();
    ScorpionCaution {
        text: arena.text(caution.text),
        parts: part_array(&caution.parts, arena),
        instead,
        kind,
        column,
        run_length,
    }
}

impl ScorpionCautions {
    fn new(cautions: impl IntoIterator<Item = PlainCaution>, arena: &mut Arena) -> Self {
        let items: Vec<_> =
            cautions.into_iter().map(|caution| caution_struct(caution, arena)).collect();
        Self { count: items.len(), items: arena.pointers(items) }
    }
}

/// Every classic mistake that a legal move makes. It takes no search.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_cautions(
    view: Option<&ScorpionView>,
    r#move: ScorpionMove,
    cautions: Option<&mut MaybeUninit<*mut ScorpionCautions>>,
) -> ScorpionCode {
    call_for_result(cautions, "cautions", |arena| {
        let view = read_view(view)?;
        Ok(ScorpionCautions::new(bindings::cautions(&view, read_move(r#move)?.into())?, arena))
    })
}

fn caution(
    asked: Asked<'_>,
    mv: ScorpionMove,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    cautions: Option<&mut MaybeUninit<*mut ScorpionCautions>>,
) -> ScorpionCode {
    call_for_result(cautions, "cautions", |arena| {
        let (session, mv) = (asked.session(effort, limits)?, read_move(mv)?);
        session.view().check(mv).map_err(|rule| session.refusal(rule.into()))?;
        let caution =
            session.caution(mv).map(|caution| PlainCaution::from(caution).drawn(&session));
        Ok(ScorpionCautions::new(caution, arena))
    })
}

/// The caution to show for a legal move: its first, or none if the move is the hint of this effort.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_caution(
    game: Option<&ScorpionGame>,
    r#move: ScorpionMove,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    cautions: Option<&mut MaybeUninit<*mut ScorpionCautions>>,
) -> ScorpionCode {
    caution(Asked::Game(game), r#move, effort, limits, cautions)
}

/// Like `scorpion_game_caution`, from a view alone.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_caution(
    view: Option<&ScorpionView>,
    r#move: ScorpionMove,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    cautions: Option<&mut MaybeUninit<*mut ScorpionCautions>>,
) -> ScorpionCode {
    caution(Asked::View(view), r#move, effort, limits, cautions)
}
