//! What a player knows: the view, and the hidden cards that they have seen.

mod show;

pub use show::ShowError;

use crate::hidden::Hidden;
use crate::{Card, CardSet, ColumnId, Event, EventError, Game, Layout, Position, View, replay};

/// A [`View`], together with those of its hidden cards that the player knows, each in its place.
///
/// A player who undoes a move or restarts still knows the cards that they saw. A game keeps
/// its own [knowledge](Game::knowledge), and a client that has only events [applies](Knowledge::apply)
/// them. It has no room for a card that was not seen or named. Its `Display` is the one-line notation,
/// with `XX` for each unknown card.
///
/// ```
/// use scorpion_core::{Game, Move, Rules};
///
/// let mut game = Game::deal(3, Rules::SCORPION);
/// game.play(Move::Deal)?;
/// game.restart();
/// let knowledge = game.knowledge();
/// assert_eq!(knowledge.view(), game.view());
/// assert_eq!((knowledge.known_cards().len(), knowledge.unknown_cards().len()), (3, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Knowledge {
    view: View,
    hidden: Hidden<Option<Card>>,
}

impl Knowledge {
    /// `hidden` has an item for each hidden card, in the order of [`Position::from_view`].
    pub(crate) fn assemble(view: &View, hidden: impl Iterator<Item = Option<Card>>) -> Self {
        Self { view: *view, hidden: Hidden::new(view, hidden, None) }
    }

    /// The same as [`Game::knowledge`].
    pub fn of(game: &Game) -> Self {
        game.knowledge()
    }

    /// Knows every card of a position, as no player does. Advice from it sees the hidden cards.
    pub fn revealing(position: &Position) -> Self {
        Self::of_cards(position, CardSet::ALL)
    }

    /// What the player sees now.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The face-down cards of a column, from the most buried, with `None` for an unknown one.
    pub fn face_down(&self, column: ColumnId) -> &[Option<Card>] {
        self.hidden.face_down(&self.view, column)
    }

    /// The reserve, in the order that it is dealt, with `None` for an unknown card.
    pub fn reserve(&self) -> &[Option<Card>] {
        self.hidden.reserve(&self.view)
    }

    /// The hidden cards whose places are known.
    pub fn known_cards(&self) -> CardSet {
        self.hidden.iter(&self.view).flatten().collect()
    }

    /// The other hidden cards.
    pub fn unknown_cards(&self) -> CardSet {
        self.view.hidden_cards() - self.known_cards()
    }

    /// Whether two empty columns are as good as each other, for all that the player knows: no card
    /// of the reserve lands on either, or an unknown one on each.
    pub fn are_alike(&self, one: ColumnId, other: ColumnId) -> bool {
        let landing_on = |column| {
            let mut landings = self.view.rules().reserve_columns().zip(self.reserve());
            landings.find_map(|(id, &card)| (id == column).then_some(card))
        };
        landing_on(one) == landing_on(other)
    }

    /// The position, if at most one card is unknown: the last must lie in the place that is left.
    pub fn to_position(&self) -> Option<Position> {
        (self.unknown_cards().len() <= 1).then(|| self.any_position())
    }

    /// The position in which these cards lie in the unknown places, taken in the order of
    /// [`Position::from_view`]. `None` unless they are an order of the
    /// [unknown cards](Knowledge::unknown_cards).
    pub fn filled_with(&self, cards: &[Card]) -> Option<Position> {
        let unknown = self.unknown_cards();
        let is_an_order =
            cards.len() == unknown.len() && unknown == cards.iter().copied().collect();
        is_an_order.then(|| self.fill(cards.iter().copied()))
    }

    /// Makes a hidden card unknown, and tells whether it was known.
    pub fn forget(&mut self, card: Card) -> bool {
        let was_known = self.known_cards().contains(card);
        let others = self.hidden.iter(&self.view).map(|other| other.filter(|&other| other != card));
        *self = Self::assemble(&self.view, others);
        was_known
    }

    /// As [`View::apply`], for a client that has only events. It remembers the cards that an undo
    /// hides again. For a restart, send it those of [`Game::undo_all`].
    ///
    /// # Errors
    ///
    /// If the events do not fit the view or the known cards. Nothing then changes.
    pub fn apply(&mut self, events: &[Event]) -> Result<(), EventError> {
        let layout = replay::apply(Layout::from(&*self), &self.view, events)?;
        *self = layout.to_knowledge().map_err(EventError::Unfinished)?;
        Ok(())
    }

    /// Some position that agrees with it. The unknown cards are made up.
    pub(crate) fn any_position(&self) -> Position {
        self.fill(self.unknown_cards().iter())
    }

    fn fill(&self, mut cards: impl Iterator<Item = Card>) -> Position {
        let hidden = self.hidden.iter(&self.view).filter_map(|card| card.or_else(|| cards.next()));
        Position::assemble(&self.view, hidden)
    }

    /// Knows these cards of a position, if they are hidden there, and no others.
    pub(crate) fn of_cards(position: &Position, known: CardSet) -> Self {
        let hidden = position.peek_hidden().map(|card| known.contains(card).then_some(card));
        Self::assemble(position.view(), hidden)
    }
}

/// Knows no hidden card.
impl From<View> for Knowledge {
    fn from(view: View) -> Self {
        Self::assemble(&view, core::iter::empty())
    }
}

/// Knows no hidden card.
impl From<&View> for Knowledge {
    fn from(view: &View) -> Self {
        (*view).into()
    }
}

impl From<&Self> for Knowledge {
    fn from(knowledge: &Self) -> Self {
        *knowledge
    }
}

/// Knows what the player has seen.
impl From<&Game> for Knowledge {
    fn from(game: &Game) -> Self {
        game.knowledge()
    }
}

impl AsRef<View> for Knowledge {
    fn as_ref(&self) -> &View {
        &self.view
    }
}
