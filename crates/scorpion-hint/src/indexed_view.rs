//! A view with an index by card, for the questions that advice asks of it.

use scorpion_core::{BuildRule, Card, CardSet, ColumnId, Event, Events, Move, Rank, View};

/// Where a face-up card lies.
#[derive(Clone, Copy, Default)]
struct Place {
    column: Option<ColumnId>,
    under: Option<Card>,
}

pub(crate) struct IndexedView<'a> {
    pub(crate) view: &'a View,
    pub(crate) build: BuildRule,
    places: [Place; 52],
    carried: [CardSet; 52],
    /// The cards that lie on a face-up card that they fit.
    pub(crate) built: CardSet,
    /// The face-up cards that have no card under them.
    pub(crate) heads: CardSet,
    /// The face-up cards that lie directly on a face-down one.
    pub(crate) on_face_down: CardSet,
    /// The last card of each column.
    pub(crate) exposed: CardSet,
    /// The face-up cards that are not yet where a finished run would have them.
    pub(crate) waiting: CardSet,
    /// The waiting cards that have one of their own targets lying somewhere on them.
    pub(crate) blocked: CardSet,
}

impl<'a> IndexedView<'a> {
    pub(crate) fn new(view: &'a View) -> Self {
        let mut index = Self {
            view,
            build: view.rules().build(),
            places: [Place::default(); 52],
            carried: [CardSet::EMPTY; 52],
            built: view.built_cards(),
            heads: CardSet::EMPTY,
            on_face_down: CardSet::EMPTY,
            exposed: CardSet::EMPTY,
            waiting: CardSet::EMPTY,
            blocked: CardSet::EMPTY,
        };
        for column in view.columns() {
            index.add_column(column.id(), column.face_up());
            index.exposed.extend(column.exposed());
            let first = column.face_up().first().copied();
            if column.face_down() == 0 {
                index.heads.extend(first);
            } else {
                index.on_face_down.extend(first);
            }
        }
        let placed_kings = index.heads & CardSet::of_rank(Rank::King);
        index.waiting = view.face_up_cards() - index.built - placed_kings;
        index.blocked &= index.waiting;
        index
    }

    fn add_column(&mut self, column: ColumnId, mut cards: &[Card]) {
        let mut carried = CardSet::EMPTY;
        while let [rest @ .., card] = cards {
            self.blocked |= self.build.fitting_on(carried) & CardSet::from(*card);
            carried.insert(*card);
            self.carried[card.index()] = carried;
            self.places[card.index()] = Place { column: Some(column), under: rest.last().copied() };
            cards = rest;
        }
    }

    /// The column of a face-up card.
    pub(crate) const fn column_of(&self, card: Card) -> Option<ColumnId> {
        self.places[card.index()].column
    }

    /// The face-up card that a card lies on.
    pub(crate) const fn under(&self, card: Card) -> Option<Card> {
        self.places[card.index()].under
    }

    /// A face-up card and all that moves with it.
    pub(crate) const fn carried(&self, card: Card) -> CardSet {
        self.carried[card.index()]
    }

    /// The face-up cards of the column that a card is in.
    pub(crate) fn pile_of(&self, card: Card) -> CardSet {
        let cards = self.column_of(card).map_or(&[][..], |id| self.view.column(id).face_up());
        cards.first().map_or(CardSet::EMPTY, |&first| self.carried(first))
    }

    /// The last card of the column that a card is in.
    pub(crate) fn exposed_over(&self, card: Card) -> Option<Card> {
        (self.carried(card) & self.exposed).iter().next()
    }

    /// How many cards of one run lead down to this card, itself included.
    pub(crate) fn run_down_to(&self, card: Card) -> usize {
        let up_the_run = |&card: &Card| self.under(card).filter(|_| self.built.contains(card));
        core::iter::successors(Some(card), up_the_run).count()
    }

    /// How many cards of one run start with this card, itself included.
    pub(crate) fn run_from(&self, card: Card) -> usize {
        let down_the_run = |&card: &Card| {
            let fitting = self.build.fitting_on(card.into());
            fitting.iter().find(|&lower| self.under(lower) == Some(card))
        };
        core::iter::successors(Some(card), down_the_run).count()
    }

    /// Whether a legal move onto a card clears a run before it turns up any card.
    pub(crate) fn clears_run(&self, card: Card, target: Card) -> bool {
        // Asking the core takes time, and only a run down to an Ace can finish another.
        let carried = self.carried(card);
        let ends_in_ace = !(carried & self.exposed & CardSet::of_rank(Rank::Ace)).is_empty();
        let clears = |events: Events| events.iter().any(|it| matches!(it, Event::Cleared { .. }));
        ends_in_ace
            && (carried - self.built - card.into()).is_empty()
            && self.view.preview(Move::OntoCard { card, target }).is_ok_and(clears)
    }
}
