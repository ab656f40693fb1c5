//! `scorpion play`

mod command;
mod ctrl_c;
mod moves;
mod prompt;
mod save;
mod start;

use std::io::Write;

use scorpion_solitaire::{Review, Search, Session, Standing, Status, Turn};

use self::command::PromptCommand;
use self::ctrl_c::CtrlC;
use self::moves::Question;
use self::prompt::Prompt;
use self::save::{Autosave, file_name};
use crate::args::PlayArgs;
use crate::failure::Failure;
use crate::hint::write_hint;
use crate::input::{Input, play_arguments};
use crate::picture::Picture;
use crate::review::write_review;
use crate::rules_help;
use crate::solve::{position_of, write_solution};
use crate::words::write_legal_moves;

pub fn run(args: &PlayArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let ctrl_c = CtrlC::default();
    let watched = ctrl_c.clone();
    let search = Search::new().with_effort(args.effort.level);
    let search = search.cancel_when(move || watched.was_pressed());
    let save = args.save.as_deref().map(file_name::expand_home);
    let Input { session: opened, in_faces, file, .. } =
        start::first_game(args, &search, save.as_deref(), out)?;
    let mut session = start::with_flags(opened.clone(), args)?;
    session.set_search(search);

    let known = session.knowledge();
    let by_faces = (args.faces || in_faces) && !args.no_faces;
    let turns = play_arguments(&mut session, &args.moves, by_faces);
    // A refusal may tell of hidden cards, and then the file must remember them.
    if turns.is_err() && session.knowledge() == known {
        return turns.map(drop);
    }
    let mut autosave = Autosave::start(&session, file, save.as_deref(), out)?;
    if session != opened {
        autosave.update(&session);
    }
    let turns = turns?;

    let mut prompt = Prompt::open(args.game.as_ref().is_some_and(|game| game == "-"));
    if prompt.is_terminal() {
        // If Ctrl-C cannot be caught, it ends the program as usual.
        let _ = ctrl_c.catch();
    }
    let mut screen = Screen { args, session, question: None, autosave, out };
    let ended = screen.welcome(&turns).and_then(|()| screen.read_commands(&mut prompt, &ctrl_c));
    screen.autosave.close(&screen.session, screen.out)?;
    screen.out.flush()?;
    ended
}

/// A session at the prompt.
struct Screen<'a> {
    args: &'a PlayArgs,
    session: Session,
    question: Option<Question>,
    autosave: Autosave,
    out: &'a mut dyn Write,
}

impl Screen<'_> {
    fn welcome(&mut self, turns: &[Turn]) -> Result<(), Failure> {
        self.draw_after(turns)?;
        let Self { args, session, out, .. } = self;
        if args.game.is_none() && !args.winnable && !args.forgiving && session.grade().is_none() {
            let advice = "`--grade easy` or `--winnable` picks one that can";
            writeln!(out, "Not every deal can be won; {advice}.")?;
        }
        if session.is_forgiving() {
            let meaning = "if a move would lose by luck, unseen cards change places";
            writeln!(out, "This game is forgiving: {meaning}.")?;
        }
        if session.followed().is_some() {
            let meaning = "asks for each card that a move shows";
            writeln!(out, "This game follows another table, and {meaning}.")?;
        }
        let deal = if session.rules().no_reserve() { "" } else { "`deal`, " };
        writeln!(out, "Type a move such as `6h 7h`, or {deal}`hint`, `undo`, `help`, `quit`.")?;
        if session.has_faces() {
            writeln!(out, "Tell twins apart by their columns, as in `6s (column 2)-7s` or `2-6`.")?;
        }
        Ok(())
    }

    fn read_commands(&mut self, prompt: &mut Prompt, ctrl_c: &CtrlC) -> Result<(), Failure> {
        while let Some(line) = prompt.read(ctrl_c, self.out)? {
            ctrl_c.forget();
            let before = self.session.clone();
            let outcome = match (PromptCommand::parse(&line), self.question.take()) {
                (Ok(PromptCommand::Quit), _) => break,
                (Ok(PromptCommand::Nothing | PromptCommand::Undo(_)), Some(question)) => {
                    Ok(writeln!(self.out, "{} is not played.", question.mv)?)
                }
                (_, Some(question)) => self.answer(question, &line),
                (command, None) => command.and_then(|command| self.run_command(&command)),
            };
            // Advice and refusals change it too, by the cards that they show.
            if self.session != before {
                self.autosave.update(&self.session);
            }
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
        let (session, out) = (&mut self.session, &mut *self.out);
        let played = session.moves().len();
        match *command {
            PromptCommand::Nothing | PromptCommand::Quit => {}
            PromptCommand::Move(text) => self.play(text)?,
            PromptCommand::MoveList(text) => self.play_list(text)?,
            PromptCommand::Undo(count) => {
                check_count("undo", count, played)?;
                self.go_to(played - count)?;
            }
            PromptCommand::Redo(count) => {
                check_count("redo", count, session.undone().len())?;
                self.go_to(played + count)?;
            }
            PromptCommand::Restart => self.go_to(0)?,
            PromptCommand::Forget(card) => self.forget(card)?,
            PromptCommand::New(id) => self.start_new_game(id)?,
            PromptCommand::Save { ref file, replace } => {
                self.autosave.save(session, file.as_deref(), replace, out)?;
            }
            PromptCommand::LegalMoves => write_legal_moves(out, session)?,
            PromptCommand::Hint => write_hint(out, session)?,
            PromptCommand::Solve => write_solution(out, &session.solve()?, session)?,
            PromptCommand::Review => {
                let review = session.review()?;
                write_review(out, &review, session)?;
                if let Review::ThrownAway { number, .. } = review.outcome {
                    let count = played + 1 - number;
                    writeln!(out, "`undo {count}` goes back to where you chose it.")?;
                }
            }
            PromptCommand::Finish => self.finish()?,
            PromptCommand::Board => self.draw()?,
            PromptCommand::Help => {
                write!(out, "{}", include_str!("play/help.txt"))?;
                rules_help::write_changes(out, session.rules())?;
            }
        }
        Ok(())
    }

    fn go_to(&mut self, moves: usize) -> Result<(), Failure> {
        self.session.go_to(moves);
        self.draw()
    }

    fn start_new_game(&mut self, id: Option<&str>) -> Result<(), Failure> {
        // What is said about the new game comes after the last words on the old one.
        let mut notes = Vec::new();
        let next = start::next_game(&self.session, id, self.args, &mut notes)?;
        let was_saving = self.autosave.has_file();
        self.autosave.close(&self.session, self.out)?;
        self.session = next;
        if was_saving {
            writeln!(self.out, "The new game is not being saved; `save FILE` gives it a file.")?;
        }
        self.out.write_all(&notes)?;
        self.draw()
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let Self { session, out, .. } = self;
        writeln!(out)?;
        Picture::of(session).draw(out)?;
        writeln!(out)?;
        let standing = session.standing();
        let words = match standing {
            Standing::Playing => return Ok(()),
            Standing::Won => "You won! Type `new` for another game, or `quit`.",
            Standing::Formality => "No sensible move can lose now; `finish` plays the rest.",
            Standing::Stuck if session.view().status() == Status::Lost => {
                "The game is lost: you are stuck, with no useful move left."
            }
            Standing::Stuck => {
                "You are stuck: no series of moves turns up a card or raises the score."
            }
        };
        writeln!(out, "{words}")?;
        if standing == Standing::Stuck {
            let can_review = position_of(session).is_ok();
            let start =
                if can_review { "`review` tells whether it was your fault. Or" } else { "Try" };
            writeln!(out, "{start} `undo`, `restart`, `new`.")?;
        }
        Ok(())
    }
}

fn check_count(verb: &str, asked: usize, there: usize) -> Result<(), Failure> {
    match there {
        _ if asked <= there => Ok(()),
        0 => Err(Failure::new(format!("there is no move to {verb}"))),
        1 => Err(Failure::new(format!("there is only one move to {verb}"))),
        _ => Err(Failure::new(format!("there are only {there} moves to {verb}"))),
    }
}
