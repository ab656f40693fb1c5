//! `scorpion play`

mod command;
mod ctrl_c;
mod dealer;
mod moves;
mod prompt;
mod save;

use std::io::Write;

use scorpion_analysis::Analyst;
use scorpion_bindings::PlainAnalysis;
use scorpion_core::{DealId, Status};
use scorpion_hint::Advisor;
use scorpion_notation::{Document, MoveList};
use scorpion_solver::Solver;

use self::command::PromptCommand;
use self::ctrl_c::CtrlC;
use self::dealer::Dealer;
use self::moves::Question;
use self::prompt::Prompt;
use self::save::{Autosave, SourceFile, file_name};
use crate::args::PlayArgs;
use crate::failure::Failure;
use crate::hint::write_hint;
use crate::input::{self, Input};
use crate::naming::Naming;
use crate::picture::Picture;
use crate::review::write_review;
use crate::rules_help;
use crate::solve::write_analysis;
use crate::table::Table;

pub fn run(args: &PlayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let ctrl_c = CtrlC::default();
    let mut dealer = Dealer::new(args, &ctrl_c);
    let (mut table, file, naming) = first_game(args, &mut dealer, out)?;
    input::play_arguments(&mut table, &args.moves, naming)?;
    let save = args.save.as_deref().map(file_name::expand_home);
    let mut autosave = Autosave::start(&table, file, save.as_deref(), out)?;
    if !args.moves.is_empty() {
        autosave.update(&table);
    }

    let mut prompt = Prompt::open(args.game.as_ref().is_some_and(|game| game == "-"));
    if prompt.is_terminal() {
        // If Ctrl-C cannot be caught, it ends the program as usual.
        let _ = ctrl_c.catch();
    }
    let (mut solver, mut analyst) = (Solver::new(), Analyst::new());
    let mut advisor = Advisor::new(args.effort.level);
    solver.cancel_when(ctrl_c.question());
    analyst.cancel_when(ctrl_c.question());
    advisor.cancel_when(ctrl_c.question());
    let mut session = Session {
        args,
        table,
        naming,
        question: None,
        autosave,
        solver,
        advisor,
        analyst,
        dealer,
        out,
    };
    let ended = session.read_commands(&mut prompt, &ctrl_c);
    session.autosave.close(&session.table, session.out)?;
    session.out.flush()?;
    ended
}

/// The game that the arguments name, the file that it came from, and how to name its cards.
fn first_game(
    args: &PlayArgs,
    dealer: &mut Dealer,
    out: &mut dyn Write,
) -> Result<(Table, Option<SourceFile>, Naming), Failure> {
    let Some(game) = &args.game else {
        let rules = args.rules.given.unwrap_or_default();
        return Ok((dealer.deal_any(rules, out)?.into(), None, Naming::new(args.faces)));
    };
    let Input { document, has_faces, file } = input::load(game, args.rules.given)?;
    let table = match document {
        Document::Deal { id, rules } => dealer.deal(id, rules, out)?.into(),
        _ if args.winnable => {
            return Err(Failure::with_help(
                "`--winnable` picks a deal, and this game is not a deal id",
                "`scorpion solve` tells whether any game can be won",
            ));
        }
        document => document.into(),
    };
    if args.forgiving && matches!(table, Table::Followed(_)) {
        return Err(Failure::with_help(
            "a game on another table cannot be forgiving, since its cards lie where they lie",
            "leave out `--forgiving`, or give a game without `XX`",
        ));
    }
    Ok((table, file, Naming::new(args.faces || has_faces)))
}

fn parse_deal_id(text: &str) -> Result<DealId, Failure> {
    text.parse::<DealId>()
        .map_err(|error| Failure::with_help(format!("`{text}` is not a deal id"), error))
}

struct Session<'a> {
    args: &'a PlayArgs,
    table: Table,
    naming: Naming,
    question: Option<Question>,
    autosave: Autosave,
    solver: Solver,
    advisor: Advisor,
    analyst: Analyst,
    dealer: Dealer,
    out: &'a mut dyn Write,
}

impl Session<'_> {
    fn read_commands(&mut self, prompt: &mut Prompt, ctrl_c: &CtrlC) -> Result<(), Failure> {
        self.draw()?;
        if self.args.game.is_none() && !self.dealer.deals_only_winnable() {
            writeln!(
                self.out,
                "Not every deal can be won; `--grade easy` or `--winnable` picks one that can."
            )?;
        }
        if self.args.forgiving {
            writeln!(
                self.out,
                "This game is forgiving: if a move would lose by luck, unseen cards change places."
            )?;
        }
        if matches!(self.table, Table::Followed(_)) {
            writeln!(
                self.out,
                "This game follows another table, and asks for each card that a move shows."
            )?;
        }
        let deal = if self.table.view().rules().no_reserve() { "" } else { "`deal`, " };
        writeln!(
            self.out,
            "Type a move such as `6h 7h`, or {deal}`hint`, `undo`, `help`, `quit`."
        )?;
        if self.naming == Naming::Faces {
            writeln!(
                self.out,
                "Tell twins apart by their columns, as in `6s (column 2)-7s` or `2-6`."
            )?;
        }
        while let Some(line) = prompt.read(ctrl_c, self.out)? {
            ctrl_c.forget();
            let outcome = match (PromptCommand::parse(&line), self.question.take()) {
                (Ok(PromptCommand::Quit), _) => break,
                (Ok(PromptCommand::Nothing | PromptCommand::Undo), Some(question)) => {
                    self.leave_unplayed(&question)
                }
                (_, Some(question)) => self.answer(question, &line),
                (command, None) => command.and_then(|command| self.run_command(&command)),
            };
            match outcome {
                Ok(()) => {}
                Err(closed @ Failure::Output(_)) => return Err(closed),
                Err(failure) => failure.report(),
            }
            if let Some(Question { column, .. }) = self.question {
                writeln!(self.out, "Which card shows in column {column}?")?;
            }
        }
        Ok(())
    }

    fn run_command(&mut self, command: &PromptCommand<'_>) -> Result<(), Failure> {
        let (table, naming, out) = (&mut self.table, self.naming, &mut *self.out);
        match *command {
            PromptCommand::Nothing | PromptCommand::Quit => {}
            PromptCommand::Move(text) => self.play(text)?,
            PromptCommand::MoveList(text) => self.play_list(text)?,
            PromptCommand::Undo => {
                table
                    .undo()
                    .then_some(())
                    .ok_or_else(|| Failure::new("there is no move to undo"))?;
                self.save_and_draw()?;
            }
            PromptCommand::Redo => {
                table
                    .redo()
                    .then_some(())
                    .ok_or_else(|| Failure::new("there is no move to redo"))?;
                self.save_and_draw()?;
            }
            PromptCommand::Restart => {
                table.restart();
                self.save_and_draw()?;
            }
            PromptCommand::Forget(card) => self.forget(card)?,
            PromptCommand::New(id) => self.start_new_game(id)?,
            PromptCommand::Save { ref file, replace } => {
                self.autosave.save(table, file.as_deref(), replace, out)?;
            }
            PromptCommand::LegalMoves => naming.write_legal_moves(out, table.view())?,
            PromptCommand::Hint => {
                let known = table.knowledge();
                write_hint(out, self.advisor.hint(known), known, naming)?;
            }
            PromptCommand::Solve => {
                let game = table.to_game()?;
                let analysis = PlainAnalysis::find(&mut self.solver, game.position());
                write_analysis(out, &analysis, game.position(), naming)?;
            }
            PromptCommand::Review => {
                let game = table.to_game()?;
                write_review(out, &self.analyst.review(&game), &game, naming)?;
            }
            PromptCommand::Finish => self.finish()?,
            PromptCommand::Board => self.draw()?,
            PromptCommand::Help => {
                write!(out, "{}", include_str!("play/help.txt"))?;
                rules_help::write_changes(out, self.table.view().rules())?;
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Failure> {
        if self.table.view().status() == Status::Won {
            return Err(Failure::new("the game is already won"));
        }
        let moves = self.analyst.finish(self.table.view());
        let moves = moves.map_err(|why| Failure::new(format!("cannot finish the game: {why}")))?;
        let (before, list) = (self.table.all_known(), MoveList::from(&moves[..]).to_string());
        self.table.play_moves(&list).map_err(|error| Failure::new(error.message()))?;
        self.naming.write_line(self.out, "Finishing:", before, &moves)?;
        self.save_and_draw()
    }

    fn start_new_game(&mut self, id: Option<&str>) -> Result<(), Failure> {
        let rules = self.table.view().rules();
        // What is said about the new game comes after the last words on the old one.
        let mut notes = Vec::new();
        let game = match id {
            Some(id) => self.dealer.deal(parse_deal_id(id)?, rules, &mut notes)?,
            None => self.dealer.deal_any(rules, &mut notes)?,
        };
        let was_saving = self.autosave.has_file();
        self.autosave.close(&self.table, self.out)?;
        self.table = game.into();
        if was_saving {
            writeln!(self.out, "The new game is not being saved; `save FILE` gives it a file.")?;
        }
        self.out.write_all(&notes)?;
        self.draw()
    }

    fn save_and_draw(&mut self) -> Result<(), Failure> {
        self.autosave.update(&self.table);
        self.draw()
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let table = &self.table;
        // On another table the player typed the known cards, and may have to correct one.
        let shown = match table {
            Table::Own(_) => (*table.view()).into(),
            Table::Followed(_) => *table.knowledge(),
        };
        writeln!(self.out)?;
        let (deal_id, moves_played) = (table.deal_id(), table.moves().len());
        Picture { shown: &shown, deal_id, moves_played, naming: self.naming }.draw(self.out)?;
        writeln!(self.out)?;
        let ending = match table.view().status() {
            Status::Won => {
                return Ok(writeln!(self.out, "You won! Type `new` for another game, or `quit`.")?);
            }
            Status::Lost => "The game is lost: you are stuck, with no useful move left.",
            Status::Playing if table.view().is_stuck() => {
                "You are stuck: no series of moves turns up a card or raises the score."
            }
            Status::Playing => return Ok(()),
        };
        writeln!(self.out, "{ending}")?;
        writeln!(
            self.out,
            "`review` tells whether it was your fault. Or `undo`, `restart`, `new`."
        )?;
        Ok(())
    }
}
