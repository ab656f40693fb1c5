//! Works out which cards of a layout have left the table.

use super::{Layout, LayoutError};
use crate::{BuildRule, CardSet, RUN, Rank, Suit};

impl Layout {
    /// Says that these cards are cleared, in the terms that the rules need.
    pub(crate) fn state_cleared(&mut self, cards: CardSet) {
        self.cleared = Some(names_of_runs(cards).collect());
        self.cleared_cards = (self.rules.build() != BuildRule::SameSuit).then_some(cards);
    }

    /// The cleared cards, given the cards that the layout names and the number that it does not.
    pub(super) fn find_cleared(
        &self,
        named: CardSet,
        unknown: usize,
    ) -> Result<CardSet, LayoutError> {
        let states_suits = self.cleared.as_ref().is_some_and(|suits| !suits.is_empty());
        let states_cards = self.cleared_cards.is_some_and(|cards| !cards.is_empty());
        if self.rules.keep_runs() && (states_suits || states_cards) {
            return Err(LayoutError::ClearedUnderKeepRuns);
        }
        let runs_gone =
            if self.rules.keep_runs() { 0 } else { (!named).len().saturating_sub(unknown) / RUN };
        match self.cleared_cards {
            Some(cards) => self.check_cleared_cards(cards, named),
            None if self.rules.build() == BuildRule::SameSuit => self.whole_suits(named, runs_gone),
            None if runs_gone == 0 && !states_suits => Ok(CardSet::EMPTY),
            None if unknown > 0 => Err(LayoutError::ClearedCardsUnknown),
            None if self.rules.build().makes_finished_runs(!named) => {
                self.check_cleared_cards(!named, named)
            }
            // No cards make up the runs, so all that are absent are reported as missing.
            None => Ok(CardSet::EMPTY),
        }
    }

    fn check_cleared_cards(&self, cards: CardSet, named: CardSet) -> Result<CardSet, LayoutError> {
        if let Some(card) = (cards & named).iter().next() {
            return Err(LayoutError::ClearedCardOnTable { card });
        }
        let has_these_names = |stated: &[Suit]| {
            names_of_runs(cards).eq(Suit::ALL.into_iter().filter(|suit| stated.contains(suit)))
        };
        if self.rules.build().makes_finished_runs(cards)
            && self.cleared.as_deref().is_none_or(has_these_names)
        {
            Ok(cards)
        } else {
            Err(LayoutError::ClearedCardsNotRuns { cards })
        }
    }

    /// The cleared cards where a run is a whole suit.
    fn whole_suits(&self, named: CardSet, runs_gone: usize) -> Result<CardSet, LayoutError> {
        let is_absent = |suit: &Suit| (named & CardSet::of_suit(*suit)).is_empty();
        if let Some(stated) = &self.cleared {
            return match stated.iter().find(|suit| !is_absent(suit)) {
                Some(&suit) => Err(LayoutError::ClearedSuitOnTable { suit }),
                None => Ok(stated.iter().copied().flat_map(CardSet::of_suit).collect()),
            };
        }
        let absent = Suit::ALL.into_iter().filter(is_absent);
        if runs_gone == 0 {
            Ok(CardSet::EMPTY)
        } else if runs_gone >= absent.clone().count() {
            Ok(absent.flat_map(CardSet::of_suit).collect())
        } else {
            Err(LayoutError::AmbiguousCleared)
        }
    }
}

/// The suits of the Kings among some cleared cards.
pub(crate) fn names_of_runs(cleared: CardSet) -> impl Iterator<Item = Suit> + Clone {
    (cleared & CardSet::of_rank(Rank::King)).iter().map(crate::Card::suit)
}
