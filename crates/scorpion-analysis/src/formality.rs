//! Telling when the rest of a game takes no thought.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use scorpion_core::{Card, Column, Move, Position, Rank, Status, View};
use scorpion_solver::Verdict;

use crate::Analyst;

/// With more cards still to be built, a game is not yet at its ending.
const MOST_UNBUILT_CARDS: usize = 26;
/// So many take a few milliseconds.
const MOST_MOVES_TRIED: usize = 2_000;
const NODES_TO_WIN: u64 = 1_000;
/// What a move that is tried is charged, for the table that it may add.
const BYTES_PER_MOVE: usize = 128;

impl Analyst {
    /// Whether no card is hidden and every series of sensible moves wins, so that a frontend may
    /// [finish](Analyst::finish) the game unasked. Finishing then succeeds.
    ///
    /// A *sensible* move takes a card that is not built onto a card, or a King off other cards to an
    /// empty column. Only when there is no such move may another unbuilt card start a column.
    ///
    /// It is quick enough to ask after every move, as it answers `false` for an ending with more
    /// than 2,000 moves to try.
    ///
    /// ```
    /// use scorpion_analysis::Analyst;
    /// use scorpion_core::Game;
    ///
    /// let puzzle = Game::deal(27, "scorpion+down-0000000+no-reserve".parse()?);
    /// let mut analyst = Analyst::new();
    /// assert!(analyst.finish(puzzle.view()).is_ok() && !analyst.is_formality(puzzle.view()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_formality(&mut self, view: &View) -> bool {
        let Ok(position) = Position::from_view(view, &[]) else { return false };
        let moves_left = MOST_MOVES_TRIED.min(self.limits().max_memory() / BYTES_PER_MOVE);
        (view.face_up_cards() - view.built_cards()).len() <= MOST_UNBUILT_CARDS
            && Proof { reached: BTreeSet::new(), moves_left }.always_wins(&position)
            // Finishing falls back on this search, so it cannot then fail for the limits.
            && self.decide_briefly(&position, NODES_TO_WIN) == Verdict::Winnable
    }
}

struct Proof {
    /// No sensible move leads back, and the first loss ends the proof. So a table that is reached
    /// again is one that always wins.
    reached: BTreeSet<Vec<Option<Card>>>,
    moves_left: usize,
}

impl Proof {
    fn always_wins(&mut self, position: &Position) -> bool {
        if !self.reached.insert(table(position.view())) {
            return true;
        }
        let moves = sensible_moves(position.view());
        if moves.is_empty() || moves.len() > self.moves_left {
            return position.status() == Status::Won;
        }
        self.moves_left -= moves.len();
        moves.into_iter().all(|mv| position.after(mv).is_ok_and(|after| self.always_wins(&after)))
    }
}

fn sensible_moves(view: &View) -> Vec<Move> {
    let (built, mut legal) = (view.built_cards(), view.legal_moves());
    if let Some(empty) = view.columns().find(|column| column.is_empty()) {
        legal = legal.only_to(empty.id());
    }
    let (plain, last_resorts): (Vec<_>, _) = legal
        .filter(|&mv| mv.card().is_some_and(|card| !built.contains(card)) && !view.is_idle(mv))
        .partition(|mv| !matches!(mv, Move::ToEmpty { card, .. } if card.rank() != Rank::King));
    if plain.is_empty() { last_resorts } else { plain }
}

/// The same for views that differ only in the order of their columns, or by swapping twins.
fn table(view: &View) -> Vec<Option<Card>> {
    let face = |&card: &Card| Some(view.rules().build().face(card));
    let mut columns: Vec<_> = view.columns().map(Column::face_up).collect();
    columns.sort_unstable_by(|one, other| one.iter().map(face).cmp(other.iter().map(face)));
    let mut table = Vec::with_capacity(view.face_up_cards().len() + columns.len());
    for column in columns {
        table.extend(column.iter().map(face).chain([None]));
    }
    table
}
