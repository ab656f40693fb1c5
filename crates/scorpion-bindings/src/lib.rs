#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod advice;
mod code;
mod described;
mod error;
mod event;
mod input;
mod knot;
mod moves;
mod notice;
mod review;
mod rules;
mod safety;
mod search;
mod solution;
mod survey;
#[cfg(test)]
mod typescript;
mod view;

pub use advice::{CautionKind, PlainCaution, PlainHint, PlainReason, ReasonKind};
pub use code::ErrorCode;
pub use described::Described;
pub use error::{Error, Place};
pub use event::{EventKind, PlainEvent, apply, plain_events};
pub use input::{column, game_at, game_from_secret, read_record, read_view};
pub use knot::{PlainKnot, PlainWait, WaitKind};
pub use moves::{MoveParts, drop_on, play, preview, resolve, tap};
pub use notice::{PlainNotice, notices};
pub use review::{PlainFairReview, PlainMarkedMove, PlainReview, ReviewKind};
pub use rules::RulesParts;
pub use safety::{PlainRatedHint, PlainSafety};
pub use search::{advisor, finish, grade, limits};
pub use solution::{PlainAnalysis, PlainShortestLine, PlainSolution, PlainVerdict};
pub use survey::{GradeCounts, PlainShare, PlainTally, question};
pub use view::{PlainColumn, PlainView};
