//! `scorpion show`

use std::io::Write;
use std::iter;

use scorpion_core::{DealId, Knowledge, Move, Status, View};
use scorpion_notation::Board;
use serde_json::json;

use crate::args::ShowArgs;
use crate::failure::Failure;
use crate::naming::Naming;
use crate::picture::Picture;
use crate::table::Table;
use crate::terminal::write_record;

pub fn run(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (table, naming) = args.source.table()?;
    if args.record {
        return Ok(write_record(out, &table)?);
    }
    let is_followed = matches!(table, Table::Followed(_));
    let mut known = if args.reveal {
        scorpion_core::Knowledge::revealing(table.to_game()?.start())
    } else {
        table.start()
    };
    let first = if args.steps { 0 } else { table.moves().len() };
    let moves = iter::once(None).chain(table.moves().iter().copied().map(Some));
    for (number, mv) in moves.enumerate() {
        let before = *known.view();
        if let Some(mv) = mv {
            known.play(mv, &[]).map_err(Failure::new)?;
        }
        if number > first && !args.json {
            writeln!(out)?;
        }
        if number >= first {
            let step = Step {
                shown: if args.reveal || is_followed { known } else { (*known.view()).into() },
                deal_id: table.deal_id(),
                moves_played: number,
                last_move: mv.filter(|_| args.steps).map(|mv| (mv, before)),
                naming,
            };
            step.write(args, out)?;
        }
    }
    Ok(())
}

/// The game after some of its moves.
struct Step {
    /// The view, with the hidden cards that were typed or are to be revealed.
    shown: Knowledge,
    deal_id: Option<DealId>,
    moves_played: usize,
    /// The move that led here, with the view that it was played in.
    last_move: Option<(Move, View)>,
    naming: Naming,
}

impl Step {
    fn write(&self, args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
        let Self { shown, deal_id, moves_played, last_move, naming } = self;
        let view = shown.view();
        if args.json {
            return Ok(writeln!(out, "{}", self.to_json(args.reveal))?);
        }
        if let Some((mv, before)) = last_move {
            let mv = naming.say(mv, &(*before).into());
            writeln!(out, "{}{moves_played}. {mv}", if args.board { "# " } else { "" })?;
        }
        if args.board {
            return Ok(write!(out, "{}", naming.say_without_places(&Board::from(*shown), view))?);
        }
        Picture { shown, deal_id: *deal_id, moves_played: *moves_played, naming: *naming }
            .draw(out)?;
        let stuck =
            if view.status() == Status::Playing && view.is_stuck() { ", but stuck" } else { "" };
        writeln!(out, "\nStatus: {}{stuck}", view.status())?;
        Ok(naming.write_legal_moves(out, view)?)
    }

    fn to_json(&self, reveal: bool) -> serde_json::Value {
        let view = self.shown.view();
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
        if reveal {
            json["position"] = self.shown.to_string().into();
        } else if !self.shown.known_cards().is_empty() {
            json["knowledge"] = self.shown.to_string().into();
        }
        if let Some((mv, _)) = self.last_move {
            json["move"] = mv.to_string().into();
        }
        json
    }
}
