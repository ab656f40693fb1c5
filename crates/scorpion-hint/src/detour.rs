//! Finds the shortest way, by moves that can be taken back, to a move that cannot.
//!
//! From one step further on the same search finds the rest of that way, having looked at no
//! position that it did not look at before. So hints that follow it need no memory, and arrive.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use scorpion_core::{Move, Position};

use crate::candidates::{MoveKind, considered_moves, has_several_targets};
use crate::indexed_view::IndexedView;

/// What one position is charged, the list's growth included. It is a constant so that a limit is
/// reached at the same position on every platform.
const BYTES_PER_POSITION: usize = 2 * 136;
const _: () = assert!(2 * size_of::<Waypoint>() <= BYTES_PER_POSITION);

/// No search wants more positions, or so more memory.
pub(crate) const MOST_POSITIONS: usize = 2048;
pub(crate) const MOST_BYTES: usize = MOST_POSITIONS * BYTES_PER_POSITION;

struct Waypoint {
    position: Position,
    /// The first move of the way here. The start has none.
    first_move: Option<Move>,
}

/// Whether one legal move leads back from a move, which then changes no verdict.
pub(crate) fn can_be_taken_back(index: &IndexedView<'_>, mv: Move) -> bool {
    match mv {
        Move::OntoCard { card, target } if index.heads.contains(card) => {
            index.view.rules().empty_takes_any() && !index.clears_run(card, target)
        }
        _ => MoveKind::of(index, mv) != MoveKind::Progress,
    }
}

/// Whether no later hint can undo a move. With one target for each card a detour has only idle
/// moves, which undo nothing.
pub(crate) fn is_final(index: &IndexedView<'_>, mv: Move) -> bool {
    if has_several_targets(index.view) {
        !can_be_taken_back(index, mv)
    } else {
        MoveKind::of(index, mv) == MoveKind::Progress
    }
}

/// How many positions a search may hold: as many as it wants, if they fit in the memory.
pub(crate) fn most_positions(wanted: usize, max_bytes: usize) -> usize {
    wanted.min(max_bytes / BYTES_PER_POSITION)
}

/// The first move towards the nearest [final](is_final) move that is good enough.
///
/// `is_good` gets the position after each such move, and can break the search off.
pub(crate) fn first_move(
    start: &Position,
    most_positions: usize,
    mut is_good: impl FnMut(&Position) -> ControlFlow<(), bool>,
) -> Option<Move> {
    let mut waypoints = alloc::vec![Waypoint { position: *start, first_move: None }];
    let mut visited = 0;
    while let Some(&Waypoint { position, first_move }) = waypoints.get(visited) {
        visited += 1;
        let index = IndexedView::new(position.view());
        // Until the deal, the order of the columns decides where the reserve lands.
        let has_reserve = index.view.reserve_len() > 0;
        let moves = if has_reserve { position.legal_moves() } else { considered_moves(index.view) };
        for mv in moves {
            let next = Waypoint {
                position: position.after(mv).ok()?,
                first_move: first_move.or(Some(mv)),
            };
            if is_final(&index, mv) {
                if is_good(&next.position).continue_value()? {
                    return next.first_move;
                }
                continue;
            }
            let is_idle = MoveKind::of(&index, mv) == MoveKind::Idle;
            if (is_idle && has_reserve) || (!is_idle && has_several_targets(index.view)) {
                add_if_new(&mut waypoints, next, most_positions);
            }
        }
    }
    None
}

fn add_if_new(waypoints: &mut Vec<Waypoint>, next: Waypoint, most_positions: usize) {
    if waypoints.len() < most_positions
        && waypoints.iter().all(|known| known.position != next.position)
        && waypoints.try_reserve(1).is_ok()
    {
        waypoints.push(next);
    }
}
