//! A game on another table, whose hidden cards are learnt as they are shown.

use core::fmt;

use crate::{Card, Events, Game, IllegalMove, Knowledge, Move, ShowError, View};

/// A game that is played elsewhere, with real cards or on another site, and followed here move by
/// move. It is to [`Knowledge`] what a [`Game`] is to a position: it adds undo and redo.
///
/// ```
/// use scorpion_core::{FollowedGame, Move, Position, Rules};
///
/// let table = Position::deal(3, Rules::SCORPION);
/// let mut game = FollowedGame::new((*table.view()).into());
/// game.play(Move::Deal, table.peek_reserve())?;
/// game.undo();
/// assert_eq!(game.knowledge().known_cards().len(), 3);
/// game.play(Move::Deal, &[])?; // it remembers the reserve
/// # Ok::<(), scorpion_core::ShowError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FollowedGame {
    /// Its unknown cards are made up, in the order of `Knowledge::any_position`, so that equality
    /// is right. No move of it shows one.
    game: Game,
    knowledge: Knowledge,
}

impl FollowedGame {
    /// Starts from what is known of a table.
    pub fn new(start: Knowledge) -> Self {
        Self { game: Game::from_position(start.any_position()), knowledge: start }
    }

    /// What is known now.
    pub const fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    /// What the player sees now.
    pub const fn view(&self) -> &View {
        self.knowledge.view()
    }

    /// The table before the first move, with every card known that has been shown since. So the
    /// moves can be played from there without names.
    pub fn start(&self) -> Knowledge {
        Knowledge::of_cards(self.game.start(), !self.knowledge.unknown_cards())
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    /// The moves that [`redo`](FollowedGame::redo) would play, in that order.
    pub fn undone(&self) -> &[Move] {
        self.game.undone()
    }

    /// The whole game, to solve or review, once at most one card is unknown.
    pub fn to_game(&self) -> Option<Game> {
        self.knowledge.to_position().map(|_| self.game.clone())
    }

    /// Plays a move as [`Knowledge::play`] does, and forgets the undone ones.
    ///
    /// # Errors
    ///
    /// Those of [`Knowledge::play`], and [`IllegalMove::TooManyMoves`]. Nothing then changes.
    pub fn play(&mut self, mv: Move, shown: &[Card]) -> Result<Events, ShowError> {
        let informed = self.knowledge.informed_by(mv, shown)?;
        if self.moves().len() == Game::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves.into());
        }
        self.adopt(informed);
        let events = self.game.play(mv)?;
        self.catch_up();
        Ok(events)
    }

    /// Takes the last move back, if there is one. The cards that it showed stay known.
    pub fn undo(&mut self) -> Option<Events> {
        let events = self.game.undo();
        self.catch_up();
        events
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> Option<Events> {
        let events = self.game.redo();
        self.catch_up();
        events
    }

    /// Undoes every move. They can be redone until another is played.
    pub fn restart(&mut self) {
        self.game.restart();
        self.catch_up();
    }

    /// Makes a hidden card unknown again, and tells whether it was known. If so, the undone moves
    /// are dropped. To correct a card that was named wrongly, undo the move that showed it first.
    pub fn forget(&mut self, card: Card) -> bool {
        let mut knowledge = self.knowledge;
        let was_known = knowledge.forget(card);
        self.adopt(knowledge);
        was_known
    }

    fn adopt(&mut self, knowledge: Knowledge) {
        if knowledge != self.knowledge {
            self.game.rearrange(&knowledge.any_position());
            self.knowledge = knowledge;
        }
    }

    fn catch_up(&mut self) {
        let known = !self.knowledge.unknown_cards();
        self.knowledge = Knowledge::of_cards(self.game.position(), known);
    }
}

impl AsRef<View> for FollowedGame {
    fn as_ref(&self) -> &View {
        self.view()
    }
}

impl fmt::Debug for FollowedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FollowedGame")
            .field("start", &self.start())
            .field("moves", &self.moves())
            .field("undone", &self.undone())
            .finish_non_exhaustive()
    }
}
