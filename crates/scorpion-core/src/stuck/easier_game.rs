//! Proves a view with kept runs stuck, by finding no progress even in an easier game.
//!
//! In that game the built cards can be rearranged at will, wherever an exposed card has let them
//! shift, as long as every card still hangs from the foot of some column. So a position is only the
//! set of unbuilt cards that have moved, where the real game has millions of ways to shift.

use alloc::vec;

use crate::outcome::RUN_BONUS;
use crate::{BuildRule, Card, CardSet, Rank, View};

/// The search gives up beyond this many positions.
const MOST_POSITIONS: usize = 256;

/// Whether even the easier game has no progress. It clears no run, so it is for `+keep-runs` only.
pub(super) fn proves_stuck(view: &View) -> bool {
    let start = Start::new(view);
    let mut positions = vec![CardSet::EMPTY];
    let mut visited = 0;
    while let Some(&moved) = positions.get(visited) {
        visited += 1;
        let position = EasyPosition::new(&start, moved);
        if !position.hangs_together(CardSet::EMPTY) {
            continue;
        }
        if position.may_be_progress() || positions.len() > MOST_POSITIONS {
            return false;
        }
        for card in position.movable_cards() {
            let next = moved | card.into();
            if !positions.contains(&next) {
                positions.push(next);
            }
        }
    }
    true
}

/// The real view, which the easier game starts from.
struct Start<'a> {
    view: &'a View,
    build: BuildRule,
    built: CardSet,
    heads: CardSet,
    /// The first face-up card of each column.
    firsts: CardSet,
    /// The card that lies on each card.
    cover: [Option<Card>; 52],
}

impl<'a> Start<'a> {
    fn new(view: &'a View) -> Self {
        let mut cover = [None; 52];
        for [under, card] in view.pairs() {
            cover[under.index()] = Some(card);
        }
        Self {
            view,
            build: view.rules().build(),
            built: view.built_cards(),
            heads: view.column_heads(),
            firsts: view.columns().filter_map(|column| column.face_up().first().copied()).collect(),
            cover,
        }
    }

    /// The cards that lie on any of these.
    fn covers_of(&self, cards: CardSet) -> CardSet {
        cards.iter().filter_map(|card| self.cover[card.index()]).collect()
    }

    /// The cards that any of these lie on.
    fn covered_by(&self, cards: CardSet) -> CardSet {
        let pairs = self.view.pairs().filter(|&[_, card]| cards.contains(card));
        pairs.map(|[under, _]| under).collect()
    }
}

struct EasyPosition<'a> {
    start: &'a Start<'a>,
    /// The cards that were unbuilt and have moved: a King to an empty column, any other onto a card.
    moved: CardSet,
    /// The cards that are exposed, or have been.
    uncovered: CardSet,
    /// The built cards that fit an uncovered card, and so may lie on any open card that they fit.
    loose: CardSet,
    /// The cards that have nothing on them but a loose card.
    open: CardSet,
}

impl<'a> EasyPosition<'a> {
    fn new(start: &'a Start<'a>, moved: CardSet) -> Self {
        let uncovered = start.view.tableau.exposed() | start.covered_by(moved);
        let loose = start.build.fitting_on(uncovered) & (start.built | moved);
        Self { start, moved, uncovered, loose, open: uncovered | start.covered_by(loose) }
    }

    fn empty_columns(&self) -> usize {
        let at_start = self.start.view.tableau.empty_columns().len();
        at_start + (self.moved & self.start.heads).len() - self.moved_kings().len()
    }

    fn moved_kings(&self) -> CardSet {
        self.moved & CardSet::of_rank(Rank::King)
    }

    fn head_kings(&self) -> CardSet {
        (self.start.heads | self.moved) & CardSet::of_rank(Rank::King)
    }

    /// The unbuilt cards for which a target or an empty column is left.
    fn movable_cards(&self) -> impl Iterator<Item = Card> {
        let build = self.start.build;
        let unbuilt = self.start.view.face_up_cards() - self.start.built;
        (unbuilt - self.moved - self.head_kings()).iter().filter(move |&card| {
            let targets = build.targets(card);
            if targets.is_empty() {
                self.empty_columns() > 0
            } else {
                (targets & self.uncovered).len() > (build.fitting_on(targets) & self.moved).len()
            }
        })
    }

    fn may_be_progress(&self) -> bool {
        let Start { view, firsts, heads, .. } = *self.start;
        let turns_up = !(self.moved & (firsts - heads)).is_empty();
        // The easier game has no moves that take a card off its run.
        let can_break_runs = view.rules().empty_takes_any() && self.empty_columns() > 0;
        let newly_built = (self.moved - self.moved_kings()).len();
        let runs_to_beat = (RUN_BONUS * view.kept_runs().count()).checked_sub(newly_built);
        turns_up
            || can_break_runs
            || runs_to_beat.is_none_or(|points| {
                self.can_keep_runs(points / RUN_BONUS + 1, self.head_kings(), CardSet::EMPTY)
            })
    }

    /// Whether so many more of the Kings can each head a finished run, beside those in `in_runs`.
    fn can_keep_runs(&self, count: usize, mut kings: CardSet, in_runs: CardSet) -> bool {
        if count == 0 {
            return self.hangs_together(in_runs);
        }
        kings.iter().any(|king| {
            kings.remove(king);
            let run = self.run_from(king, in_runs);
            run.is_some_and(|run| self.can_keep_runs(count - 1, kings, in_runs | run))
        })
    }

    /// Cards that lead from this one down to an open Ace. Any such cards leave the same rest.
    fn run_from(&self, first: Card, taken: CardSet) -> Option<CardSet> {
        let (mut run, mut last) = (CardSet::from(first), first);
        while !self.open.contains(last) {
            last =
                self.start.cover[last.index()].filter(|&card| self.start.built.contains(card))?;
            run.insert(last);
        }
        if last.rank() == Rank::Ace {
            return Some(run);
        }
        let next_cards = self.start.build.fitting_on(last.into()) & (self.loose - taken);
        next_cards.iter().find_map(|next| self.run_from(next, taken)).map(|rest| run | rest)
    }

    /// Whether every card that is not set aside can be reached from the foot of a column.
    fn hangs_together(&self, set_aside: CardSet) -> bool {
        let mut reached = CardSet::EMPTY;
        let mut new = ((self.start.firsts - self.moved) | self.moved_kings()) - set_aside;
        while !new.is_empty() {
            reached |= new;
            let loose = self.start.build.fitting_on(new & self.open) & self.loose;
            new = (self.start.covers_of(new - self.open) | loose) - reached - set_aside;
        }
        reached | set_aside == self.start.view.face_up_cards()
    }
}
