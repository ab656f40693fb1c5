//! The search for rules under which a card has one target: the next higher card of its suit.
//!
//! `docs/glossary.md` defines the terms, and `docs/solver.md` has the argument for each cut.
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

pub(crate) use search::Search;
pub(crate) use shortest::BoundedSearch;
