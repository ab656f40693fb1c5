//! Winning lines.

use std::mem::MaybeUninit;

use scorpion_bindings::PlainVerdict;
use scorpion_core::{Move, Sentence};
use scorpion_solitaire::{NoAnswer, Standing};
use scorpion_solver::Verdict;

use crate::arena::Arena;
use crate::call::call_for_value;
use crate::error::{ScorpionCode, interruption_code};
use crate::handle::{ScorpionGame, copy_to_search, read_game, whole_game};
use crate::limits::{ScorpionLimits, search};
use crate::moves::{ScorpionMove, move_structs};
use crate::result::call_for_result;
use crate::view::{ScorpionView, read_view};

/// Whether a player who sees every card can win. Closed.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum ScorpionVerdict {
    /// The search stopped before it knew.
    Unknown = 0,
    Winnable = 1,
    /// It is proved that no line wins.
    Unwinnable = 2,
}

/// How a game stands, by what the player can see. Closed.
#[repr(u8)]
pub enum ScorpionStanding {
    /// There is something left to try. That does not mean that the game can be won.
    Playing = 0,
    /// No series of moves turns up a card or raises the score.
    Stuck = 1,
    /// No sensible move can lose, so you may finish the game unasked.
    Formality = 2,
    /// All four runs are finished.
    Won = 3,
}

/// The result of `scorpion_solve` and `scorpion_shortest`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionSolution {
    /// How many positions the search visited.
    pub nodes: u64,
    /// A winning line, which is empty under any other verdict.
    pub moves: *const ScorpionMove,
    pub move_count: usize,
    /// Why the verdict is unknown: the code of a limit or of cancelling. Otherwise `SCORPION_OK`.
    pub interruption: ScorpionCode,
    pub verdict: ScorpionVerdict,
    /// 1 if `scorpion_shortest` proved that no shorter line wins, and otherwise 0.
    pub proved_shortest: u8,
}

/// The result of `scorpion_finish`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionFinish {
    pub moves: *const ScorpionMove,
    pub move_count: usize,
}

impl From<PlainVerdict> for ScorpionVerdict {
    fn from(verdict: PlainVerdict) -> Self {
        match verdict {
            PlainVerdict::Winnable => Self::Winnable,
            PlainVerdict::Unwinnable => Self::Unwinnable,
            PlainVerdict::Unknown => Self::Unknown,
        }
    }
}

impl ScorpionSolution {
    fn new(verdict: Verdict, moves: &[Move], nodes: u64, arena: &mut Arena) -> Self {
        let (verdict, interruption) = PlainVerdict::split(verdict);
        Self {
            nodes,
            moves: arena.array(move_structs(moves.iter().copied())),
            move_count: moves.len(),
            interruption: interruption_code(interruption),
            verdict: verdict.into(),
            proved_shortest: 0,
        }
    }
}

/// A search that is cut short succeeds, with an unknown verdict.
fn cut_short(error: NoAnswer) -> Result<Verdict, NoAnswer> {
    if let NoAnswer::Interrupted(why) = error { Ok(Verdict::Unknown(why)) } else { Err(error) }
}

/// How a game stands. It is quick enough to ask after every move.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_standing(
    game: Option<&ScorpionGame>,
    standing: Option<&mut MaybeUninit<ScorpionStanding>>,
) -> ScorpionCode {
    call_for_value(standing, "standing", || {
        Ok(match read_game(game)?.standing() {
            Standing::Playing => ScorpionStanding::Playing,
            Standing::Stuck => ScorpionStanding::Stuck,
            Standing::Formality => ScorpionStanding::Formality,
            Standing::Won => ScorpionStanding::Won,
        })
    })
}

/// Decides whether a game can be won from where it stands, seeing every card and naming none. A
/// search that is cut short succeeds, with an unknown verdict.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_verdict(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    verdict: Option<&mut MaybeUninit<ScorpionVerdict>>,
) -> ScorpionCode {
    call_for_value(verdict, "verdict", || {
        let verdict = copy_to_search(game, limits)?.verdict().or_else(cut_short)?;
        Ok(PlainVerdict::split(verdict).0.into())
    })
}

/// Like `scorpion_verdict`, with a winning line. The hidden cards that the line names then count as
/// seen, and a forgiving game takes the order in which it wins.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_solve(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    solution: Option<&mut MaybeUninit<*mut ScorpionSolution>>,
) -> ScorpionCode {
    call_for_result(solution, "solution", |arena| {
        let mut session = copy_to_search(game, limits)?;
        let found = match session.solve() {
            Ok(found) => found,
            Err(error) => return Ok(ScorpionSolution::new(cut_short(error)?, &[], 0, arena)),
        };
        read_game(game)?.learn_from(&session);
        Ok(ScorpionSolution::new(found.verdict(), found.moves(), found.nodes(), arena))
    })
}

/// Like `scorpion_solve`, with the shortest line that it finds within the limits.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_shortest(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    solution: Option<&mut MaybeUninit<*mut ScorpionSolution>>,
) -> ScorpionCode {
    call_for_result(solution, "solution", |arena| {
        let mut session = copy_to_search(game, limits)?;
        // Solving gives a forgiving game an order in which it wins.
        if session.is_forgiving()
            && let Err(error) = session.solve()
        {
            return Ok(ScorpionSolution::new(cut_short(error)?, &[], 0, arena));
        }
        let found = session.search().solver().shortest(whole_game(&session)?.position());
        found.moves().iter().for_each(|mv| session.reveal(mv.named_cards()));
        read_game(game)?.learn_from(&session);
        let solution = ScorpionSolution::new(found.verdict(), found.moves(), found.nodes(), arena);
        Ok(ScorpionSolution { proved_shortest: found.is_proved().into(), ..solution })
    })
}

/// The moves that win a game in which no card is hidden any more. Fails with
/// `SCORPION_ERROR_HIDDEN_CARDS`, `SCORPION_ERROR_UNWINNABLE` or what cut the search short.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_finish(
    view: Option<&ScorpionView>,
    limits: Option<&ScorpionLimits>,
    finish: Option<&mut MaybeUninit<*mut ScorpionFinish>>,
) -> ScorpionCode {
    call_for_result(finish, "finish", |arena| {
        let moves = move_structs(search(limits)?.analyst().finish(&read_view(view)?)?);
        Ok(ScorpionFinish { move_count: moves.len(), moves: arena.array(moves) })
    })
}
