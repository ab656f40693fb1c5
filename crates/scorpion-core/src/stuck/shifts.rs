//! What can be reached by shifts alone, found without trying them: there can be millions of ways.
//!
//! A shift moves a built card from one card that it fits to another.

use crate::{CardSet, Column, RUN, Rank, View};

/// A view, with the sets of cards that no shift changes.
pub(super) struct Shifts<'a> {
    view: &'a View,
    built: CardSet,
    /// The built cards that fit an exposed card.
    shiftable: CardSet,
    /// The cards that are exposed, or have a built card on them.
    open: CardSet,
}

impl<'a> Shifts<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        let built = view.built_cards();
        let exposed: CardSet = view.columns().filter_map(Column::exposed).collect();
        let under_built = view.pairs().filter(|&[_, card]| built.contains(card));
        Self {
            view,
            built,
            shiftable: view.rules().build().fitting_on(exposed) & built,
            open: exposed | under_built.map(|[under, _]| under).collect(),
        }
    }

    /// Whether a card that is not built can go onto a card, now or after some shifts.
    pub(super) fn can_build_a_card(&self) -> bool {
        let movable = self.view.movable_cards();
        self.view.columns().any(|column| {
            let Some(exposed) = column.exposed() else { return false };
            let fitting = self.fitting_on(exposed.into()) & self.view.face_up_cards();
            let cards = column.face_up().iter().copied();
            let between: CardSet = cards.skip_while(|&card| !fitting.contains(card)).collect();
            let can_be_parted = !((fitting | between) & movable).is_empty();
            can_be_parted && !(fitting - self.built).is_empty()
        })
    }

    /// How many runs can be finished at once so that they score, the kept ones included.
    pub(super) fn most_runs(&self) -> usize {
        let mut kings = CardSet::of_rank(Rank::King) & self.view.face_up_cards();
        if self.view.rules().keep_runs() {
            kings &= self.view.column_heads();
        }
        let mut runs = 0;
        while let Some(king) = kings.iter().next() {
            let queens = self.fitting_on(king.into());
            let rivals = kings.iter().filter(|&other| self.fitting_on(other.into()) == queens);
            let rivals: CardSet = rivals.collect();
            runs += self.most_runs_from(rivals);
            kings -= rivals;
        }
        runs
    }

    /// Goes down the ranks with the cards that a run could pass through. The fewest are the limit.
    fn most_runs_from(&self, kings: CardSet) -> usize {
        let mut reached = kings & self.open;
        let mut runs = reached.len();
        for _ in 1..RUN {
            if runs == 0 {
                break;
            }
            let on_reached = self.view.pairs().filter(|&[under, _]| reached.contains(under));
            let followers = self.shiftable | on_reached.map(|[_, card]| card).collect();
            reached = self.fitting_on(reached) & followers & self.open;
            runs = runs.min(reached.len());
        }
        runs
    }

    fn fitting_on(&self, targets: CardSet) -> CardSet {
        self.view.rules().build().fitting_on(targets)
    }
}
