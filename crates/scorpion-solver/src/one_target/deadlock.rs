//! Proves nodes lost without search, by showing that even the relaxed game is lost.

use scorpion_core::CardSet;

use super::cards::KINGS;
use super::node::Node;
use super::relaxed::{Progress, RelaxedGame};

/// Whether the node is certainly lost.
pub(super) fn is_lost(node: &Node) -> bool {
    let game = RelaxedGame::new(node);
    let progress = game.opening();
    if !node.empty_takes_any {
        // Most losses need no count of the columns, and so no order of the Kings.
        let is_lost_anyway = progress.empty_columns > 0
            && !game.waiting(&game.after_starting_all_kings(progress)).is_empty();
        return is_lost_anyway || !can_place_all(&game, progress, KINGS, KINGS.len());
    }
    match progress.empty_columns {
        0 => true,
        1 => !can_empty_two_columns(&game, progress, &mut Branches::new()),
        _ => false,
    }
}

/// Whether no line wins that unbuilds no card and makes at most so many starts.
///
/// It tries the starts in every order, so in Wasp they must be very few.
pub(super) fn needs_more_starts(node: &Node, starts: usize) -> bool {
    let game = RelaxedGame::new(node);
    let starters = if node.empty_takes_any { CardSet::ALL } else { KINGS };
    !can_place_all(&game, game.opening(), starters, starts)
}

fn can_place_all(
    game: &RelaxedGame<'_>,
    progress: Progress,
    starters: CardSet,
    starts_left: usize,
) -> bool {
    if game.waiting(&progress).is_empty() {
        return true;
    }
    if progress.empty_columns == 0 || starts_left == 0 {
        return false;
    }
    (game.startable(&progress) & starters).iter().any(|card| {
        can_place_all(game, game.after_start(progress, card), starters, starts_left - 1)
    })
}

/// Wasp: a win leaves several columns empty, so one empty column must lead to a second.
fn can_empty_two_columns(
    game: &RelaxedGame<'_>,
    mut progress: Progress,
    branches: &mut Branches,
) -> bool {
    // The cards that keep the column that they take, and empty another.
    let mut exchanges = CardSet::EMPTY;
    let mut untried = game.startable(&progress);
    while let Some(card) = untried.iter().next() {
        untried.remove(card);
        let next = game.after_start(progress, card);
        if next.empty_columns >= 2 {
            return true;
        }
        if !next.started.contains(card) {
            // The start gave its column back, so it cost nothing. All others get another try.
            progress = next;
            untried = game.startable(&progress);
            exchanges = CardSet::EMPTY;
        } else if next.empty_columns == 1 {
            exchanges.insert(card);
        }
    }
    for card in exchanges {
        let next = game.after_start(progress, card);
        if branches.contains(&next) {
            continue;
        }
        // A test that gives up has proved nothing.
        if !branches.try_push(&next) || can_empty_two_columns(game, next, branches) {
            return true;
        }
    }
    false
}

/// The branches that the Wasp test has followed, each by its moved and its started cards.
struct Branches {
    followed: [(CardSet, CardSet); Self::MOST],
    len: usize,
}

impl Branches {
    const MOST: usize = 64;

    const fn new() -> Self {
        Self { followed: [(CardSet::EMPTY, CardSet::EMPTY); Self::MOST], len: 0 }
    }

    fn contains(&self, progress: &Progress) -> bool {
        self.followed[..self.len].contains(&(progress.moved, progress.started))
    }

    fn try_push(&mut self, progress: &Progress) -> bool {
        let Some(place) = self.followed.get_mut(self.len) else { return false };
        *place = (progress.moved, progress.started);
        self.len += 1;
        true
    }
}
