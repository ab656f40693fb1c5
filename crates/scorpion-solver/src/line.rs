//! Turns the steps of a search into moves that are fit to show a player.

use alloc::vec::Vec;
use core::array;

use scorpion_core::{Card, CardSet, Column, ColumnId, Move, Position, Status};

use crate::table::{COLUMNS, RESERVE, Step};

/// Buffers that are kept from one line to the next.
#[derive(Default)]
pub(crate) struct Line {
    moves: Vec<Move>,
    trial: Vec<Move>,
}

impl Line {
    pub(crate) fn write(&mut self, start: &Position, steps: &[Step]) -> &[Move] {
        self.moves.clear();
        let mut writer = Writer { position: *start, moves: &mut self.moves };
        let written = writer.write(steps);
        debug_assert!(written.is_some(), "the search found {steps:?}, illegal in {start}");
        while self.drop_needless_moves(start) {}
        &self.moves
    }

    /// Tries the line without each of its moves in turn, and tells whether it got shorter.
    fn drop_needless_moves(&mut self, start: &Position) -> bool {
        let mut moved = CardSet::EMPTY;
        let cards = self.moves.iter().filter_map(|mv| mv.card());
        let moved_again: CardSet = cards.filter(|&card| !moved.insert(card)).collect();

        let length = self.moves.len();
        let mut position = *start;
        let mut place = 0;
        while let Some(&mv) = self.moves.get(place) {
            // The deal must be made, and each card must reach its target.
            let is_needed = match mv {
                Move::OntoCard { card, .. } => !moved_again.contains(card),
                _ => mv == Move::Deal,
            };
            if !is_needed && wins(position, &self.moves[place + 1..], &mut self.trial) {
                self.moves.truncate(place);
                self.moves.append(&mut self.trial);
            } else {
                position = position.after(mv).unwrap_or(position);
                place += 1;
            }
        }
        self.moves.len() < length
    }
}

/// Whether the moves win, taking another empty column where theirs is in use. `played` gets the
/// moves as they were made.
fn wins(mut position: Position, moves: &[Move], played: &mut Vec<Move>) -> bool {
    played.clear();
    for &mv in moves {
        let mv = match mv {
            Move::ToEmpty { card, column } if !position.view().column(column).is_empty() => {
                leftmost_empty(&position).map_or(mv, |column| Move::ToEmpty { card, column })
            }
            _ => mv,
        };
        if position.play(mv).is_err() {
            break;
        }
        played.push(mv);
    }
    position.status() == Status::Won
}

fn leftmost_empty(position: &Position) -> Option<ColumnId> {
    position.view().columns().find(|column| column.is_empty()).map(Column::id)
}

struct Writer<'a> {
    position: Position,
    moves: &'a mut Vec<Move>,
}

impl Writer<'_> {
    fn write(&mut self, steps: &[Step]) -> Option<()> {
        let mut written = 0;
        // Idle moves need an empty column, so they go where there last was one before the deal.
        let mut last_with_empty = None;
        while let Some(&step) = steps.get(written) {
            if leftmost_empty(&self.position).is_some() {
                last_with_empty = Some((written, self.position));
            }
            if let (Step::Deal(columns), Some((place, position))) = (step, last_with_empty) {
                (written, self.position) = (place, position);
                self.moves.truncate(place);
                self.arrange(columns)?;
                break;
            }
            self.write_step(step)?;
            written += 1;
        }
        steps[written..].iter().try_for_each(|&step| self.write_step(step))
    }

    fn write_step(&mut self, step: Step) -> Option<()> {
        self.play(match step {
            Step::Link(card) => {
                let card = Card::from_index(card.into())?;
                Move::OntoCard { card, target: card.higher()? }
            }
            Step::Start(card) => {
                let column = leftmost_empty(&self.position)?;
                Move::ToEmpty { card: Card::from_index(card.into())?, column }
            }
            Step::Deal(_) => Move::Deal,
        })
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.moves.push(mv);
        self.position.play(mv).ok().map(|_| ())
    }

    /// Brings what is now in the `wanted` columns to the first ones, by idle moves.
    fn arrange(&mut self, wanted: [u8; RESERVE]) -> Option<()> {
        // For each column, where its cards or its emptiness came from.
        let mut origins: [u8; COLUMNS] = array::from_fn(|column| column as u8);
        let is_empty = wanted.map(|column| self.head(column.into()).is_none());
        // Placing cards needs an empty column to swap through, so empty ones are placed last.
        for placing_empties in [false, true] {
            for place in (0..RESERVE).filter(|&place| is_empty[place] == placing_empties) {
                let from = origins.iter().position(|&origin| origin == wanted[place])?;
                if from != place && !placing_empties && self.head(place).is_some() {
                    self.swap(&mut origins, place, leftmost_empty(&self.position)?.index())?;
                }
                self.swap(&mut origins, from, place)?;
            }
        }
        Some(())
    }

    /// Exchanges two columns, of which one is empty unless they are the same.
    fn swap(&mut self, origins: &mut [u8; COLUMNS], one: usize, other: usize) -> Option<()> {
        origins.swap(one, other);
        match (self.head(one), self.head(other), other, one) {
            (Some(card), None, to, _) | (None, Some(card), _, to) => {
                self.play(Move::ToEmpty { card, column: ColumnId::from_index(to)? })
            }
            _ => Some(()),
        }
    }

    fn head(&self, column: usize) -> Option<Card> {
        self.position.view().columns().nth(column)?.face_up().first().copied()
    }
}
