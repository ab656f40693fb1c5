#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod analyst;
mod date;
mod finish;
mod forgiving;
mod formality;
mod grade;
mod judgement;
mod marks;
mod model_player;
mod pick;
mod rarity;
mod review;
mod survey;
mod tally;
mod turn;

pub use analyst::Analyst;
pub use date::{Date, DateError};
pub use finish::NoFinish;
pub use forgiving::{ForgivingError, ForgivingMove};
pub use grade::{Grade, NoGrade, ParseGradeError};
pub use marks::{Mark, MarkedMove};
pub use pick::NoDeal;
pub use review::{Blame, FairReview};
pub use scorpion_hint::{Effort, Safety};
pub use scorpion_solver::{Interruption, Limits, Review, Verdict};
pub use survey::{Finding, Question};
pub use tally::{Share, Tally};
