//! `scorpion review`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_analysis::{FairReview, MarkedMove};
use scorpion_bindings::{PlainReview, ReviewReport, Search};
use scorpion_core::{Game, Status};
use scorpion_solver::{Limits, Review};
use serde_json::json;

use crate::args::ReviewArgs;
use crate::failure::Failure;

pub fn run(args: &ReviewArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let game = args.search.source.whole_game()?;
    let search = Search::from(Limits::from(args.search.limits));
    let review = search.fair_review(&game);
    let marks = args.marks.then(|| search.marks(&game));
    let marks = marks.transpose().map_err(Failure::new)?;
    if !args.search.json {
        write_marks(out, marks.as_deref().unwrap_or_default())?;
        return Ok(write_review(out, &review, &game)?);
    }
    Ok(writeln!(out, "{}", json!(ReviewReport::new(&review, marks)))?)
}

pub fn write_review(out: &mut dyn Write, review: &FairReview, game: &Game) -> io::Result<()> {
    let won = if game.view().status() == Status::Won { ", and it is won" } else { "" };
    let is_just_lost = matches!(review.outcome, Review::Unknown(_)) && review.lost_by.is_some();
    let heading = if is_just_lost { "lost" } else { PlainReview::from(review.outcome).name() };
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
