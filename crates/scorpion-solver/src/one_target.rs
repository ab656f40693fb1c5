//! The search for rules under which a card has one target: the next higher card of its suit.
//!
//! `docs/internals/glossary.md` defines the terms, and `docs/internals/solver.md` has the
//! argument for each cut.
//! Start reading at [`Search::can_win`].

mod cards;
mod columns;
mod conflict;
mod deadlock;
mod deals;
mod frame;
mod line;
mod node;
mod nogoods;
mod relaxed;
mod search;
mod shortest;
mod step;
mod walk;

use scorpion_core::{BuildRule, Rules};

pub(crate) use search::Search;
pub(crate) use shortest::BoundedSearch;

/// Whether these searches can play under the rules. The others play on the core's own positions.
pub(crate) fn applies_to(rules: Rules) -> bool {
    rules.build() == BuildRule::SameSuit
}
