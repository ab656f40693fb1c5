//! A whole game in a terminal: graded deals, a save file, and hints that are ready when asked for.
//!
//! `cargo run -p scorpion-solitaire --example terminal [GRADE [FILE]]`

use std::error::Error;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs};

use scorpion_solitaire::{Card, Color, Column, Hint, Rules, Search, Session, Standing};

const HELP: &str =
    "Type a move such as `6h 7h`, or deal, hint, undo, redo, restart, review, new, quit.";

fn main() -> Result<(), Box<dyn Error>> {
    let grade = env::args().nth(1).unwrap_or("easy".into()).parse()?;
    let file = env::args().nth(2).unwrap_or("scorpion-game.txt".into());
    let mut session = match fs::read_to_string(&file) {
        Ok(saved) => saved.parse()?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Session::graded(seed(), Rules::SCORPION, grade)?
        }
        Err(error) => return Err(error.into()),
    };

    let mut message = HELP.to_owned();
    loop {
        let thinking = Thinking::about(&session);
        draw(&session, &message)?;
        let Some(line) = io::stdin().lines().next().transpose()? else { return Ok(()) };
        message.clear();
        match line.trim() {
            "quit" => return Ok(()),
            "" | "help" => HELP.clone_into(&mut message),
            "hint" => {
                message = thinking.hint().map_or("No move helps.".into(), |it| session.say(&it));
            }
            "undo" => _ = session.undo(),
            "redo" => _ = session.redo(),
            "restart" => session.restart(),
            "review" => {
                message = session.review().map_or_else(|e| e.to_string(), |it| session.say(&it));
            }
            "new" => session = session.next_game(seed())?,
            moves => message = play(&mut session, moves).unwrap_or_else(|error| error.to_string()),
        }
        fs::write(&file, session.to_string())?;
    }
}

fn seed() -> u32 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos()
}

/// Plays what was typed, and the rest if that is a formality.
fn play(session: &mut Session, typed: &str) -> Result<String, Box<dyn Error>> {
    let turns = session.play_typed(typed)?;
    if session.standing() == Standing::Formality {
        for mv in session.finish()? {
            session.play(mv)?;
        }
    }
    Ok(turns.iter().map(|turn| session.say(turn)).collect::<Vec<_>>().join(", "))
}

/// A hint that another thread works out on a copy, until it is no longer wanted.
struct Thinking {
    worker: Option<JoinHandle<Option<Hint>>>,
    is_stale: Arc<AtomicBool>,
}

impl Thinking {
    fn about(session: &Session) -> Self {
        let (mut copy, is_stale) = (session.clone(), Arc::new(AtomicBool::new(false)));
        let flag = Arc::clone(&is_stale);
        copy.set_search(Search::new().cancel_when(move || flag.load(Ordering::Relaxed)));
        Self { worker: Some(thread::spawn(move || copy.hint())), is_stale }
    }

    fn hint(mut self) -> Option<Hint> {
        self.worker.take()?.join().ok()?
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.is_stale.store(true, Ordering::Relaxed);
    }
}

fn draw(session: &Session, message: &str) -> io::Result<()> {
    const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

    let (mut out, view) = (io::stdout().lock(), session.view());
    writeln!(out, "{CLEAR_SCREEN}{}", title(session))?;
    writeln!(
        out,
        "Move {}, score {}, reserve {}, runs {}\n",
        session.moves().len(),
        view.score(),
        view.reserve_len(),
        view.cleared_suits().count(),
    )?;
    for column in view.columns() {
        write!(out, "  {}  ", column.id())?;
    }
    let depth = |column: Column<'_>| column.face_down() + column.face_up().len();
    for row in 0..view.columns().map(depth).max().unwrap_or(0) {
        writeln!(out)?;
        for column in view.columns() {
            write!(out, " {} ", cell(session, column, row))?;
        }
    }
    write!(out, "\n\n{}\n{message}\n> ", ending(session))?;
    out.flush()
}

fn title(session: &Session) -> String {
    let mut words = vec![session.rules().to_string()];
    words.extend(session.deal_id().map(|id| format!("deal {id}")));
    words.extend(session.grade().map(|grade| grade.to_string()));
    words.extend(session.is_forgiving().then(|| "forgiving".into()));
    words.extend(session.best_win().map(|moves| format!("best win {moves} moves")));
    words.join(", ")
}

/// Three characters wide.
fn cell(session: &Session, column: Column<'_>, row: usize) -> String {
    match row.checked_sub(column.face_down()).map(|place| column.face_up().get(place)) {
        None => "## ".into(),
        Some(Some(&card)) => picture(session, card),
        Some(None) => "   ".into(),
    }
}

fn picture(session: &Session, card: Card) -> String {
    let drawn = session.drawn(card);
    let color = if drawn.color() == Color::Red { "\x1b[31m" } else { "" };
    let mark = if session.view().movable_cards().contains(card) { '*' } else { ' ' };
    format!("{color}{drawn}\x1b[0m{mark}")
}

fn ending(session: &Session) -> &'static str {
    match session.standing() {
        Standing::Won => "You won! Type `new` for another game.",
        Standing::Stuck => "You are stuck. `review` tells whether it was your fault.",
        Standing::Playing | Standing::Formality => "",
    }
}
