//! What the player of a saved game remembers.

use alloc::string::ToString;

use scorpion_core::{Knowledge, OtherGame};

use super::Record;
use crate::input::reading;
use crate::{ParseError, ParseErrorKind as Kind, parse_knowledge};

pub(super) const SEEN: &str = "x-seen";

/// # What the player remembers
impl Record {
    /// What the player knows where the game is now: the cards of the key `x-seen`, and those that
    /// the moves and the undone moves show.
    ///
    /// ```
    /// use scorpion_notation::Record;
    ///
    /// let mut record: Record = "deal: 3\nundone: deal".parse()?;
    /// let mut knowledge = record.knowledge()?;
    /// record.game_mut().play("4C-5C".parse()?)?; // the deal is gone from the game
    /// knowledge.follow(record.game())?;
    /// record.set_knowledge(&knowledge)?;
    ///
    /// let resumed: Record = record.to_string().parse()?;
    /// assert_eq!(resumed.knowledge()?.known_cards().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the key holds something else than cards of this game. The span is one of its value.
    pub fn knowledge(&self) -> Result<Knowledge, ParseError> {
        let Some(text) = self.extra(SEEN) else { return Ok(Knowledge::of(&self.game)) };
        let mut knowledge = parse_knowledge(text)?;
        reading(text, |text| {
            knowledge.follow(&self.game).map_err(|_| Kind::SeenInOtherGame.at(text))
        })?;
        Ok(knowledge)
    }

    /// Keeps what the player knows in the key `x-seen`, in place of whatever that held. The key is
    /// left out while the moves and the undone moves show as much, so call this before each save.
    ///
    /// # Errors
    ///
    /// If the knowledge is about another game. The record is then unchanged.
    pub fn set_knowledge(&mut self, knowledge: &Knowledge) -> Result<(), OtherGame> {
        let mut knowledge = *knowledge;
        knowledge.follow(&self.game)?;
        if knowledge == Knowledge::of(&self.game) {
            self.extras.remove(SEEN);
            return Ok(());
        }
        // The start has a place for every card, wherever a later player takes the game.
        let mut at_start = Knowledge::from(*self.game.start());
        for card in knowledge.unknown_cards() {
            at_start.forget(card);
        }
        // One line fits in the room that the limit on keys leaves.
        self.extras.set_unchecked(SEEN, at_start.to_string());
        Ok(())
    }
}
