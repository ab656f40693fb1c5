//! An exposed card invites the cards that fit it. Their moves uncover other cards, which invite
//! more, and so on: a *chain*.

use scorpion_core::{Card, CardSet, Rank};

use super::indexed_view::IndexedView;

/// A chain, as far as the face-up cards show it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chain {
    /// The cards that move.
    pub(crate) moved: CardSet,
    /// The cards that are exposed on the way.
    pub(crate) exposed: CardSet,
}

/// What a column ends in, by the fate of the chain that starts there. A reserve card that lands on
/// the column holds up that chain, so this tells how much harm it can do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColumnEnd {
    Empty,
    Ace,
    /// A hidden card fits it, and no face-up one that waits.
    WaitsForHidden,
    LeadsToFaceDown,
    LeadsToEmptyColumn,
    LeadsToHidden,
    LeadsToAce,
}

impl ColumnEnd {
    pub(crate) const fn is_harmless(self) -> bool {
        matches!(self, Self::Ace | Self::LeadsToAce)
    }
}

impl Chain {
    /// The chain of the `waiting` cards that starts when a card is exposed.
    pub(crate) fn from_exposed(index: &IndexedView<'_>, card: Card, waiting: CardSet) -> Self {
        let mut chain = Self { moved: CardSet::EMPTY, exposed: card.into() };
        chain.follow(index, index.build.fitting_on(card.into()) & waiting, waiting);
        chain
    }

    /// The chain that a card sets off by leaving its place. The card counts as moved.
    pub(crate) fn opened_by(index: &IndexedView<'_>, card: Card) -> Self {
        let mut chain = match index.under(card) {
            Some(under) => Self::from_exposed(index, under, index.waiting - card.into()),
            None => Self::default(),
        };
        chain.moved.insert(card);
        chain
    }

    /// Moves some cards, and then each of the `waiting` ones that those moves invite.
    pub(crate) fn follow(&mut self, index: &IndexedView<'_>, mut due: CardSet, waiting: CardSet) {
        while !due.is_empty() {
            let uncovered =
                due.iter().fold(CardSet::EMPTY, |all, card| all | index.uncovered_by(card));
            self.moved |= due;
            self.exposed |= uncovered;
            due = (index.build.fitting_on(uncovered) & waiting) - self.moved;
        }
    }

    /// The hidden cards that it invites.
    pub(crate) fn invited_hidden(self, index: &IndexedView<'_>) -> CardSet {
        index.build.fitting_on(self.exposed) & index.view.hidden_cards()
    }

    /// The end of a column that has cards, given the chain that starts there.
    pub(crate) fn column_end(self, index: &IndexedView<'_>) -> ColumnEnd {
        let stays_put = self.exposed.len() == 1;
        if !(self.moved & index.on_face_down).is_empty() {
            ColumnEnd::LeadsToFaceDown
        } else if !(self.moved & index.heads).is_empty() {
            ColumnEnd::LeadsToEmptyColumn
        } else if (self.exposed - CardSet::of_rank(Rank::Ace)).is_empty() {
            ColumnEnd::Ace
        } else if self.invited_hidden(index).is_empty() {
            ColumnEnd::LeadsToAce
        } else if stays_put {
            ColumnEnd::WaitsForHidden
        } else {
            ColumnEnd::LeadsToHidden
        }
    }
}
