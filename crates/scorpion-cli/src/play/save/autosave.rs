//! Decides where the game is saved, and tells the player what is safe and what is not.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use scorpion_solitaire::Session;

use super::file::{SaveError, SaveFile, is_same_file};
use super::file_name::to_argument;
use super::way_back::write_way_back;
use crate::failure::{Failure, path_name};

/// Saves the game after each change, once it has a file.
pub struct Autosave {
    file: Option<SaveFile>,
}

impl Autosave {
    /// Saves to the file of `--save`, or else to the one that the game came from.
    pub fn start(
        session: &Session,
        source: Option<(PathBuf, Vec<u8>)>,
        save: Option<&Path>,
        out: &mut dyn Write,
    ) -> Result<Self, Failure> {
        let file = match (source, save) {
            (Some((path, bytes)), _) if save.is_none_or(|save| is_same_file(save, &path)) => {
                resume(path, bytes, out)?
            }
            (_, Some(path)) => Some(save_first(session, path, out)?),
            (_, None) => None,
        };
        Ok(Self { file })
    }

    /// Saves a game that has changed, if it has a file. A failure is reported, and no more.
    pub fn update(&mut self, session: &Session) {
        if let Some(file) = &mut self.file
            && let Err(error) = file.save(session)
        {
            save_failure(error, &file.name()).report();
        }
    }

    /// The `save` command. Later moves go to the same file.
    pub fn save(
        &mut self,
        session: &Session,
        path: Option<&Path>,
        replace: bool,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let is_current = |path: &&Path| self.file.as_ref().is_some_and(|file| file.is_at(path));
        let mut other =
            path.filter(|path| !is_current(path)).map(|path| SaveFile::new(path.into()));
        let file = other.as_mut().or(self.file.as_mut());
        let file = file
            .ok_or_else(|| Failure::with_help("this game has no file yet", "type `save FILE`"))?;
        let name = file.name();
        let saved =
            if replace { file.replace(session).map_err(SaveError::Io) } else { file.save(session) };
        saved.map_err(|error| save_failure(error, &name))?;
        self.file = other.or(self.file.take());
        Ok(writeln!(out, "Saved to {name}, as every move will be.")?)
    }

    /// Lets go of a game, and tells how to get it back.
    pub fn close(&mut self, session: &Session, out: &mut dyn Write) -> io::Result<()> {
        let Some(file) = self.file.take() else {
            return write_way_back(session, out);
        };
        let name = file.name();
        if file.holds(session) {
            let argument = to_argument(&name);
            writeln!(out, "That game is saved. To go on with it:\n  scorpion play {argument}")
        } else {
            writeln!(out, "{name} does not hold the game as it is now.")?;
            write_way_back(session, out)
        }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }
}

fn resume(path: PathBuf, bytes: Vec<u8>, out: &mut dyn Write) -> io::Result<Option<SaveFile>> {
    let name = path_name(&path);
    let file = SaveFile::resume(path, bytes);
    if file.is_some() {
        writeln!(out, "Resuming {name}, and saving there after every move.")?;
    } else {
        writeln!(
            out,
            "{name} is left as it is, since a save would lose its form, title or comments."
        )?;
        writeln!(out, "This game is not being saved; `save FILE` keeps it in another file.")?;
    }
    Ok(file)
}

/// Only a file with something else in it stops the game from starting.
fn save_first(session: &Session, path: &Path, out: &mut dyn Write) -> Result<SaveFile, Failure> {
    let mut file = SaveFile::new(path.into());
    let name = file.name();
    match file.save(session) {
        Ok(()) => writeln!(out, "Saving to {name} after every move.")?,
        Err(SaveError::Occupied) => {
            let argument = to_argument(&name);
            let help =
                format!("resume it with `scorpion play {argument}`, or save to another file");
            return Err(Failure::with_help(occupied_message(&name), help));
        }
        Err(error) => save_failure(error, &name).report(),
    }
    Ok(file)
}

fn occupied_message(name: &str) -> String {
    format!("`{name}` holds another game or other text, so it is left as it is")
}

fn save_failure(error: SaveError, name: &str) -> Failure {
    match error {
        SaveError::Occupied => Failure::with_help(
            occupied_message(name),
            format!("`save FILE` picks another file, and `save! {name}` replaces this one"),
        ),
        SaveError::Io(error) => Failure::with_help(
            format!("cannot save to `{name}`: {error}"),
            "the game goes on; `save FILE` picks another file",
        ),
    }
}
