//! `scorpion show`

use std::io::Write;

use scorpion_solitaire::notation::Board;
use scorpion_solitaire::{Knowledge, Move, Sentence, Session, Status};
use serde_json::json;

use crate::args::ShowArgs;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::solve::position_of;
use crate::terminal::write_record;
use crate::words::write_legal_moves;

pub fn run(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    if args.record {
        return Ok(write_record(out, &args.source.played()?.session)?);
    }
    let mut session = args.source.session()?;
    let last = session.moves().len();
    let first = if args.steps { 0 } else { last };
    for number in first..=last {
        if number > first && !args.json {
            writeln!(out)?;
        }
        session.go_to(number);
        write_step(out, &session, args)?;
    }
    Ok(())
}

fn write_step(out: &mut dyn Write, session: &Session, args: &ShowArgs) -> Result<(), Failure> {
    let mut picture = Picture::of(session);
    if args.reveal {
        picture.shown = Knowledge::revealing(&position_of(session)?);
    }
    let last_move = session.moves().last().filter(|_| args.steps);
    if args.json {
        return Ok(writeln!(out, "{}", to_json(&picture.shown, last_move, args.reveal))?);
    }
    if let Some(mv) = last_move {
        let (number, comment) = (session.moves().len(), if args.board { "# " } else { "" });
        writeln!(out, "{comment}{number}. {}", session.say_before(number, mv))?;
    }
    if args.board {
        let board = Board::from(picture.shown);
        return Ok(if session.has_faces() {
            write!(out, "{}", board.with_names(|card| session.drawn(card)))
        } else {
            write!(out, "{board}")
        }?);
    }
    picture.draw(out)?;
    let view = session.view();
    let stuck =
        if view.status() == Status::Playing && view.is_stuck() { ", but stuck" } else { "" };
    writeln!(out, "\nStatus: {}{stuck}", view.status())?;
    Ok(write_legal_moves(out, session)?)
}

fn to_json(shown: &Knowledge, last_move: Option<&Move>, reveal: bool) -> serde_json::Value {
    let view = shown.view();
    let mut legal: Vec<_> = view.legal_moves().map(|mv| mv.to_string()).collect();
    legal.sort();
    let mut json = json!({
        "rules": view.rules().to_string(),
        "view": view.to_string(),
        "status": view.status().to_string(),
        "score": view.score(),
        "legal": legal,
        "stuck": view.is_stuck(),
    });
    if let Some(position) = shown.to_position().filter(|_| reveal) {
        json["position"] = position.to_string().into();
    } else if !shown.known_cards().is_empty() {
        json["knowledge"] = shown.to_string().into();
    }
    if let Some(mv) = last_move {
        json["move"] = mv.to_string().into();
    }
    json
}
