//! A view, indexed for the questions that advice asks of it.

use scorpion_core::{Card, CardSet, Column, ColumnId, Event, Events, Move, Position, View};

#[derive(Clone, Copy, Default)]
struct Place {
    column: Option<ColumnId>,
    /// The face-up card that it lies on.
    under: Option<Card>,
    /// Itself and the cards that lie on it.
    carried: CardSet,
}

pub(crate) struct Chart<'a> {
    pub(crate) view: &'a View,
    places: [Place; 52],
    /// The cards that lie on their face-up next higher card.
    pub(crate) in_runs: CardSet,
}

impl<'a> Chart<'a> {
    pub(crate) fn new(view: &'a View) -> Self {
        let mut chart = Self { view, places: [Place::default(); 52], in_runs: CardSet::EMPTY };
        for column in view.columns() {
            let mut carried = CardSet::EMPTY;
            let mut cards = column.face_up();
            while let [rest @ .., card] = cards {
                let under = rest.last().copied();
                carried.insert(*card);
                chart.places[card.index()] = Place { column: Some(column.id()), under, carried };
                if under.is_some_and(|under| under.lower() == Some(*card)) {
                    chart.in_runs.insert(*card);
                }
                cards = rest;
            }
        }
        chart
    }

    /// The column of a face-up card.
    pub(crate) fn column(&self, card: Card) -> Option<Column<'a>> {
        self.places[card.index()].column.map(|id| self.view.column(id))
    }

    pub(crate) const fn under(&self, card: Card) -> Option<Card> {
        self.places[card.index()].under
    }

    /// A face-up card and all that moves with it.
    pub(crate) const fn carried(&self, card: Card) -> CardSet {
        self.places[card.index()].carried
    }

    /// The face-up cards of the column that a card is in.
    pub(crate) fn pile(&self, card: Card) -> CardSet {
        let first = self.column(card).and_then(|column| column.face_up().first());
        first.map_or(CardSet::EMPTY, |&first| self.carried(first))
    }

    /// How many cards of one run lead down to this card, itself included.
    pub(crate) fn run_down_to(&self, card: Card) -> usize {
        let up_the_run = |&card: &Card| card.higher().filter(|_| self.in_runs.contains(card));
        core::iter::successors(Some(card), up_the_run).count()
    }

    /// How many cards of one run start with this card, itself included.
    pub(crate) fn run_from(&self, card: Card) -> usize {
        let down_the_run = |card: &Card| card.lower().filter(|&lower| self.in_runs.contains(lower));
        core::iter::successors(Some(card), down_the_run).count()
    }

    /// Whether a legal move cannot be taken back: it is not idle, and takes no run apart.
    ///
    /// Such moves bring a card to an empty column at most once and onto its card at most once, so
    /// any sequence of them ends.
    pub(crate) fn is_progress(&self, mv: Move) -> bool {
        match mv {
            Move::ToEmpty { card, .. } => !self.in_runs.contains(card) && !self.view.is_idle(mv),
            _ => true,
        }
    }
}

/// The events of a legal move of a card, and the view after it. Any card that they show as turned
/// up is a made-up one.
pub(crate) fn preview(view: &View, mv: Move) -> Option<(Events, View)> {
    mv.card()?;
    let made_up: alloc::vec::Vec<_> = view.hidden_cards().iter().collect();
    let mut position = Position::from_view(view, &made_up).ok()?;
    Some((position.play(mv).ok()?, *position.view()))
}

/// The first column in which a card turns up.
pub(crate) fn turned_up(events: &Events) -> Option<ColumnId> {
    events.iter().find_map(|event| match *event {
        Event::TurnedUp { column, .. } => Some(column),
        _ => None,
    })
}
