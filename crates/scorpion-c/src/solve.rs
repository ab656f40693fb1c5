//! Winning lines.

use std::mem::MaybeUninit;

use scorpion_bindings::PlainVerdict;
use scorpion_core::Move;
use scorpion_solver::Verdict;

use crate::arena::Arena;
use crate::error::{ScorpionCode, interruption_code};
use crate::game::{ScorpionGame, read_game};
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

impl ScorpionSolution {
    fn new(verdict: Verdict, moves: &[Move], nodes: u64, arena: &mut Arena) -> Self {
        let (verdict, interruption) = PlainVerdict::split(verdict);
        Self {
            nodes,
            moves: arena.array(move_structs(moves.iter().copied())),
            move_count: moves.len(),
            interruption: interruption_code(interruption),
            verdict: match verdict {
                PlainVerdict::Winnable => ScorpionVerdict::Winnable,
                PlainVerdict::Unwinnable => ScorpionVerdict::Unwinnable,
                PlainVerdict::Unknown => ScorpionVerdict::Unknown,
            },
            proved_shortest: 0,
        }
    }
}

/// Decides whether a game can be won from where it stands, seeing every card. A search that is
/// cut short succeeds, with an unknown verdict.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_solve(
    game: Option<&ScorpionGame>,
    limits: Option<&ScorpionLimits>,
    solution: Option<&mut MaybeUninit<*mut ScorpionSolution>>,
) -> ScorpionCode {
    call_for_result(solution, "solution", |arena| {
        let found = search(limits)?.solve(read_game(game)?.position());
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
        let found = search(limits)?.shortest(read_game(game)?.position());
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
        let moves = move_structs(search(limits)?.finish(&read_view(view)?)?);
        Ok(ScorpionFinish { move_count: moves.len(), moves: arena.array(moves) })
    })
}
