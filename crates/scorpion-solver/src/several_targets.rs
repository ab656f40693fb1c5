//! The search for rules under which a card has several targets.
//! `docs/internals/solver-several-targets.md` has the argument for each cut.

mod choices;
mod deadlock;
mod key;
mod kinds;
mod search;

pub(crate) use search::Search;
