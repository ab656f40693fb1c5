//! Playing one move, as the kind of game asks.

use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{
    Card, ColumnId, Events, Game, IllegalMove, Knowledge, Move, Names, Sentence, ShowError,
};

use super::Session;
use crate::table::Table;
use crate::{Cause, PlayError};

/// A move that was played. As a [`Sentence`] it is the move, and whether it was forgiven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The move.
    pub mv: Move,
    /// Its place in the game, from 1.
    pub number: usize,
    /// What happened, to animate.
    pub events: Events,
    /// Whether the move would have lost, so that unseen cards changed places. Tell the player if so.
    pub forgiven: bool,
}

impl Sentence for Turn {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        self.mv.write(f, names)?;
        if self.forgiven {
            f.write_str(" would have lost, so cards that you had not seen changed places")?;
        }
        Ok(())
    }

    fn move_number(&self) -> Option<usize> {
        Some(self.number)
    }
}

/// # Playing
///
/// A move forgets the undone ones, unless it is the first of them.
impl Session {
    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or shows an unknown card of another table. The session is then
    /// unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Turn, PlayError> {
        self.play_showing(mv, &[])
    }

    /// Plays the move for a [tapped](crate::View::tap) card.
    ///
    /// # Errors
    ///
    /// As for [`play`](Session::play).
    pub fn tap(&mut self, card: Card) -> Result<Turn, PlayError> {
        self.play_found(self.view().tap(card))
    }

    /// Plays the move for a card that is [dropped on](crate::View::drop_on) a column.
    ///
    /// # Errors
    ///
    /// As for [`play`](Session::play).
    pub fn drop_on(&mut self, card: Card, column: ColumnId) -> Result<Turn, PlayError> {
        self.play_found(self.view().drop_on(card, column))
    }

    /// Plays a move that names the cards that it turns up or deals, in the order of its events. A
    /// game on another table learns them, and any other game checks them.
    ///
    /// # Errors
    ///
    /// As for [`play`](Session::play), and if a name is wrong. That tells the player something of
    /// the real cards, so those that the move shows then count as seen.
    pub fn play_showing(&mut self, mv: Move, shown: &[Card]) -> Result<Turn, PlayError> {
        let play = |session: &mut Self| session.play_named(mv, shown);
        if shown.is_empty() { play(self) } else { self.all_or_nothing(play) }
    }

    fn play_found(&mut self, found: Result<Move, IllegalMove>) -> Result<Turn, PlayError> {
        self.play(found.map_err(|rule| self.refusal(rule.into()))?)
    }

    /// Plays a move of real cards, and names for the player those that can only be one card.
    pub(super) fn play_named(&mut self, mv: Move, shown: &[Card]) -> Result<Turn, PlayError> {
        let mut named = shown.to_vec();
        loop {
            let cause = match self.step(mv, &named) {
                Ok(turn) => return Ok(turn),
                Err(cause) => cause,
            };
            let is_unnamed = matches!(cause, Cause::Refused(ShowError::Unnamed { .. }));
            match is_unnamed.then(|| self.certain_card(mv, &named)).flatten() {
                Some(card) => named.push(card),
                None => return Err(self.refusal(cause).after_naming(named)),
            }
        }
    }

    /// The next card that a move shows, if all that can be there are drawn alike.
    fn certain_card(&self, mv: Move, named: &[Card]) -> Option<Card> {
        let mut possible = self.view().hidden_cards().iter().filter(|&card| {
            let played = self.knowledge().play(mv, &[named, &[card]].concat());
            matches!(played, Ok(_) | Err(ShowError::Unnamed { .. }))
        });
        let first = possible.next()?;
        possible.all(|card| self.drawn(card) == self.drawn(first)).then_some(first)
    }

    /// Plays a move as it is named. A wrong name leaves it as the undone move.
    fn step(&mut self, mv: Move, shown: &[Card]) -> Result<Turn, Cause> {
        let is_forgiving = self.is_forgiving();
        let (events, forgiven) = match &mut self.table {
            Table::Followed(record) => (record.game_mut().play(mv, shown)?, false),
            Table::Own(record) => {
                let game = record.game_mut();
                let played = if is_forgiving {
                    let played = self.search.analyst().play_forgiving(game, mv)?;
                    (played.events, played.forgiven)
                } else {
                    (game.play(mv)?, false)
                };
                if !shown.is_empty() {
                    check_names(game, mv, shown)?;
                }
                played
            }
        };
        self.note_win();
        Ok(Turn { mv, number: self.moves().len(), events, forgiven })
    }

    /// Plays on a copy, and keeps it if all goes well. Otherwise the refusal may tell of the cards
    /// that the copy showed, so they count as seen where they lay.
    ///
    /// # Errors
    ///
    /// That of `play`, which should only play moves.
    pub fn all_or_nothing<T, E>(
        &mut self,
        play: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut tried = self.clone();
        let outcome = play(&mut tried);
        if outcome.is_ok() {
            *self = tried;
        } else {
            tried.go_to(self.moves().len());
            if let Some(tried) = tried.game() {
                self.take_order_of(tried);
                self.reveal(tried.knowledge().known_cards());
            }
        }
        outcome
    }

    /// Takes the hidden cards of a copy of the game that stands at the same move.
    pub(super) fn take_order_of(&mut self, copy: &Game) {
        if let Table::Own(record) = &mut self.table
            && record.game().position() != copy.position()
        {
            let hidden: Vec<_> = copy.position().peek_hidden().collect();
            let taken = record.game_mut().set_hidden_cards(&hidden);
            debug_assert!(taken.is_ok(), "the copy has the same view");
        }
    }
}

/// Checks the names of the move that was just played, since only now is its order settled.
fn check_names(game: &mut Game, mv: Move, shown: &[Card]) -> Result<(), ShowError> {
    game.undo();
    Knowledge::revealing(game.position()).play(mv, shown)?;
    game.redo();
    Ok(())
}
