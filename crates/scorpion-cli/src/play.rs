//! `scorpion play`

mod command;
mod keeper;
mod prompt;
mod save;

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use scorpion_core::{DealId, Event, Game, Rules, Status};
use scorpion_hint::Advisor;
use scorpion_notation::{Document, MoveText, Record, play_moves};
use scorpion_solver::Solver;

use self::command::Command;
use self::keeper::Keeper;
use self::prompt::Prompt;
use crate::advise::{write_hint, write_review, write_solution};
use crate::args::Play;
use crate::failure::Failure;
use crate::input::{self, Input};
use crate::picture::{Picture, write_list};

/// Set by Ctrl-C, which ends a long search and not the game.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(args: &Play, out: &mut dyn Write) -> Result<(), Failure> {
    let mut solver = Solver::new();
    let Input { document, file } = if let Some(game) = &args.game {
        input::load(game, args.rules.given)?
    } else {
        let document =
            Document::Deal { id: random_deal()?, rules: args.rules.given.unwrap_or_default() };
        Input { document, file: None }
    };
    let mut record = match document {
        Document::Deal { id, rules } => {
            deal(id, rules, args.winnable.then_some(&mut solver))?.into()
        }
        _ if args.winnable => {
            return Err(Failure::with_help(
                "`--winnable` picks a deal, and this game is not a deal id",
                "`scorpion solve` tells whether any game can be won",
            ));
        }
        document => document.into_record()?,
    };
    input::play_arguments(record.game_mut(), &args.moves)?;
    let mut keeper = Keeper::start(&record, file, args.save.as_deref(), out)?;
    if !args.moves.is_empty() {
        keeper.update(&record);
    }

    let mut prompt = Prompt::open(args.game.as_ref().is_some_and(|game| game == "-"));
    if matches!(prompt, Prompt::Terminal(_))
        && ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).is_ok()
    {
        solver.cancel_when(|| INTERRUPTED.load(Ordering::Relaxed));
    }
    let advisor = Advisor::new(args.effort.level);
    let mut session = Session { args, record, keeper, solver, advisor, out };
    let ended = session.converse(&mut prompt);
    session.keeper.close(&session.record, session.out)?;
    session.out.flush()?;
    ended
}

/// A number short enough to read out and to type.
fn random_deal() -> Result<DealId, Failure> {
    let number = getrandom::u32().map_err(|error| {
        Failure::with_help(format!("cannot pick a random deal: {error}"), "name one, such as `3`")
    })?;
    Ok(DealId::new(number.into()))
}

/// Deals `id` or, given a solver, the first winnable deal from there on.
fn deal(id: DealId, rules: Rules, solver: Option<&mut Solver>) -> Result<Game, Failure> {
    let id =
        solver.map_or(Ok(id), |solver| solver.next_winnable(id, rules)).map_err(Failure::new)?;
    Ok(Game::deal(id, rules))
}

struct Session<'a> {
    args: &'a Play,
    record: Record,
    keeper: Keeper,
    solver: Solver,
    advisor: Advisor,
    out: &'a mut dyn Write,
}

impl Session<'_> {
    fn converse(&mut self, prompt: &mut Prompt) -> Result<(), Failure> {
        self.draw()?;
        if self.args.game.is_none() && !self.args.winnable {
            writeln!(
                self.out,
                "Not every deal can be won; `scorpion play --winnable` picks one that can."
            )?;
        }
        writeln!(
            self.out,
            "Type a move such as `6h 7h`, or `deal`, `hint`, `undo`, `help`, `quit`."
        )?;
        while let Some(line) = prompt.read(self.out)? {
            INTERRUPTED.store(false, Ordering::Relaxed);
            let obeyed = match Command::parse(&line) {
                Ok(Command::Quit) => break,
                command => command.and_then(|command| self.obey(&command)),
            };
            match obeyed {
                Ok(()) => {}
                Err(closed @ Failure::Output(_)) => return Err(closed),
                Err(failure) => failure.report(),
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: &Command<'_>) -> Result<(), Failure> {
        let (game, out) = (self.record.game_mut(), &mut *self.out);
        match *command {
            Command::Nothing | Command::Quit => {}
            Command::Move(text) => self.play(text)?,
            Command::List(text) => {
                play_moves(game, text).map_err(|error| Failure::parse(error, "<input>", text))?;
                self.save_and_draw()?;
            }
            Command::Undo => {
                game.undo().ok_or_else(|| Failure::new("there is no move to undo"))?;
                self.save_and_draw()?;
            }
            Command::Redo => {
                game.redo().ok_or_else(|| Failure::new("there is no move to redo"))?;
                self.save_and_draw()?;
            }
            Command::Restart => {
                game.restart();
                self.save_and_draw()?;
            }
            Command::New(id) => self.start_another(id)?,
            Command::Save { file, replace } => {
                self.keeper.save(&self.record, file.map(Path::new), replace, out)?;
            }
            Command::Moves => write_list(out, "Legal moves:", game.view().legal_moves())?,
            Command::Hint => write_hint(out, self.advisor.hint(game.view()), game.view())?,
            Command::Solve => write_solution(out, &self.solver.solve(game.position()))?,
            Command::Review => write_review(out, self.solver.review(game), game)?,
            Command::Board => self.draw()?,
            Command::Help => write!(out, "{}", include_str!("play/help.txt"))?,
        }
        Ok(())
    }

    fn play(&mut self, text: MoveText) -> Result<(), Failure> {
        let game = self.record.game_mut();
        let before = *game.view();
        let mv = text.resolve(&before).map_err(Failure::new)?;
        let events = game.play(mv).map_err(Failure::new)?;
        self.save_and_draw()?;
        for event in events.iter().filter(|event| matches!(event, Event::Cleared { .. })) {
            writeln!(self.out, "A run is finished: {event}.")?;
        }
        if !self.args.no_cautions
            && let Some(caution) = self.advisor.caution(&before, mv)
        {
            writeln!(self.out, "Caution: {mv} {caution}.")?;
        }
        Ok(())
    }

    fn start_another(&mut self, id: Option<&str>) -> Result<(), Failure> {
        let rules = self.record.game().rules();
        let game = match id {
            None => deal(random_deal()?, rules, self.args.winnable.then_some(&mut self.solver))?,
            Some(text) => {
                let id = text.parse::<DealId>();
                let id = id.map_err(|error| {
                    Failure::with_help(format!("`{text}` is not a deal id"), error)
                })?;
                Game::deal(id, rules)
            }
        };
        let was_saving = self.keeper.has_file();
        self.keeper.close(&self.record, self.out)?;
        self.record = game.into();
        if was_saving {
            writeln!(self.out, "The new game is not being saved; `save FILE` gives it a file.")?;
        }
        self.draw()
    }

    fn save_and_draw(&mut self) -> Result<(), Failure> {
        self.keeper.update(&self.record);
        self.draw()
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let game = self.record.game();
        let moves_played = game.moves().len();
        writeln!(self.out)?;
        Picture { view: game.view(), revealed: None, deal_id: game.deal_id(), moves_played }
            .draw(self.out)?;
        writeln!(self.out)?;
        match game.view().status() {
            Status::Playing => {}
            Status::Won => writeln!(self.out, "You won! Type `new` for another game, or `quit`.")?,
            Status::Lost => {
                writeln!(
                    self.out,
                    "The game is lost: no useful move is left. Try `review`, `undo`, `restart` or `new`."
                )?;
            }
        }
        Ok(())
    }
}
