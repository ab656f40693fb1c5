mod several_targets;

use core::iter::FusedIterator;
use core::{fmt, mem};

pub(crate) use several_targets::ByTargetSuit;

use crate::tableau::EmptyColumns;
use crate::{CardSet, ColumnId, Move};

const BRANCHLESS_STEPS: usize = 3;

/// The legal moves of a [`View`](crate::View), as an iterator that neither allocates nor borrows.
///
/// Moves onto cards come first, in the order of the cards and then of their targets; then the
/// moves to each empty column from the left; then the deal.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct LegalMoves {
    /// The cards that can go onto a card.
    pub(crate) onto_card: CardSet,
    /// Their targets, unless each has only the next higher card of its suit.
    targets: Option<ByTargetSuit>,
    /// How many moves onto cards are left to list.
    onto_card_count: usize,
    /// The cards that can go to any empty column.
    pub(crate) to_empty: CardSet,
    /// Those of `to_empty` not yet listed for the first of `empty_columns`.
    to_first_empty: CardSet,
    empty_columns: EmptyColumns,
    pub(crate) deal: bool,
}

impl LegalMoves {
    /// The moves to empty columns alone.
    #[inline]
    pub(crate) fn new(starters: CardSet, empty_columns: EmptyColumns) -> Self {
        let to_empty = if empty_columns.is_empty() { CardSet::EMPTY } else { starters };
        Self {
            onto_card: CardSet::EMPTY,
            targets: None,
            onto_card_count: 0,
            to_empty,
            to_first_empty: to_empty,
            empty_columns,
            deal: false,
        }
    }

    /// Adds the move of each card onto the next higher card of its suit.
    #[inline]
    pub(crate) fn with_one_target(self, cards: CardSet) -> Self {
        Self { onto_card: cards, onto_card_count: cards.len(), ..self }
    }

    /// Adds the moves onto cards, under rules that give a card several targets.
    #[inline]
    pub(crate) fn with_targets(self, targets: ByTargetSuit) -> Self {
        let (onto_card, onto_card_count) = (targets.cards(), targets.move_count());
        Self { onto_card, onto_card_count, targets: Some(targets), ..self }
    }

    /// Leaves out the moves to every empty column but this one, as a search does that takes them to
    /// be alike.
    #[inline]
    pub fn only_to(self, column: ColumnId) -> Self {
        let empty_columns = self.empty_columns.only(column);
        let to_first_empty = match empty_columns.first() {
            None => CardSet::EMPTY,
            first if first == self.empty_columns.first() => self.to_first_empty,
            Some(_) => self.to_empty,
        };
        Self { to_first_empty, empty_columns, ..self }
    }

    /// Leaves out the moves of these cards to an empty column.
    #[inline]
    pub(crate) fn without_starters(self, cards: CardSet) -> Self {
        let to_empty = self.to_empty - cards;
        Self { to_empty, to_first_empty: to_empty, ..self }
    }

    /// Whether no move is left to list.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.onto_card_count == 0 && self.to_first_empty.is_empty() && !self.deal
    }

    /// `skipped` is below `onto_card_count`.
    #[inline]
    fn nth_onto_card(&mut self, skipped: usize) -> Option<Move> {
        self.onto_card_count -= skipped + 1;
        if let Some(targets) = self.targets {
            let (mv, rest) = targets.split_at_move(skipped)?;
            self.targets = Some(rest);
            return Some(mv);
        }
        // There are seven at most, and seldom more than three: those steps take no branch.
        let mut cards = self.onto_card.to_bits();
        for step in 0..BRANCHLESS_STEPS {
            cards &= cards - u64::from(step < skipped);
        }
        for _ in BRANCHLESS_STEPS..skipped {
            cards &= cards - 1;
        }
        let card = CardSet::from_bits_truncate(cards).iter().next()?;
        self.onto_card = CardSet::from_bits_truncate(cards & (cards - 1));
        Some(Move::OntoCard { card, target: card.higher()? })
    }

    #[inline]
    fn nth_to_first_empty(&mut self, skipped: usize) -> Option<Move> {
        let card = self.to_first_empty.iter().nth(skipped)?;
        self.to_first_empty &= CardSet::from_bits_truncate(u64::MAX << 1 << card.index());
        let column = self.empty_columns.first()?;
        if self.to_first_empty.is_empty() {
            self.finish_first_empty();
        }
        Some(Move::ToEmpty { card, column })
    }

    #[inline]
    fn finish_first_empty(&mut self) {
        self.empty_columns.remove_first();
        self.to_first_empty =
            if self.empty_columns.is_empty() { CardSet::EMPTY } else { self.to_empty };
    }
}

impl Iterator for LegalMoves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.onto_card_count > 0 {
            self.nth_onto_card(0)
        } else if !self.to_first_empty.is_empty() {
            self.nth_to_first_empty(0)
        } else {
            mem::take(&mut self.deal).then_some(Move::Deal)
        }
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Move> {
        if skipped < self.onto_card_count {
            return self.nth_onto_card(skipped);
        }
        skipped -= mem::take(&mut self.onto_card_count);
        while !self.to_first_empty.is_empty() {
            if skipped < self.to_first_empty.len() {
                return self.nth_to_first_empty(skipped);
            }
            skipped -= self.to_first_empty.len();
            self.finish_first_empty();
        }
        (mem::take(&mut self.deal) && skipped == 0).then_some(Move::Deal)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let mut len = self.onto_card_count + usize::from(self.deal);
        if !self.to_first_empty.is_empty() {
            let later_columns = self.empty_columns.len() - 1;
            len += self.to_first_empty.len() + later_columns * self.to_empty.len();
        }
        (len, Some(len))
    }
}

impl ExactSizeIterator for LegalMoves {}
impl FusedIterator for LegalMoves {}

impl fmt::Debug for LegalMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
