//! Looks ahead for the best moment to deal.
//!
//! A solver that sees the reserve always deals at the right moment, so to it a move that spoils a
//! good moment looks harmless. The player has to pick one moment for all worlds.

use alloc::vec;
use alloc::vec::Vec;

use scorpion_core::{CardSet, Move, Position};
use scorpion_solver::{Limits, Solver, Verdict};

const MOST_MOMENTS: usize = 48;
/// Enough to find the deadlock that a bad landing makes, and no more.
const NODES_PER_LANDING: u64 = 12;

/// A point that the player can reach by moves between cards that are face up now.
struct Moment {
    /// The earlier moment and the move from it. The present has none.
    from: Option<(usize, Move)>,
    moved: CardSet,
    /// In how many worlds a deal here is not seen to lose.
    survivors: usize,
}

pub(crate) struct Landings {
    moments: Vec<Moment>,
    worlds: usize,
}

impl Landings {
    /// Tries the deal at each moment in each world.
    pub(crate) fn survey(worlds: impl Iterator<Item = Position>) -> Self {
        let mut worlds = worlds.peekable();
        let moments = worlds.peek().map_or_else(Vec::new, moments);
        let mut landings = Self { moments, worlds: 0 };
        let mut solver = Solver::with_limits(Limits::new().with_max_nodes(NODES_PER_LANDING));
        let mut positions: Vec<Position> = Vec::new();
        for world in worlds {
            landings.worlds += 1;
            positions.clear();
            for moment in &mut landings.moments {
                let position = moment.from.and_then(|(from, mv)| positions[from].after(mv).ok());
                let position = position.unwrap_or(world);
                let verdict = position.after(Move::Deal).map(|dealt| solver.decide(&dealt));
                moment.survivors +=
                    usize::from(verdict.is_ok_and(|verdict| verdict != Verdict::Unwinnable));
                positions.push(position);
            }
        }
        landings
    }

    /// In how many worlds of a thousand the best moment that a move leaves is worse than the best
    /// of all.
    pub(crate) fn regret(&self, mv: Move) -> usize {
        let best = |is_left: &dyn Fn(&Moment) -> bool| {
            self.moments
                .iter()
                .filter(|moment| is_left(moment))
                .map(|moment| moment.survivors)
                .max()
        };
        let best_left = match mv {
            Move::OntoCard { card, .. } => best(&|moment| moment.moved.contains(card)),
            Move::Deal => best(&|moment| moment.from.is_none()),
            _ => None,
        };
        best(&|_| true).zip(best_left).map_or(0, |(all, left)| 1000 * (all - left) / self.worlds)
    }
}

/// The nearest moments. They are the same in every world, as they use no hidden card.
fn moments(world: &Position) -> Vec<Moment> {
    let known = world.view().face_up_cards();
    let mut moments = vec![Moment { from: None, moved: CardSet::EMPTY, survivors: 0 }];
    let mut positions = vec![*world];
    let mut from = 0;
    while let Some(&position) = positions.get(from).filter(|_| moments.len() < MOST_MOMENTS) {
        for mv in position.legal_moves() {
            if let Move::OntoCard { card, target } = mv
                && known.contains(card)
                && known.contains(target)
                && let moved = moments[from].moved | card.into()
                && moments.iter().all(|moment| moment.moved != moved)
                && let Ok(next) = position.after(mv)
            {
                moments.push(Moment { from: Some((from, mv)), moved, survivors: 0 });
                positions.push(next);
            }
        }
        from += 1;
    }
    moments
}
