//! What the player of a game has seen, and when.

use alloc::vec::Vec;

use super::Game;
use crate::{CardSet, Knowledge};

/// What a game remembers beyond what its moves and its undone moves show. Only a format that
/// stores games needs it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Memory {
    /// The cards that the player has seen, and that none of those moves shows.
    pub seen: CardSet,
    /// Rising move numbers from 1, each with the hidden cards that the player knew when they chose
    /// that move and those up to the next number. Before the first number they knew none.
    pub known_from: Vec<(usize, CardSet)>,
}

/// Why a [`Memory`] is not that of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MemoryError {
    /// A move number is out of order, or the game has no such move.
    #[error("the memory names move {0} out of order, or the game has no such move")]
    Number(usize),
    /// Cards are known at a move, and were never seen.
    #[error("the memory knows {0} at a move, but not as seen")]
    NeverSeen(CardSet),
}

/// # What the player knows
impl Game {
    /// The view, with the hidden cards that the player has seen. Undo and restart take none away.
    ///
    /// ```
    /// use scorpion_core::{Game, Move, Rules};
    ///
    /// let mut game = Game::deal(3, Rules::SCORPION);
    /// game.play(Move::Deal)?;
    /// game.restart();
    /// game.play("4C-5C".parse()?)?;
    /// assert_eq!(game.knowledge().known_cards().len(), 3);
    /// assert_eq!(game.knowledge_before(1).unwrap().known_cards().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn knowledge(&self) -> Knowledge {
        Knowledge::of_cards(self.position(), self.seen)
    }

    /// What the player knew when they chose a move, if it is played. Moves are numbered from 1.
    ///
    /// Playing a move again chooses it anew. Redoing it does not.
    pub fn knowledge_before(&self, number: usize) -> Option<Knowledge> {
        let place = number.checked_sub(1).filter(|&place| place < self.played)?;
        Some(Knowledge::of_cards(&self.stops[place].position, self.stops[number].seen_before))
    }

    /// Counts cards as seen, because the frontend has shown the player where they are.
    pub fn reveal(&mut self, cards: CardSet) {
        self.seen |= cards;
    }

    /// All that a stored game needs besides its start and its moves.
    pub fn memory(&self) -> Memory {
        let (mut known_from, mut known) = (Vec::new(), CardSet::EMPTY);
        for number in 1..self.stops.len() {
            let (seen, shown) = (self.stops[number].seen_before, self.shown_after(number - 1));
            if seen != known | shown {
                known = seen - shown;
                known_from.push((number, known));
            }
        }
        Memory { seen: self.seen - self.shown_after(self.line.len()), known_from }
    }

    /// Replaces what the game remembers, once its moves and its undone moves are in place.
    ///
    /// # Errors
    ///
    /// If the memory does not fit the moves. The game is then unchanged.
    pub fn set_memory(&mut self, memory: &Memory) -> Result<(), MemoryError> {
        let seen = memory.seen | self.shown_after(self.line.len());
        let mut last = 0;
        for &(number, known) in &memory.known_from {
            if number <= last || number > self.line.len() {
                return Err(MemoryError::Number(number));
            }
            if !(known - seen).is_empty() {
                return Err(MemoryError::NeverSeen(known - seen));
            }
            last = number;
        }
        self.seen = seen;
        let (mut changes, mut known) = (memory.known_from.iter().peekable(), CardSet::EMPTY);
        for number in 1..self.stops.len() {
            if let Some(&(_, cards)) = changes.next_if(|&&(from, _)| from == number) {
                known = cards;
            }
            self.stops[number].seen_before = known | self.shown_after(number - 1);
        }
        Ok(())
    }

    /// Counts hidden cards as never seen. An undone move may show one, so those moves go too.
    pub(crate) fn forget(&mut self, cards: CardSet) {
        if !(cards & self.seen).is_empty() {
            self.drop_undone();
            self.seen -= cards;
            self.stops.iter_mut().for_each(|stop| stop.seen_before -= cards);
        }
    }

    /// No move hides a card, so this is all that the moves up to there have shown.
    fn shown_after(&self, moves: usize) -> CardSet {
        self.stops[moves].position.view().shown_cards()
    }
}
