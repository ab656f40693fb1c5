//! Turns the steps of a search into moves, with the idle moves that its deal takes for granted.

use alloc::vec::Vec;
use core::array;

use scorpion_core::{Card, ColumnId, Move, Position};

use super::columns::{COLUMNS, RESERVE, under_reserve};
use super::step::Step;
use crate::tidy::leftmost_empty;

/// Replaces `line` with the moves that these steps stand for.
pub(super) fn write(start: &Position, steps: &[Step], line: &mut Vec<Move>) {
    line.clear();
    let written = Writer { position: *start, line }.write(steps);
    debug_assert!(written.is_some(), "the search found {steps:?}, illegal in {start}");
}

/// Plays each move as it writes it. Its methods give `None` for an illegal one.
struct Writer<'a> {
    position: Position,
    line: &'a mut Vec<Move>,
}

impl Writer<'_> {
    fn write(&mut self, steps: &[Step]) -> Option<()> {
        // Idle moves need an empty column, so they go where there last was one before the deal.
        let mut last_with_empty = None;
        for (place, &step) in steps.iter().enumerate() {
            if leftmost_empty(self.position.view()).is_some() {
                last_with_empty = Some((place, self.position));
            }
            if let Step::Deal(columns) = step
                && let Some((place, position)) = last_with_empty
            {
                self.position = position;
                self.line.truncate(place);
                self.bring_under_reserve(columns)?;
                return steps[place..].iter().try_for_each(|&step| self.write_step(step));
            }
            self.write_step(step)?;
        }
        Some(())
    }

    fn write_step(&mut self, step: Step) -> Option<()> {
        self.play(match step {
            Step::Build(card) => Move::OntoCard { card, target: card.higher()? },
            Step::Start(card) => {
                Move::ToEmpty { card, column: leftmost_empty(self.position.view())? }
            }
            Step::Deal(_) => Move::Deal,
        })
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.line.push(mv);
        self.position.play(mv).ok().map(|_| ())
    }

    /// Brings what is now in the `wanted` columns under the reserve, by idle moves.
    fn bring_under_reserve(&mut self, wanted: [ColumnId; RESERVE]) -> Option<()> {
        // For each column, the index of the one that its cards or its emptiness came from.
        let mut origins: [usize; COLUMNS] = array::from_fn(|index| index);
        let wants_cards = wanted.map(|column| self.head(column).is_some());
        // Cards are placed by way of an empty column, so the empty ones are placed last.
        for is_placing_cards in [true, false] {
            for place in under_reserve() {
                if wants_cards[place.index()] == is_placing_cards {
                    let origin = wanted[place.index()].index();
                    let now_at = origins.iter().position(|&other| other == origin)?;
                    self.bring(ColumnId::from_index(now_at)?, place, &mut origins)?;
                }
            }
        }
        Some(())
    }

    /// Brings the cards or the emptiness of one column to another.
    fn bring(&mut self, from: ColumnId, to: ColumnId, origins: &mut [usize]) -> Option<()> {
        if from == to {
            return Some(());
        }
        if self.head(from).is_none() {
            return self.shift(to, from, origins);
        }
        if self.head(to).is_some() {
            self.shift(to, leftmost_empty(self.position.view())?, origins)?;
        }
        self.shift(from, to, origins)
    }

    /// Moves all cards of a column, if it has any, to an empty one.
    fn shift(&mut self, from: ColumnId, empty: ColumnId, origins: &mut [usize]) -> Option<()> {
        origins.swap(from.index(), empty.index());
        match self.head(from) {
            Some(card) => self.play(Move::ToEmpty { card, column: empty }),
            None => Some(()),
        }
    }

    fn head(&self, column: ColumnId) -> Option<Card> {
        self.position.view().column(column).face_up().first().copied()
    }
}
