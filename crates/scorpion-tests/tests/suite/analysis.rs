//! Grades, picks, fair reviews, stuck views, finishes and surveys.

mod finish;
mod forgiving;
mod formality;
mod grades;
mod remembering;
mod review;
mod stuck;
mod survey;

use std::sync::atomic::{AtomicU32, Ordering};

use scorpion_analysis::Analyst;
use scorpion_solver::Limits;

fn analyst_with_nodes(nodes: u64) -> Analyst {
    Analyst::with_limits(Limits::new().with_max_nodes(nodes))
}

/// An analyst that is cancelled from the time that it has asked so often.
fn analyst_cancelled_after(questions: u32) -> Analyst {
    let asked = AtomicU32::new(0);
    let mut analyst = Analyst::new();
    analyst.cancel_when(move || asked.fetch_add(1, Ordering::Relaxed) >= questions);
    analyst
}
