//! Where a game was lost, and how good each of its moves was.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use scorpion_analysis::{Blame, Mark, MarkedMove};
use scorpion_bindings::{Part, no_such_move};
use scorpion_core::Sentence;
use scorpion_solitaire::{NoAnswer, Session};
use scorpion_solver::Review;

use crate::arena::Arena;
use crate::error::{SCORPION_OK, ScorpionCode, interruption_code};
use crate::handle::{ScorpionGame, copy_to_search, whole_game};
use crate::hint::ScorpionSafety;
use crate::limits::ScorpionLimits;
use crate::moves::ScorpionMove;
use crate::part::{ScorpionPart, part_array};
use crate::result::call_for_result;

/// What became of a game's chance to win. Closed.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum ScorpionOutcome {
    /// A search stopped before it knew.
    Unknown = 0,
    NeverWinnable = 1,
    StillWinnable = 2,
    /// One move lost a game that could be won.
    ThrownAway = 3,
}

/// Whose fault a lost game was. Closed.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum ScorpionBlame {
    /// No move lost it, or the review does not judge.
    None = 0,
    /// The view showed a better move.
    Mistake = 1,
    /// It showed none.
    BadLuck = 2,
}

/// The result of `scorpion_review` and `scorpion_fair_review`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionReview {
    /// All of it in a sentence.
    pub text: *const c_char,
    /// In a fair review, the safety of `played` if a card was hidden then. Otherwise NULL.
    pub played_safety: *const ScorpionSafety,
    /// The safety of `better`, likewise.
    pub better_safety: *const ScorpionSafety,
    /// The number of the move that threw the game away, from 1. Otherwise 0.
    pub move_number: u32,
    /// That move, or none.
    pub played: ScorpionMove,
    /// What to play in its place, or none.
    pub better: ScorpionMove,
    /// In a fair review, the fewest moves after which the game is proved lost, even if the outcome
    /// is unknown. Otherwise -1.
    pub lost_by: i32,
    /// Why the outcome is unknown: the code of a limit or of cancelling. Otherwise `SCORPION_OK`.
    pub interruption: ScorpionCode,
    pub outcome: ScorpionOutcome,
    pub blame: ScorpionBlame,
    /// The text, with its cards set apart.
    pub parts: *const ScorpionPart,
}

/// How good a move was, by what the player could see.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum ScorpionMark {
    /// None of the marks below.
    Other = 0,
    /// It was the only legal move.
    Forced = 1,
    /// It was the default hint.
    Best = 2,
    /// No move was clearly safer.
    Good = 3,
    /// Another move was clearly safer, but this one is not known to have lost the game.
    Risky = 4,
    /// It lost the game by a mistake.
    Mistake = 5,
    /// It lost the game by bad luck.
    BadLuck = 6,
    /// The game was already lost, and the view gave no hope either.
    TooLate = 7,
}

/// A move of a game with its mark, and the result of `scorpion_mark_move`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionMarkedMove {
    pub r#move: ScorpionMove,
    /// What to play in place of a risky move or of the one that lost the game. Otherwise none.
    pub better: ScorpionMove,
    pub mark: ScorpionMark,
}

/// The result of `scorpion_marks`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionMarks {
    /// One for each move that is played, from the first.
    pub items: *const *const ScorpionMarkedMove,
    pub count: usize,
}

impl ScorpionReview {
    fn new(review: Review, text: &impl Sentence, session: &Session, arena: &mut Arena) -> Self {
        let unknown = Self {
            parts: part_array(&Part::all_of(text), arena),
            text: arena.text(session.say(text)),
            played_safety: ptr::null(),
            better_safety: ptr::null(),
            move_number: 0,
            played: ScorpionMove::default(),
            better: ScorpionMove::default(),
            lost_by: -1,
            interruption: SCORPION_OK,
            outcome: ScorpionOutcome::Unknown,
            blame: ScorpionBlame::None,
        };
        match review {
            Review::NeverWinnable => Self { outcome: ScorpionOutcome::NeverWinnable, ..unknown },
            Review::StillWinnable => Self { outcome: ScorpionOutcome::StillWinnable, ..unknown },
            Review::ThrownAway { number, played, better } => Self {
                outcome: ScorpionOutcome::ThrownAway,
                move_number: number as u32,
                played: played.into(),
                better: better.into(),
                ..unknown
            },
            Review::Unknown(why) => Self { interruption: interruption_code(Some(why)), ..unknown },
        }
    }
}

impl From<MarkedMove> for ScorpionMarkedMove {
    fn from(marked: MarkedMove) -> Self {
        Self {
            r#move: marked.mv.into(),
            better: marked.better.map(ScorpionMove::from).unwrap_or_default(),
            mark: match marked.mark {
                Mark::Forced => ScorpionMark::Forced,
                Mark::Best => ScorpionMark::Best,
                Mark::Good => ScorpionMark::Good,
                Mark::Risky => ScorpionMark::Risky,
                Mark::Mistake => ScorpionMark::Mistake,
                Mark::BadLuck => ScorpionMark::BadLuck,
                Mark::TooLate => ScorpionMark::TooLate,
                _ => ScorpionMark::Other,
            },
        }
    }
}

/// A review that is cut short succeeds, with an unknown outcome.
fn cut_short(error: NoAnswer) -> Result<Review, NoAnswer> {
    if let NoAnswer::Interrupted(why) = error { Ok(Review::Unknown(why)) } else { Err(error) }
}

/// Finds the move that lost a game, seeing every card.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_review(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    review: Option<&mut MaybeUninit<*mut ScorpionReview>>,
) -> ScorpionCode {
    call_for_result(review, "review", |arena| {
        let session = copy_to_search(game, limits)?;
        // Only the fair review knows the orders that a forgiving game could take.
        let review = if session.is_forgiving() {
            session.review().map(|fair| fair.outcome).or_else(cut_short)?
        } else {
            session.search().solver().find_loss(&*whole_game(&session)?)
        };
        Ok(ScorpionReview::new(review, &review, &session, arena))
    })
}

/// Like `scorpion_review`, and tells a mistake from bad luck by what the player could see.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_fair_review(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    review: Option<&mut MaybeUninit<*mut ScorpionReview>>,
) -> ScorpionCode {
    call_for_result(review, "review", |arena| {
        let session = copy_to_search(game, limits)?;
        let fair = match session.review() {
            Ok(fair) => fair,
            Err(error) => {
                let unknown = cut_short(error)?;
                return Ok(ScorpionReview::new(unknown, &unknown, &session, arena));
            }
        };
        Ok(ScorpionReview {
            played_safety: arena.optional(fair.played_safety.map(ScorpionSafety::from)),
            better_safety: arena.optional(fair.better_safety.map(ScorpionSafety::from)),
            lost_by: fair.lost_by.and_then(|moves| moves.try_into().ok()).unwrap_or(-1),
            blame: match fair.blame {
                Some(Blame::Mistake) => ScorpionBlame::Mistake,
                Some(Blame::BadLuck) => ScorpionBlame::BadLuck,
                None => ScorpionBlame::None,
            },
            ..ScorpionReview::new(fair.outcome, &fair, &session, arena)
        })
    })
}

/// Marks every move of a game. Fails with what cut a search short.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_marks(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    marks: Option<&mut MaybeUninit<*mut ScorpionMarks>>,
) -> ScorpionCode {
    call_for_result(marks, "marks", |arena| {
        let marked = copy_to_search(game, limits)?.marks()?;
        let items: Vec<_> = marked.into_iter().map(ScorpionMarkedMove::from).collect();
        Ok(ScorpionMarks { count: items.len(), items: arena.pointers(items) })
    })
}

/// Marks the move of a number, from 1, as `scorpion_marks` would. Fails with
/// `SCORPION_ERROR_BAD_ARGUMENT` if no such move is played, or with what cut a search short.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_mark_move(
    game: Option<&ScorpionGame>,
    number: u32,
    limits: Option<&ScorpionLimits>,
    marked: Option<&mut MaybeUninit<*mut ScorpionMarkedMove>>,
) -> ScorpionCode {
    call_for_result(marked, "marked", |_| {
        let (session, number) = (copy_to_search(game, limits)?, number as usize);
        Ok(session.mark_move(number)?.ok_or_else(|| no_such_move(&session, number))?.into())
    })
}
