//! Whether any series of moves makes progress. `docs/analysis.md` argues for each move left out.

mod shifts;

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use scorpion_core::{Card, Column, Event, Move, Position, Status, View};

use self::shifts::{Shifts, pairs};

/// What a finished run adds to the score of its cards, whether it is cleared or kept.
const RUN_BONUS: u32 = 4;

/// Whether the reserve is dealt, the game is not won, and no series of moves turns up a card or
/// ends on a higher score.
///
/// That covers every [lost](Status::Lost) game, and those in which cards can only be shifted back
/// and forth. The answer is exact, and cheap enough to ask after every move. A game that is not
/// stuck may still be unwinnable.
///
/// ```
/// use scorpion_core::{Game, Rules};
///
/// let mut game = Game::deal(1, Rules::SCORPION);
/// while !scorpion_analysis::is_stuck(game.view()) {
///     let mv = game.view().legal_moves().next().unwrap();
///     game.play(mv)?;
/// }
/// assert_eq!(game.view().reserve_len(), 0);
/// # Ok::<(), scorpion_core::IllegalMove>(())
/// ```
pub fn is_stuck(view: &View) -> bool {
    if view.reserve_len() > 0 || view.status() == Status::Won {
        return false;
    }
    // The search ends when a card turns up, so it does not matter which card that is.
    let hidden: Vec<_> = view.hidden_cards().iter().collect();
    Position::from_view(view, &hidden).is_ok_and(|start| !can_make_progress(&start))
}

/// Searches the positions with the highest score first, and of those the nearest.
fn can_make_progress(start: &Position) -> bool {
    let start_score = start.score();
    let mut positions = vec![*start];
    // `BTreeSet::from` would bring the code of a sort into a web page.
    let mut seen = BTreeSet::new();
    seen.insert(cards_beneath(start.view()));
    let mut open = BinaryHeap::from([(start_score, Reverse(0))]);
    while let Some((_, Reverse(index))) = open.pop() {
        let position = positions[index];
        let Prospect::Moves(moves) = prospect(position.view(), start_score) else { return true };
        for mv in moves {
            let mut next = position;
            let Ok(events) = next.play(mv) else { continue };
            let score = next.score();
            let turns_up = events.into_iter().any(|event| matches!(event, Event::TurnedUp { .. }));
            if turns_up || score > start_score {
                return true;
            }
            if seen.insert(cards_beneath(next.view())) {
                open.push((score, Reverse(positions.len())));
                positions.push(next);
            }
        }
    }
    false
}

/// The face-up card that each card lies on. That tells positions apart up to the order of their
/// columns, which does not matter once the reserve is dealt.
fn cards_beneath(view: &View) -> [Option<Card>; 52] {
    let mut beneath = [None; 52];
    for [under, card] in pairs(view) {
        beneath[card.index()] = Some(under);
    }
    beneath
}

/// The legal moves, but for those that are idle or only take another empty column.
fn distinct_moves(view: &View) -> Vec<Move> {
    let first_empty = view.columns().find(|column| column.is_empty()).map(Column::id);
    let is_distinct = |&mv: &Move| match mv {
        Move::ToEmpty { column, .. } => Some(column) == first_empty && !view.is_idle(mv),
        _ => true,
    };
    view.legal_moves().filter(is_distinct).collect()
}

/// What a position offers to a search that must end above a score.
enum Prospect {
    /// Shifts get there, at most followed by one card that is built.
    Progress,
    /// Only these moves may.
    Moves(Vec<Move>),
}

fn prospect(view: &View, score_to_beat: u32) -> Prospect {
    let (shifts, score) = (Shifts::new(view), view.score());
    let kept_runs = shifts.kept_runs();
    let new_runs = shifts.most_runs().saturating_sub(kept_runs);
    let can_build = shifts.can_build_a_card();
    // The shifts that let a card be built may take a kept run apart.
    let gain = (RUN_BONUS * new_runs as u32).max((can_build && kept_runs == 0).into());
    if score + gain > score_to_beat {
        return Prospect::Progress;
    }

    let mut moves = distinct_moves(view);
    let starts_column = |mv: &Move| matches!(mv, Move::ToEmpty { .. });
    if !moves.iter().any(starts_column) {
        let can_clear = new_runs > 0 && !view.rules().keep_runs();
        if !can_build && !can_clear {
            moves.clear();
        }
    } else if !view.rules().empty_takes_any() {
        // Only a King can have the column, and moving it first hinders no other move.
        moves.retain(starts_column);
    }
    Prospect::Moves(moves)
}
