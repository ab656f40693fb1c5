//! A view with an index by card, for the questions that advice asks of it.

use scorpion_core::{BuildRule, Card, CardSet, ColumnId, Event, Events, Move, Rank, View};

pub(crate) struct IndexedView<'a> {
    pub(crate) view: &'a View,
    pub(crate) build: BuildRule,
    columns: [Option<ColumnId>; 52],
    uncovered_by: [CardSet; 52],
    carried: [CardSet; 52],
    piles: [CardSet; 7],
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
            columns: [None; 52],
            uncovered_by: [CardSet::EMPTY; 52],
            carried: [CardSet::EMPTY; 52],
            piles: [CardSet::EMPTY; 7],
            built: CardSet::EMPTY,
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

    fn add_column(&mut self, column: ColumnId, cards: &[Card]) {
        let pile: CardSet = cards.iter().copied().collect();
        let (mut carried, mut under) = (pile, CardSet::EMPTY);
        for &card in cards {
            let this = CardSet::from(card);
            self.columns[card.index()] = Some(column);
            self.carried[card.index()] = carried;
            self.uncovered_by[card.index()] = under;
            self.built |= self.build.fitting_on(under) & this;
            self.blocked |= self.build.fitting_on(carried) & this;
            (carried, under) = (carried - this, this);
        }
        self.piles[column.index()] = pile;
    }

    /// The column of a face-up card.
    pub(crate) const fn column_of(&self, card: Card) -> Option<ColumnId> {
        self.columns[card.index()]
    }

    /// The face-up card that a card lies on.
    pub(crate) fn under(&self, card: Card) -> Option<Card> {
        self.uncovered_by(card).iter().next()
    }

    /// The same as a set, which is empty if there is no such card.
    pub(crate) const fn uncovered_by(&self, card: Card) -> CardSet {
        self.uncovered_by[card.index()]
    }

    /// A face-up card and all that moves with it.
    pub(crate) const fn carried(&self, card: Card) -> CardSet {
        self.carried[card.index()]
    }

    /// The face-up cards of the column that a card is in.
    pub(crate) fn pile_of(&self, card: Card) -> CardSet {
        self.column_of(card).map_or(CardSet::EMPTY, |column| self.piles[column.index()])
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
