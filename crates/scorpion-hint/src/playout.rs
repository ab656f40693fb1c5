//! Plays games to their end as the hints would, but without a race at each move.

use scorpion_core::{Move, Position, Status};
use scorpion_solver::Verdict;

use crate::instant::best_move;
use crate::limited_solver::LimitedSolver;
use crate::memo::Memo;

/// Enough to decide nearly every game that has come to hide nothing.
const NODES_FOR_ENDING: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Playout {
    Going(Position),
    /// It met the playout at this earlier place, and so ends as that one does.
    Joined(usize),
    Won,
    Lost,
    Absent,
}

/// For each of a few positions, whether its game ends at least as well as all the others.
///
/// Most moves can be made in either order, so the games are played side by side, and two that meet
/// go on as one. Once all have met, it no longer matters how they end.
pub(crate) fn compare<const N: usize>(
    starts: [Option<Position>; N],
    solver: &mut LimitedSolver,
    memo: &mut Memo,
    work: &mut u64,
) -> [bool; N] {
    let mut playouts = starts.map(|start| start.map_or(Playout::Absent, Playout::Going));
    while is_undecided(&playouts) {
        for place in 0..N {
            let (earlier, [playout, ..]) = playouts.split_at_mut(place) else { break };
            playout.advance(solver, memo, work);
            if matches!(playout, Playout::Going(_))
                && let Some(twin) = earlier.iter().position(|other| other == playout)
            {
                *playout = Playout::Joined(twin);
            }
        }
    }
    let is_tie = !playouts.contains(&Playout::Won);
    let mut is_unbeaten = [false; N];
    for (place, playout) in playouts.iter().enumerate() {
        is_unbeaten[place] = match *playout {
            Playout::Joined(twin) => is_unbeaten[twin],
            Playout::Won => true,
            Playout::Going(_) | Playout::Lost => is_tie,
            Playout::Absent => false,
        };
    }
    is_unbeaten
}

fn is_undecided(playouts: &[Playout]) -> bool {
    let mut apart =
        playouts.iter().filter(|it| !matches!(it, Playout::Joined(_) | Playout::Absent));
    apart.clone().count() > 1 && apart.any(|it| matches!(it, Playout::Going(_)))
}

impl Playout {
    fn advance(&mut self, solver: &mut LimitedSolver, memo: &mut Memo, work: &mut u64) {
        let Self::Going(position) = self else { return };
        if position.view().hidden_cards().len() <= 1 {
            *self = if wins_open_game(position, solver, work) { Self::Won } else { Self::Lost };
        } else if !play(memo.best_move(position.view(), work), position) {
            *self = Self::Lost;
        }
    }
}

pub(crate) fn instant_hints_win(mut position: Position, work: &mut u64) -> bool {
    while play(best_move(position.view(), work), &mut position) {}
    position.status() == Status::Won
}

/// With every card known the hints win whatever the solver does, and it is the quicker to ask.
fn wins_open_game(position: &Position, solver: &mut LimitedSolver, work: &mut u64) -> bool {
    let (verdict, nodes) = solver.decide(position, NODES_FOR_ENDING);
    *work += nodes / 2;
    match verdict {
        Verdict::Winnable => true,
        Verdict::Unwinnable => false,
        Verdict::Unknown(_) => instant_hints_win(*position, work),
    }
}

/// Tells whether there was a hint to play.
fn play(hint: Option<Move>, position: &mut Position) -> bool {
    hint.is_some_and(|mv| position.play(mv).is_ok())
}
