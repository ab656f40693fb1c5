//! `scorpion review`, whose words the prompt shares.

use std::io::{self, Write};

use scorpion_analysis::{FairReview, MarkedMove};
use scorpion_bindings::{PlainReview, ReviewReport, Search};
use scorpion_core::{Game, Status};
use scorpion_solver::{Limits, Review};
use serde_json::json;

use crate::args::ReviewArgs;
use crate::failure::Failure;
use crate::naming::Naming;

pub fn run(args: &ReviewArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (game, naming) = args.search.source.whole_game()?;
    let search = Search::from(Limits::from(args.search.limits));
    let review = search.fair_review(&game);
    let marks = args.marks.then(|| search.marks(&game));
    let marks = marks.transpose().map_err(Failure::new)?;
    if !args.search.json {
        write_marks(out, marks.as_deref().unwrap_or_default(), &game, naming)?;
        return Ok(write_review(out, &review, &game, naming)?);
    }
    Ok(writeln!(out, "{}", json!(ReviewReport::new(&review, marks)))?)
}

pub fn write_review(
    out: &mut dyn Write,
    review: &FairReview,
    game: &Game,
    naming: Naming,
) -> io::Result<()> {
    let won = if game.view().status() == Status::Won { ", and it is won" } else { "" };
    let is_just_lost = matches!(review.outcome, Review::Unknown(_)) && review.lost_by.is_some();
    let heading = if is_just_lost { "lost" } else { PlainReview::from(review.outcome).name() };
    let before_loss = match review.outcome {
        Review::ThrownAway { number, .. } => game.position_at(number - 1),
        _ => None,
    };
    let view = *before_loss.as_ref().unwrap_or(game.position()).view();
    writeln!(out, "{heading}: {}{won}", naming.say(review, &view.into()))
}

fn write_marks(
    out: &mut dyn Write,
    marks: &[MarkedMove],
    game: &Game,
    naming: Naming,
) -> Result<(), Failure> {
    let mut position = *game.start();
    for (number, MarkedMove { mv, mark, better, .. }) in (1..).zip(marks) {
        let table = (*position.view()).into();
        position.play(*mv).map_err(Failure::new)?;
        let mv = naming.say(mv, &table);
        match better.map(|better| naming.say(&better, &table)) {
            Some(better) => writeln!(out, "{number:>3}. {mv:<5}  {mark}; better: {better}")?,
            None => writeln!(out, "{number:>3}. {mv:<5}  {mark}")?,
        }
    }
    Ok(())
}
