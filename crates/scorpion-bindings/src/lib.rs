#![doc = include_str!("../README.md")]
#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod advice;
mod code;
mod described;
mod drawn;
mod error;
mod event;
mod face;
mod fault;
mod flat;
mod forgiving;
mod input;
mod knot;
mod knowledge;
mod layout;
mod moves;
mod notice;
mod operations;
mod part;
mod review;
mod rules;
mod safety;
mod solution;
mod survey;
#[cfg(test)]
mod typescript;
mod view;

pub use advice::{Advice, CautionKind, PlainCaution, PlainHint, PlainReason, ReasonKind};
pub use code::ErrorCode;
pub use described::Described;
pub use drawn::Drawn;
pub use error::{Error, Place, optional};
pub use event::{EventKind, PlainEvent, plain_events};
pub use face::PlainFace;
pub use fault::{Choice, Fault};
pub use flat::{OBSERVATION_SIZE, legal_mask, observation};
pub use forgiving::PlainForgivingMove;
pub use input::{column, effort, effort_of, go_to, no_such_move, question, rules_with, search};
pub use knot::{PlainKnot, PlainWait, WaitKind};
pub use knowledge::{PlainKnowledge, knowledge_in};
pub use layout::{PlainColumnLayout, PlainLayout, layout, settle};
pub use moves::{FoundMove, GivenMove, MoveParts, find_moves};
pub use notice::PlainNotice;
pub use operations::*;
pub use part::Part;
pub use review::{PlainFairReview, PlainMarkedMove, PlainReview, ReviewKind};
pub use rules::{ModifierType, PlainModifier, RulesParts};
pub use safety::{PlainRatedHint, PlainSafety};
pub use solution::{PlainAnalysis, PlainShortestLine, PlainSolution, PlainVerdict};
pub use survey::{GradeCounts, PlainShare, PlainTally};
pub use view::{PlainColumn, PlainView};
