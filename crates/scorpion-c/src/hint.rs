//! Hints, and how safe they are.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use scorpion_bindings::{Advice, Drawn, Error, PlainReason, ReasonKind, effort_of};
use scorpion_core::{FollowedGame, Knowledge};
use scorpion_hint::{Advisor, Hint, RatedHint, Safety};
use scorpion_solitaire::Session;

use crate::arena::Arena;
use crate::card::{ScorpionCard, ScorpionColumn, card_number, column_number, king_number};
use crate::error::{ScorpionCode, interruption_code};
use crate::handle::{ScorpionGame, read_game};
use crate::limits::{ScorpionLimits, search};
use crate::moves::ScorpionMove;
use crate::part::{ScorpionPart, part_array};
use crate::result::call_for_result;
use crate::view::{ScorpionView, read_view};

/// What a move achieves.
#[repr(u8)]
pub enum ScorpionReason {
    /// Only the text says.
    Other = 0,
    /// It is idle: see `scorpion_view_is_idle`.
    Idle = 1,
    /// It takes a run apart for nothing.
    BreaksRun = 2,
    /// It wins the game.
    Wins = 3,
    /// It finishes the run of one suit whose King is `card`.
    ClearsRun = 4,
    /// It turns a card up in `column`.
    TurnsUp = 5,
    /// It empties `column`.
    EmptiesColumn = 6,
    /// It uncovers `card`, which `next` can go onto.
    Uncovers = 7,
    /// It builds a run of `run_length` cards.
    BuildsRun = 8,
    /// It starts a column.
    StartsColumn = 9,
    /// It deals the reserve while other moves are left.
    DealsEarly = 10,
    /// It deals the reserve, as nothing else helps.
    DealsLast = 11,
    /// It finishes the run of several suits whose King is `card`.
    ClearsMixedRun = 12,
    /// It shifts cards from one that they fit to another, for nothing.
    ShiftsRun = 13,
    /// It shifts a run or takes one apart, since a later move needs that.
    MakesWay = 14,
    /// It looks like progress, but the game is stuck. Never a hint.
    LeadsNowhere = 15,
}

/// How often a move keeps the game winnable, in a sample of the orders of the hidden cards that
/// were winnable before it.
#[repr(C)]
pub struct ScorpionSafety {
    /// The share of the sample that is proved to stay winnable, from 0 to 1. NaN without a sample.
    pub share: f64,
    /// How many orders the sample has.
    pub sample_size: u32,
    /// How many of them are proved winnable after the move.
    pub kept: u32,
    /// How many are proved lost.
    pub lost: u32,
    /// How many a search left undecided.
    pub undecided: u32,
    /// How many orders are not in the sample, as they were undecided before the move.
    pub left_out: u32,
    /// 1 if every order was tried and decided, and 0 if the share is an estimate.
    pub exact: u8,
}

/// A legal move and what it achieves. The details that its reason does not name are 0.
#[repr(C)]
pub struct ScorpionHint {
    /// The reason, in words that follow the move.
    pub text: *const c_char,
    /// How safe the move is. NULL, unless the hint is from a ranking.
    pub safety: *const ScorpionSafety,
    pub r#move: ScorpionMove,
    pub reason: ScorpionReason,
    /// 1 if the move makes progress, and otherwise 0.
    pub useful: u8,
    pub card: ScorpionCard,
    pub next: ScorpionCard,
    pub column: ScorpionColumn,
    pub run_length: u8,
    /// The text, with its cards set apart.
    pub parts: *const ScorpionPart,
}

/// The result of a hint or a ranking.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionHints {
    /// The best comes first.
    pub items: *const *const ScorpionHint,
    pub count: usize,
    /// The code of the limit or the cancelling that cut the effort short, or `SCORPION_OK`. The
    /// hints are then the best so far.
    pub interruption: ScorpionCode,
}

impl From<Safety> for ScorpionSafety {
    fn from(safety: Safety) -> Self {
        Self {
            share: safety.share().unwrap_or(f64::NAN),
            sample_size: safety.sample_size(),
            kept: safety.kept(),
            lost: safety.lost(),
            undecided: safety.undecided(),
            left_out: safety.left_out(),
            exact: safety.is_exact().into(),
        }
    }
}

fn hint_struct(hint: Hint, session: &Session, arena: &mut Arena) -> ScorpionHint {
    use ScorpionReason as Reason;

    let plain = PlainReason::from(hint.reason).drawn(session);
    let text = arena.text(plain.text);
    let parts = part_array(&plain.parts, arena);
    let because = |reason| ScorpionHint {
        text,
        parts,
        safety: ptr::null(),
        r#move: hint.mv.into(),
        reason,
        useful: hint.reason.is_useful().into(),
        card: 0,
        next: 0,
        column: 0,
        run_length: 0,
    };
    match plain.kind {
        ReasonKind::Other => because(Reason::Other),
        ReasonKind::Idle => because(Reason::Idle),
        ReasonKind::BreaksRun => because(Reason::BreaksRun),
        ReasonKind::Wins => because(Reason::Wins),
        ReasonKind::ClearsRun { suit } => {
            ScorpionHint { card: king_number(suit), ..because(Reason::ClearsRun) }
        }
        ReasonKind::TurnsUp { column } => {
            ScorpionHint { column: column_number(column), ..because(Reason::TurnsUp) }
        }
        ReasonKind::EmptiesColumn { column } => {
            ScorpionHint { column: column_number(column), ..because(Reason::EmptiesColumn) }
        }
        ReasonKind::Uncovers { card, next } => ScorpionHint {
            card: card_number(card),
            next: card_number(next),
            ..because(Reason::Uncovers)
        },
        ReasonKind::BuildsRun { length } => {
            ScorpionHint { run_length: length as u8, ..because(Reason::BuildsRun) }
        }
        ReasonKind::StartsColumn => because(Reason::StartsColumn),
        ReasonKind::DealsEarly => because(Reason::DealsEarly),
        ReasonKind::DealsLast => because(Reason::DealsLast),
        ReasonKind::ClearsMixedRun { king } => {
            ScorpionHint { card: card_number(king), ..because(Reason::ClearsMixedRun) }
        }
        ReasonKind::ShiftsRun => because(Reason::ShiftsRun),
        ReasonKind::MakesWay => because(Reason::MakesWay),
        ReasonKind::LeadsNowhere => because(Reason::LeadsNowhere),
    }
}

fn rated_struct(rated: RatedHint, session: &Session, arena: &mut Arena) -> ScorpionHint {
    ScorpionHint {
        safety: arena.one(rated.safety.into()),
        ..hint_struct(rated.hint, session, arena)
    }
}

/// What advice is asked of.
#[derive(Clone, Copy)]
pub enum Asked<'a> {
    Game(Option<&'a ScorpionGame>),
    View(Option<&'a ScorpionView>),
}

impl Asked<'_> {
    /// A view stands for a game on another table, whose texts name the real cards.
    pub fn session(self, effort: i32, limits: Option<&ScorpionLimits>) -> Result<Session, Error> {
        let mut session = match self {
            Self::Game(game) => read_game(game)?.clone(),
            Self::View(view) => {
                let mut session = Session::from(FollowedGame::new(read_view(view)?.into()));
                session.set_faces(false);
                session
            }
        };
        session.set_search(search(limits)?.with_effort(effort_of(effort.into())?));
        Ok(session)
    }
}

fn advise<Hints: IntoIterator>(
    asked: Asked<'_>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
    ask: fn(&mut Advisor, Knowledge) -> Hints,
    convert: fn(Hints::Item, &Session, &mut Arena) -> ScorpionHint,
) -> ScorpionCode {
    call_for_result(hints, "hints", |arena| {
        let session = asked.session(effort, limits)?;
        let advice = Advice::of(session.search(), |advisor| ask(advisor, session.knowledge()));
        let items: Vec<_> =
            advice.answer.into_iter().map(|hint| convert(hint, &session, arena)).collect();
        Ok(ScorpionHints {
            count: items.len(),
            items: arena.pointers(items),
            interruption: interruption_code(advice.interruption),
        })
    })
}

/// The move to suggest, from all that the player has seen: one hint, or none if no move makes
/// progress.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_hint(
    game: Option<&ScorpionGame>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    advise(Asked::Game(game), effort, limits, hints, Advisor::hint, hint_struct)
}

/// Every legal move with its reason and its safety.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_rank_moves(
    game: Option<&ScorpionGame>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    advise(Asked::Game(game), effort, limits, hints, Advisor::rate, rated_struct)
}

/// The same as `scorpion_game_rank_moves`.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_rate_moves(
    game: Option<&ScorpionGame>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    scorpion_game_rank_moves(game, effort, limits, hints)
}

/// Like `scorpion_game_hint`, from a view alone.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_hint(
    view: Option<&ScorpionView>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    advise(Asked::View(view), effort, limits, hints, Advisor::hint, hint_struct)
}

/// Like `scorpion_game_rank_moves`, from a view alone.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_rank_moves(
    view: Option<&ScorpionView>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    advise(Asked::View(view), effort, limits, hints, Advisor::rate, rated_struct)
}

/// The same as `scorpion_rank_moves`.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_rate_moves(
    view: Option<&ScorpionView>,
    effort: i32,
    limits: Option<&ScorpionLimits>,
    hints: Option<&mut MaybeUninit<*mut ScorpionHints>>,
) -> ScorpionCode {
    scorpion_rank_moves(view, effort, limits, hints)
}
