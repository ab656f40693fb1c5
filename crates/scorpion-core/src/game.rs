mod memory;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use memory::{Memory, MemoryError};

use crate::{
    Card, CardSet, DealId, Event, Events, IllegalMove, LayoutError, Move, Position, Rules, Status,
    View,
};

/// A game in progress: where it started, the moves played, the moves undone, and what the player
/// has [seen](Game::knowledge).
///
/// ```
/// use scorpion_core::{Game, Rules};
///
/// let mut game = Game::deal(3, Rules::SCORPION);
/// game.play("4C-5C".parse()?)?;
/// game.play("deal".parse()?)?;
///
/// game.undo();
/// assert_eq!((game.moves().len(), game.undone().len()), (1, 1));
/// game.redo();
/// assert_eq!(game.view().reserve_len(), 0);
/// assert_eq!(game.position_at(0), Some(*game.start()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    deal_id: Option<DealId>,
    /// The moves played, and then those that redo would play.
    line: Vec<Move>,
    /// The start, and then one for each move of `line`.
    stops: Vec<Stop>,
    played: usize,
    /// Every card that the player has seen, those in sight included.
    seen: CardSet,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Stop {
    position: Position,
    /// What had been seen when the move that leads here was chosen. For the start, nothing.
    seen_before: CardSet,
}

impl Game {
    /// The most moves that a game takes, which is the most that a record can hold.
    pub const MAX_MOVES: usize = 100_000;

    /// Starts a game from a deal id.
    pub fn deal(id: impl Into<DealId>, rules: Rules) -> Self {
        let id = id.into();
        Self { deal_id: Some(id), ..Self::from_position(Position::deal(id, rules)) }
    }

    /// Starts a game from any position.
    pub fn from_position(start: Position) -> Self {
        Self {
            deal_id: None,
            line: Vec::new(),
            stops: vec![Stop { position: start, seen_before: CardSet::EMPTY }],
            played: 0,
            seen: start.view().shown_cards(),
        }
    }

    /// The deal that the game started from, unless it started from a position.
    pub const fn deal_id(&self) -> Option<DealId> {
        self.deal_id
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.stops[0].position
    }

    /// The position now, hidden cards included.
    pub fn position(&self) -> &Position {
        &self.stops[self.played].position
    }

    /// What the player sees now.
    pub fn view(&self) -> &View {
        self.position().view()
    }

    /// Short for [`View::status`].
    pub fn status(&self) -> Status {
        self.view().status()
    }

    /// The position after the first `moves` moves, if that many have been played.
    pub fn position_at(&self, moves: usize) -> Option<Position> {
        self.stops[..=self.played].get(moves).map(|stop| stop.position)
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The moves that [`redo`](Game::redo) would play, in that order.
    pub fn undone(&self) -> &[Move] {
        &self.line[self.played..]
    }

    /// Plays a move, and tells what happened. It forgets the undone moves, unless it is the first
    /// of them.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or [`IllegalMove::TooManyMoves`]. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Events, IllegalMove> {
        let mut next = *self.position();
        let events = next.play(mv)?;
        if self.played == Self::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves);
        }
        if self.undone().first() == Some(&mv) {
            self.stops[self.played + 1].seen_before = self.seen;
        } else {
            self.drop_undone();
            self.line.push(mv);
            self.stops.push(Stop { position: next, seen_before: self.seen });
            self.seen |= next.view().shown_cards();
        }
        self.played += 1;
        Ok(events)
    }

    /// Takes the last move back, if there is one, and returns the events that reverse it.
    pub fn undo(&mut self) -> Option<Events> {
        self.played = self.played.checked_sub(1)?;
        self.position().events_of_undoing(*self.undone().first()?)
    }

    /// Plays the last undone move again, if there is one, and returns its events.
    pub fn redo(&mut self) -> Option<Events> {
        let mut position = *self.position();
        let events = position.play(*self.undone().first()?).ok()?;
        self.played += 1;
        Some(events)
    }

    /// Undoes or redoes moves until so many are played. It does nothing and returns `false` if
    /// the game has fewer, counting the undone ones.
    pub const fn go_to(&mut self, moves: usize) -> bool {
        let has_move = moves <= self.line.len();
        if has_move {
            self.played = moves;
        }
        has_move
    }

    /// Undoes every move. They can be redone until another is played.
    ///
    /// It has no events: draw the view afresh, or call [`undo_all`](Game::undo_all) instead.
    pub const fn restart(&mut self) {
        self.played = 0;
    }

    /// Restarts, and returns the events of undoing each move, for a client that has only events.
    pub fn undo_all(&mut self) -> Vec<Event> {
        core::iter::from_fn(|| self.undo()).flatten().collect()
    }

    /// Puts the cards that are hidden now in another order, given as for [`Position::from_view`].
    ///
    /// The game keeps its moves and every view, as if it had been dealt so. It no longer starts from
    /// a deal id. If a card that the player has seen changes places, the game forgets that card
    /// and the undone moves.
    ///
    /// # Errors
    ///
    /// If `hidden` is not an order of [`View::hidden_cards`]. The game is then unchanged.
    pub fn set_hidden_cards(&mut self, hidden: &[Card]) -> Result<(), LayoutError> {
        Position::from_view(self.view(), hidden).map(|position| self.rearrange(&position))
    }

    /// `now` has the game's view.
    pub(crate) fn rearrange(&mut self, now: &Position) {
        let places = self.position().peek_hidden().zip(now.peek_hidden());
        self.forget(places.filter(|(old, new)| old != new).map(|(old, _)| old).collect());
        self.deal_id = None;
        let (past, future) = self.stops.split_at_mut(self.played + 1);
        for Stop { position, .. } in past {
            position.take_hidden_of(now);
        }
        for Stop { position, .. } in future {
            *position = now.hidden_behind(position.view());
        }
    }

    fn drop_undone(&mut self) {
        self.line.truncate(self.played);
        self.stops.truncate(self.played + 1);
    }
}

impl AsRef<View> for Game {
    fn as_ref(&self) -> &View {
        self.view()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("deal_id", &self.deal_id)
            .field("start", self.start())
            .field("moves", &self.moves())
            .field("undone", &self.undone())
            .field("memory", &self.memory())
            .finish_non_exhaustive()
    }
}
