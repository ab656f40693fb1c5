//! `scorpion show`

use std::io::Write;

use scorpion_core::{DealId, Move, Position, Status, View};
use scorpion_notation::Board;
use serde_json::json;

use crate::args::ShowArgs;
use crate::failure::Failure;
use crate::picture::{Picture, write_list};
use crate::terminal::write_record;

pub fn run(args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let document = args.source.document()?;
    let view = document.view();
    let record = match document.into_record() {
        Ok(record) => record,
        Err(only_a_view) if args.reveal || args.record => return Err(only_a_view.into()),
        Err(_) => return Step::of_view(view).write(args, out),
    };
    if args.record {
        return Ok(write_record(out, &record)?);
    }
    let game = record.game();
    let first = if args.steps { 0 } else { game.moves().len() };
    for (number, position) in
        (first..).map_while(|number| Some((number, game.position_at(number)?)))
    {
        if number > first && !args.json {
            writeln!(out)?;
        }
        let step = Step {
            view: *position.view(),
            revealed: args.reveal.then_some(position),
            deal_id: game.deal_id(),
            moves_played: number,
            last_move: game.moves()[..number].last().copied().filter(|_| args.steps),
        };
        step.write(args, out)?;
    }
    Ok(())
}

/// The game after some of its moves.
struct Step {
    view: View,
    revealed: Option<Position>,
    deal_id: Option<DealId>,
    moves_played: usize,
    last_move: Option<Move>,
}

impl Step {
    fn of_view(view: View) -> Self {
        Self { view, revealed: None, deal_id: None, moves_played: 0, last_move: None }
    }

    fn write(&self, args: &ShowArgs, out: &mut dyn Write) -> Result<(), Failure> {
        let Self { view, revealed, deal_id, moves_played, last_move } = self;
        if args.json {
            return Ok(writeln!(out, "{}", self.to_json())?);
        }
        if let Some(mv) = last_move {
            writeln!(out, "{}{moves_played}. {mv}", if args.board { "# " } else { "" })?;
        }
        if args.board {
            return Ok(write!(out, "{}", revealed.map_or(Board::from(*view), Board::from))?);
        }
        Picture {
            view,
            revealed: revealed.as_ref(),
            deal_id: *deal_id,
            moves_played: *moves_played,
        }
        .draw(out)?;
        let stuck =
            if view.status() == Status::Playing && view.is_stuck() { ", but stuck" } else { "" };
        writeln!(out, "\nStatus: {}{stuck}", view.status())?;
        Ok(write_list(out, "Legal moves:", view.legal_moves())?)
    }

    fn to_json(&self) -> serde_json::Value {
        let mut legal: Vec<_> = self.view.legal_moves().map(|mv| mv.to_string()).collect();
        legal.sort();
        let mut json = json!({
            "rules": self.view.rules().to_string(),
            "view": self.view.to_string(),
            "status": self.view.status().to_string(),
            "score": self.view.score(),
            "legal": legal,
            "stuck": self.view.is_stuck(),
        });
        if let Some(position) = self.revealed {
            json["position"] = position.to_string().into();
        }
        if let Some(mv) = self.last_move {
            json["move"] = mv.to_string().into();
        }
        json
    }
}
