//! The compiled part of the Python package `scorpion_solitaire`.
//!
//! The classes that act, and the searches, are here. The values that only carry data, the enums and
//! the exceptions are Python's, in `python/`. The comment on a class, method or function is its
//! docstring.
#![cfg(feature = "python")]
#![expect(clippy::needless_pass_by_value, reason = "PyO3 passes arguments by value")]

mod advice;
mod answers;
mod argument;
mod card;
mod deal_id;
mod error;
mod event;
mod fault;
mod followed;
mod game;
mod held;
mod judge;
mod knowledge;
mod moves;
mod notebook;
mod position;
mod reply;
mod rules;
mod search;
mod stand_ins;
mod survey;
mod text;
mod view;
mod watch;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        advice::{caution, cautions, finish, hint, rank_moves},
        card::PyCard,
        deal_id::PyDealId,
        event::{describe_event, event_parts, read_event},
        game::{PyFollowedGame, PyGame},
        judge::{fair_review, knot, mark_move, marks, review, shortest, solve, verdict, why_lost},
        knowledge::PyKnowledge,
        moves::{PyMove, find_moves},
        position::PyPosition,
        rules::PyRules,
        search::{daily, grade, is_rare, next_winnable, pick},
        survey::{PyTally, survey, survey_each},
        view::PyView,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
