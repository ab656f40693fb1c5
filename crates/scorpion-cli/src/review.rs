//! `scorpion review`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_bindings::PlainReview;
use scorpion_solitaire::{FairReview, MarkedMove, Review, Session, Status};
use serde_json::json;

use crate::args::ReviewArgs;
use crate::failure::Failure;

pub fn run(args: &ReviewArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let mut session = args.search.source.session()?;
    session.set_search(args.search.limits.into());
    let review = session.review()?;
    let marks = args.marks.then(|| session.marks()).transpose()?;
    if !args.search.json {
        write_marks(out, marks.as_deref().unwrap_or_default(), &session)?;
        return Ok(write_review(out, &review, &session)?);
    }
    let (losing_move, better) = match review.outcome {
        Review::ThrownAway { number, better, .. } => (Some(number), Some(better)),
        _ => (None, None),
    };
    let mut json = json!({
        "outcome": PlainReview::from(review.outcome).name(),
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

pub fn write_review(out: &mut dyn Write, review: &FairReview, session: &Session) -> io::Result<()> {
    let won = if session.view().status() == Status::Won { ", and it is won" } else { "" };
    let is_just_lost = matches!(review.outcome, Review::Unknown(_)) && review.lost_by.is_some();
    let heading = if is_just_lost { "lost" } else { PlainReview::from(review.outcome).name() };
    writeln!(out, "{heading}: {}{won}", session.say(review))
}

fn write_marks(out: &mut dyn Write, marks: &[MarkedMove], session: &Session) -> io::Result<()> {
    for (number, MarkedMove { mv, mark, better, .. }) in (1..).zip(marks) {
        let mv = session.say_before(number, mv);
        match better.map(|better| session.say_before(number, &better)) {
            Some(better) => writeln!(out, "{number:>3}. {mv:<5}  {mark}; better: {better}")?,
            None => writeln!(out, "{number:>3}. {mv:<5}  {mark}")?,
        }
    }
    Ok(())
}
