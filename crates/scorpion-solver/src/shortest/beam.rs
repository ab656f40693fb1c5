//! Shortens a line under any rules, by breadth-first searches that keep only the most promising
//! positions at each depth. A search that had room for all of them is a proof.

mod estimate;

use alloc::vec::Vec;
use core::mem;

use scorpion_core::{Column, Move, Position, Status, View};

use self::estimate::Estimate;
use crate::Interruption;
use crate::budget::Budget;

const FIRST_WIDTH: usize = 16;
const WIDENING: usize = 4;

/// How many candidates are gathered for each place in the beam before the worst are dropped.
const CANDIDATES_PER_PLACE: usize = 4;

// What the parts of a beam are charged, the same on every platform.
const POSITION_BYTES: usize = 128;
const CANDIDATE_BYTES: usize = 16;
const ARRIVAL_BYTES: usize = 8;
const _: () = assert!(size_of::<Candidate>() <= CANDIDATE_BYTES);
const _: () = assert!(size_of::<Arrival>() <= ARRIVAL_BYTES);

/// Replaces a winning line with ever shorter ones, and tells whether the last is the shortest.
pub(super) fn shorten(
    start: &Position,
    line: &mut Vec<Move>,
    budget: &mut Budget,
) -> Result<bool, Interruption> {
    let mut width = FIRST_WIDTH;
    loop {
        let mut beam = Beam::new(width, line.len() - 1, budget)?;
        if let Some(shorter) = beam.search(start, budget)? {
            *line = shorter;
        }
        if !beam.has_dropped {
            return Ok(true);
        }
        width = width.saturating_mul(WIDENING);
    }
}

/// How a position was reached.
#[derive(Clone, Copy)]
struct Arrival {
    /// The place in `Beam::arrivals` of the position before, unless that is the start.
    from: u32,
    mv: Move,
}

/// A position that may get a place at the next depth. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: u64,
    /// The place in `Beam::positions` of the position before.
    parent: u32,
    mv: Move,
}

struct Beam {
    width: usize,
    most_moves: usize,
    /// The positions at the present depth, and room for those at the next.
    positions: Vec<Position>,
    next_positions: Vec<Position>,
    candidates: Vec<Candidate>,
    /// Depth by depth, so that those of `positions` come last.
    arrivals: Vec<Arrival>,
    /// Whether a position that could have led to a line within the bound found no place.
    has_dropped: bool,
}

impl Beam {
    const FROM_START: u32 = u32::MAX;

    fn new(width: usize, most_moves: usize, budget: &Budget) -> Result<Self, Interruption> {
        let bytes_per_place = 2 * POSITION_BYTES
            + CANDIDATES_PER_PLACE * CANDIDATE_BYTES
            + most_moves * ARRIVAL_BYTES;
        // The cap keeps every place within a `u32`.
        if width > budget.seen_bytes().min(1 << 31) / bytes_per_place {
            return Err(Interruption::MemoryLimit);
        }
        Ok(Self {
            width,
            most_moves,
            positions: with_capacity(width)?,
            next_positions: with_capacity(width)?,
            candidates: with_capacity(width * CANDIDATES_PER_PLACE)?,
            arrivals: with_capacity(width * most_moves)?,
            has_dropped: false,
        })
    }

    /// A line of at most `most_moves`, if the beam comes upon one.
    fn search(
        &mut self,
        start: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        self.positions.push(*start);
        for moves_left in (0..self.most_moves).rev() {
            for parent in 0..self.positions.len() {
                let position = self.positions[parent];
                for mv in position.view().distinct_moves() {
                    budget.count_node()?;
                    let Ok(next) = position.after(mv) else { continue };
                    let Estimate { fewest_moves, rank } = Estimate::of(&next);
                    if fewest_moves == 0 && next.status() == Status::Won {
                        return Ok(Some(self.line_to(Arrival { from: self.place_of(parent), mv })));
                    }
                    if fewest_moves <= moves_left {
                        self.offer(Candidate { rank, parent: parent as u32, mv });
                    }
                }
            }
            self.advance();
        }
        Ok(None)
    }

    fn offer(&mut self, candidate: Candidate) {
        if self.candidates.len() == self.width * CANDIDATES_PER_PLACE {
            self.keep_the_best();
        }
        self.candidates.push(candidate);
    }

    fn keep_the_best(&mut self) {
        let positions = &self.positions;
        let reached = |candidate: &Candidate| candidate.reached(positions);
        self.candidates.sort_unstable();
        self.candidates.dedup_by(|one, other| {
            one.rank == other.rank && are_alike(reached(one).view(), reached(other).view())
        });
        self.has_dropped |= self.candidates.len() > self.width;
        self.candidates.truncate(self.width);
    }

    /// Makes the best candidates the present positions.
    fn advance(&mut self) {
        self.keep_the_best();
        let first_place = self.arrivals.len().checked_sub(self.positions.len());
        self.next_positions.clear();
        for candidate in self.candidates.drain(..) {
            let from =
                first_place.map_or(Self::FROM_START, |first| first as u32 + candidate.parent);
            self.arrivals.push(Arrival { from, mv: candidate.mv });
            self.next_positions.push(candidate.reached(&self.positions));
        }
        mem::swap(&mut self.positions, &mut self.next_positions);
    }

    /// The place in `arrivals` of a present position.
    fn place_of(&self, position: usize) -> u32 {
        let first_place = self.arrivals.len().checked_sub(self.positions.len());
        first_place.map_or(Self::FROM_START, |first| (first + position) as u32)
    }

    fn line_to(&self, last: Arrival) -> Vec<Move> {
        let before = |arrival: &Arrival| self.arrivals.get(arrival.from as usize).copied();
        let arrivals = core::iter::successors(Some(last), before);
        let mut line: Vec<Move> = arrivals.map(|arrival| arrival.mv).collect();
        line.reverse();
        line
    }
}

impl Candidate {
    fn reached(&self, positions: &[Position]) -> Position {
        let before = &positions[self.parent as usize];
        before.after(self.mv).unwrap_or(*before)
    }
}

fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Interruption> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Interruption::MemoryLimit)?;
    Ok(items)
}

/// Whether two views of one game differ at most in the order of columns, after the deal.
fn are_alike(one: &View, other: &View) -> bool {
    if one.reserve_len() + other.reserve_len() > 0 {
        return one == other;
    }
    // Face-down cards never change their column.
    let matches = |column: Column<'_>| {
        column.face_down() == other.column(column.id()).face_down()
            && if column.face_down() > 0 {
                column == other.column(column.id())
            } else {
                other
                    .columns()
                    .any(|twin| twin.face_down() == 0 && twin.face_up() == column.face_up())
            }
    };
    one.face_up_cards() == other.face_up_cards() && one.columns().all(matches)
}
