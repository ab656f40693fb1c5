//! Takes the needless moves out of a winning line, under any rules.

use alloc::vec::Vec;

use scorpion_core::{Card, CardSet, Column, ColumnId, Location, Move, Position, Status, View};

/// Shortens winning lines. It keeps its buffer from one line to the next.
#[derive(Default)]
pub(crate) struct Tidier {
    /// The rest of the line as it was last tried.
    trial: Vec<Move>,
}

impl Tidier {
    /// Drops moves from a line that wins `start`, until it needs each of them and never returns to
    /// an earlier position.
    pub(crate) fn tidy(&mut self, start: &Position, line: &mut Vec<Move>) {
        loop {
            let length = line.len();
            self.tidy_once(start, line);
            if line.len() == length {
                return;
            }
        }
    }

    fn tidy_once(&mut self, start: &Position, line: &mut Vec<Move>) {
        let moved_again = cards_moved_again(line);
        let mut position = *start;
        let mut place = 0;
        while let Some(&mv) = line.get(place) {
            if let Some(length) = round_trip(&position, &line[place..], moved_again) {
                line.drain(place..place + length);
            } else if !is_plainly_needed(&position, mv, moved_again)
                && self.wins(&position, &line[place + 1..])
            {
                line.truncate(place);
                line.append(&mut self.trial);
            } else if position.play(mv).is_ok() {
                place += 1;
            } else {
                debug_assert!(false, "{mv} of {line:?} is illegal in {position}");
                return;
            }
        }
    }

    /// Whether the moves win, once they are adapted to a line that has lost an earlier move.
    fn wins(&mut self, start: &Position, moves: &[Move]) -> bool {
        self.trial.clear();
        let mut position = *start;
        for &mv in moves {
            let mv = with_free_column(&position, mv);
            if position.play(mv).is_ok() {
                self.trial.push(mv);
            } else if !is_already_made(&position, mv) {
                break;
            }
        }
        position.status() == Status::Won
    }
}

/// The cards that move more than once.
fn cards_moved_again(line: &[Move]) -> CardSet {
    let mut moved = CardSet::EMPTY;
    let cards = line.iter().filter_map(|mv| mv.card());
    cards.filter(|&card| !moved.insert(card)).collect()
}

/// After how many of the moves the position is `start` again, if ever.
fn round_trip(start: &Position, moves: &[Move], moved_again: CardSet) -> Option<usize> {
    let mut position = *start;
    for (played, &mv) in moves.iter().enumerate() {
        // The deal is never taken back, and neither is the only move of a card.
        if !moved_again.contains(mv.card()?) {
            return None;
        }
        position.play(mv).ok()?;
        if position == *start {
            return Some(played + 1);
        }
    }
    None
}

/// The deal must be made, and a card must leave a place where it cannot be part of a run.
fn is_plainly_needed(position: &Position, mv: Move, moved_again: CardSet) -> bool {
    match mv {
        Move::OntoCard { card, target } => {
            let could_stay = card_under(position, card).map(Card::rank) == Some(target.rank());
            !could_stay && !moved_again.contains(card)
        }
        _ => mv == Move::Deal,
    }
}

fn is_already_made(position: &Position, mv: Move) -> bool {
    matches!(mv, Move::OntoCard { card, target } if card_under(position, card) == Some(target))
}

/// The face-up card that a card lies on.
fn card_under(position: &Position, card: Card) -> Option<Card> {
    let Location::FaceUp { column, row } = position.view().locate(card) else { return None };
    let column = position.view().column(column);
    let place = row.checked_sub(column.face_down() + 1)?;
    column.face_up().get(place).copied()
}

/// The move, but to another empty column if its own is in use.
fn with_free_column(position: &Position, mv: Move) -> Move {
    if let Move::ToEmpty { card, column } = mv
        && !position.view().column(column).is_empty()
        && let Some(column) = leftmost_empty(position.view())
    {
        return Move::ToEmpty { card, column };
    }
    mv
}

pub(crate) fn leftmost_empty(view: &View) -> Option<ColumnId> {
    view.columns().find(|column| column.is_empty()).map(Column::id)
}
