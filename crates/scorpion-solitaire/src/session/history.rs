//! Going back and forth in a game, and what the player keeps of it.

use alloc::vec::Vec;

use scorpion_core::{Card, CardSet, Events, Knowledge};

use super::Session;
use crate::table::{Table, either};

/// # Undo and redo
///
/// The player still knows every card that they have seen.
impl Session {
    /// Takes the last move back, if there is one, and returns the events that reverse it.
    pub fn undo(&mut self) -> Option<Events> {
        either!(&mut self.table, record => record.game_mut().undo())
    }

    /// Plays the last undone move again, if there is one, and returns its events.
    pub fn redo(&mut self) -> Option<Events> {
        let events = either!(&mut self.table, record => record.game_mut().redo());
        self.note_win();
        events
    }

    /// Undoes or redoes moves until so many are played. It does nothing and returns `false` if the
    /// game has fewer, counting the undone ones.
    pub fn go_to(&mut self, moves: usize) -> bool {
        let has_move = either!(&mut self.table, record => record.game_mut().go_to(moves));
        self.note_win();
        has_move
    }

    /// Undoes every move. They can be redone until another is played.
    pub fn restart(&mut self) {
        self.go_to(0);
    }

    /// What the player knew when they chose a move, if it is played. Moves are numbered from 1.
    pub fn knowledge_before(&self, number: usize) -> Option<Knowledge> {
        either!(&self.table, record => record.game().knowledge_before(number))
    }

    /// Counts cards as seen, because the frontend has shown where they are. Hints then use them, and
    /// forgiving leaves them in place. A game on another table has no card to give away.
    pub fn reveal(&mut self, cards: CardSet) {
        if let Table::Own(record) = &mut self.table {
            record.game_mut().reveal(cards);
        }
    }

    /// Counts as seen what a copy has shown, after [`solve`](Session::solve) or
    /// [`why_lost`](Session::why_lost) ran on it. A forgiving game takes the copy's order too.
    ///
    /// The session may have been played on since. It learns nothing from another game, or from a
    /// copy in which a card that the player has seen lies elsewhere.
    pub fn learn_from(&mut self, copy: &Self) {
        let (Some(own), Some(other)) = (self.game(), copy.game()) else { return };
        let movable =
            if self.is_forgiving() { own.knowledge().unknown_cards() } else { CardSet::EMPTY };
        let places = own.start().peek_hidden().zip(other.start().peek_hidden());
        let moved: Vec<_> = places.filter(|(here, there)| here != there).collect();
        if own.start().view() != other.start().view()
            || moved.iter().any(|&(here, _)| !movable.contains(here))
        {
            return;
        }
        let in_copy = |card| moved.iter().find(|pair| pair.0 == card).map_or(card, |pair| pair.1);
        let hidden: Vec<_> = own.position().peek_hidden().map(in_copy).collect();
        if let Table::Own(record) = &mut self.table
            && !moved.is_empty()
        {
            let taken = record.game_mut().set_hidden_cards(&hidden);
            debug_assert!(taken.is_ok(), "only unknown cards change places");
        }
        self.reveal(other.start().view().hidden_cards() - other.knowledge().unknown_cards());
    }

    /// Makes the hidden cards that are drawn like this one unknown again, and tells whether any was
    /// known. It corrects a mistyped card on another table, and does nothing in any other game.
    pub fn forget(&mut self, card: Card) -> bool {
        let twins = if self.has_faces() { self.rules().build().twins(card) } else { card.into() };
        let Table::Followed(record) = &mut self.table else { return false };
        twins.iter().filter(|&twin| record.game_mut().forget(twin)).count() > 0
    }
}
