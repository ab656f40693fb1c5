//! `scorpion review`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_analysis::{Analyst, FairReview, MarkedMove};
use scorpion_core::{Game, Status};
use scorpion_solver::Review;
use serde_json::json;

use crate::args::ReviewArgs;
use crate::failure::Failure;

pub fn run(args: &ReviewArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let record = args.search.source.record()?;
    let mut analyst = Analyst::with_limits(args.search.limits.into());
    let review = analyst.review(record.game());
    let marks = args.marks.then(|| analyst.marks(record.game()));
    let marks = marks.transpose().map_err(Failure::new)?;
    if !args.search.json {
        write_marks(out, marks.as_deref().unwrap_or_default())?;
        return Ok(write_review(out, &review, record.game())?);
    }
    let (losing_move, better) = match review.outcome {
        Review::ThrownAway { number, better, .. } => (Some(number), Some(better.to_string())),
        _ => (None, None),
    };
    let mut json = json!({
        "outcome": outcome(review.outcome),
        "losing_move": losing_move,
        "better": better,
        "blame": review.blame,
        "lost_by": review.lost_by,
    });
    if let Some(marks) = marks {
        json["marks"] = json!(marks);
    }
    Ok(writeln!(out, "{json}")?)
}

pub fn write_review(out: &mut dyn Write, review: &FairReview, game: &Game) -> io::Result<()> {
    let won = if game.view().status() == Status::Won { ", and it is won" } else { "" };
    let is_just_lost = matches!(review.outcome, Review::Unknown(_)) && review.lost_by.is_some();
    let heading = if is_just_lost { "lost" } else { outcome(review.outcome) };
    writeln!(out, "{heading}: {review}{won}")
}

fn write_marks(out: &mut dyn Write, marks: &[MarkedMove]) -> io::Result<()> {
    for (number, MarkedMove { mv, mark, better, .. }) in (1..).zip(marks) {
        match better {
            Some(better) => writeln!(out, "{number:>3}. {mv:<5}  {mark}; better: {better}")?,
            None => writeln!(out, "{number:>3}. {mv:<5}  {mark}")?,
        }
    }
    Ok(())
}

fn outcome(review: Review) -> &'static str {
    match review {
        Review::NeverWinnable => "never-winnable",
        Review::StillWinnable => "still-winnable",
        Review::ThrownAway { .. } => "thrown-away",
        Review::Unknown(_) => "unknown",
    }
}
