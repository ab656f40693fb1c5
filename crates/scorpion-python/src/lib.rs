//! The compiled part of the Python package `scorpion_solitaire`.
//!
//! The classes that act, and the searches, are here. The values that only carry data, the enums and
//! the exceptions are Python's, in `python/`. The comment on a class, method or function is its
//! docstring.
#![cfg(feature = "python")]
#![expect(clippy::needless_pass_by_value, reason = "PyO3 passes arguments by value")]

mod answers;
mod argument;
mod card;
mod deal_id;
mod error;
mod event;
mod fault;
mod followed;
mod game;
mod knowledge;
mod moves;
mod notebook;
mod position;
mod reply;
mod rules;
mod search;
mod survey;
mod text;
mod view;
mod watch;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        card::PyCard,
        deal_id::PyDealId,
        event::{describe_event, event_parts, read_event},
        followed::PyFollowedGame,
        game::PyGame,
        knowledge::PyKnowledge,
        moves::PyMove,
        position::PyPosition,
        rules::PyRules,
        search::{
            caution, cautions, daily, fair_review, finish, grade, hint, is_rare, knot, mark_move,
            marks, next_winnable, pick, rank_moves, review, shortest, solve,
        },
        survey::{PyTally, survey, survey_each},
        view::PyView,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
