//! Tells how to get an unsaved game back, without giving its hidden cards away.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use scorpion_solitaire::notation::MoveList;
use scorpion_solitaire::{Game, Rules, Search, Session};

use super::file::{SaveError, SaveFile, start_of};
use super::file_name::to_argument;
use super::shell::Shell;
use crate::terminal::write_record;

/// A command line does not carry many thousands of moves.
const MOST_MOVES: usize = 1000;

pub fn write_way_back(session: &Session, out: &mut dyn Write) -> io::Result<()> {
    let names_hidden_cards = session.game().is_some_and(|game| game.deal_id().is_none())
        && !session.view().hidden_cards().is_empty();
    if names_hidden_cards {
        let mut folders = [Some(PathBuf::new()), std::env::home_dir()].into_iter().flatten();
        if let Some(name) = folders.find_map(|folder| save_in(&folder, session)) {
            writeln!(out, "That game had no file, so it is saved in {name}. To go on with it:")?;
            return writeln!(out, "  scorpion play {}", to_argument(&name));
        }
        writeln!(out, "No file can be written. The record below names the hidden cards.")?;
    } else if let Some(command) = command_for(session) {
        return writeln!(out, "That game is not saved. To get it back:\n  {command}");
    }
    let advice = "put this record in a file and run `scorpion play FILE`";
    writeln!(out, "That game is not saved. To get it back, {advice}:")?;
    write_record(out, session)
}

/// Saves under the first name that holds nothing else, and returns that.
fn save_in(folder: &Path, session: &Session) -> Option<String> {
    (1..).find_map(|number| {
        let mut file = SaveFile::new(folder.join(format!("scorpion-{number}.txt")));
        match file.save(session) {
            Err(SaveError::Occupied) => None,
            saved => Some(saved.ok().map(|()| file.name())),
        }
    })?
}

/// The command that gives this very game, with its kind and its memory, if a trial shows one to.
fn command_for(session: &Session) -> Option<String> {
    if session.moves().len() > MOST_MOVES {
        return None;
    }
    let (id, rules) = (session.game().and_then(Game::deal_id), session.rules());
    let game = id.map(|id| id.to_string()).or(start_of(session).map(|it| it.to_string()))?;
    let moves = MoveList::from(session.moves()).to_string();

    let mut trial = Session::open(&game, rules).ok()?.0.played_like(session);
    // The Ctrl-C that ended the game must not cancel the trial.
    trial.set_search(Search::new());
    trial.play_moves(&moves).ok()?;

    let words = [
        Some(format!("scorpion play {}", Shell::NATIVE.quote(&game))),
        (id.is_some() && rules != Rules::default()).then(|| format!("--rules {rules}")),
        session.is_forgiving().then(|| "--forgiving".into()),
        (rules.build().has_twins() && !session.has_faces()).then(|| "--no-faces".into()),
        (!moves.is_empty()).then_some(moves),
    ];
    let is_same = trial.to_string() == session.to_string();
    is_same.then(|| words.into_iter().flatten().collect::<Vec<_>>().join(" "))
}
