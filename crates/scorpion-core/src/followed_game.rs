//! A game on another table, whose hidden cards are learnt as they are shown.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{
    Card, CardSet, Events, Game, IllegalMove, Knowledge, Memory, MemoryError, Move, ShowError, View,
};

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
#[derive(Clone)]
pub struct FollowedGame {
    /// Its unknown cards are made up. No move of it shows one.
    game: Game,
    /// That of `game`.
    knowledge: Knowledge,
}

impl FollowedGame {
    /// Starts from what is known of a table.
    pub fn new(start: Knowledge) -> Self {
        let mut game = Game::from_position(start.any_position());
        game.reveal(start.known_cards());
        Self { game, knowledge: start }
    }

    /// Follows a game with every card known, though its moves stay as they were chosen.
    pub fn revealing(mut game: Game) -> Self {
        game.rearrange(&{ *game.position() });
        game.reveal(game.view().hidden_cards());
        Self { knowledge: game.knowledge(), game }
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

    /// As [`Game::knowledge_before`].
    pub fn knowledge_before(&self, number: usize) -> Option<Knowledge> {
        self.game.knowledge_before(number)
    }

    /// The [`Memory::known_from`] of the game. Equality and the `serde` form leave it out.
    pub fn known_from(&self) -> Vec<(usize, CardSet)> {
        self.game.memory().known_from
    }

    /// Says when the player learnt the known cards, as [`Game::set_memory`] does.
    ///
    /// # Errors
    ///
    /// If that does not fit the moves or the known cards. The game is then unchanged.
    pub fn set_known_from(&mut self, known_from: Vec<(usize, CardSet)>) -> Result<(), MemoryError> {
        self.game.set_memory(&Memory { known_from, ..self.game.memory() })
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

    /// Plays a move as [`Knowledge::play`] does. It forgets the undone moves, unless it is the
    /// first of them.
    ///
    /// # Errors
    ///
    /// Those of [`Knowledge::play`], and [`IllegalMove::TooManyMoves`]. Nothing then changes.
    pub fn play(&mut self, mv: Move, shown: &[Card]) -> Result<Events, ShowError> {
        let informed = self.knowledge.informed_by(mv, shown)?;
        if self.moves().len() == Game::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves.into());
        }
        if informed != self.knowledge {
            self.game.rearrange(&informed.any_position());
        }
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

    /// As [`Game::go_to`].
    pub fn go_to(&mut self, moves: usize) -> bool {
        let has_move = self.game.go_to(moves);
        self.catch_up();
        has_move
    }

    /// Undoes every move. They can be redone until another is played.
    pub fn restart(&mut self) {
        self.go_to(0);
    }

    /// Makes a hidden card unknown again, and tells whether it was known. If so, the undone moves
    /// are dropped. To correct a card that was named wrongly, undo the move that showed it first.
    pub fn forget(&mut self, card: Card) -> bool {
        let was_known = self.knowledge.forget(card);
        if was_known {
            self.game.forget(card.into());
        }
        was_known
    }

    fn catch_up(&mut self) {
        self.knowledge = self.game.knowledge();
    }

    fn identity(&self) -> (Knowledge, &[Move], &[Move]) {
        (self.start(), self.moves(), self.undone())
    }
}

impl PartialEq for FollowedGame {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for FollowedGame {}

impl Hash for FollowedGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl From<&FollowedGame> for Knowledge {
    fn from(game: &FollowedGame) -> Self {
        game.knowledge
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
