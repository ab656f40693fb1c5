//! Decides where the game is saved, and tells the player what is safe and what is not.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use scorpion_core::Rules;
use scorpion_notation::{MoveList, Record};

use super::save::{SaveError, SaveFile, is_same_file};
use crate::failure::{Failure, path_name};

#[derive(Default)]
pub struct Keeper {
    file: Option<SaveFile>,
    /// Whether the file has the game as it is now.
    is_saved: bool,
}

impl Keeper {
    /// Saves to the file of `--save`, or else to the one that the game came from.
    pub fn start(
        record: &Record,
        source: Option<(PathBuf, Vec<u8>)>,
        save: Option<&Path>,
        out: &mut dyn Write,
    ) -> Result<Self, Failure> {
        let mut keeper = Self::default();
        match (source, save) {
            (Some((path, bytes)), _) if save.is_none_or(|save| is_same_file(save, &path)) => {
                let name = path_name(&path);
                keeper.file = SaveFile::resume(path, bytes);
                keeper.is_saved = keeper.file.is_some();
                if keeper.is_saved {
                    writeln!(out, "Resuming {name}, and saving there after every move.")?;
                } else {
                    writeln!(
                        out,
                        "{name} is left as it is, since a save would lose its form, title or comments."
                    )?;
                    writeln!(
                        out,
                        "This game is not being saved; `save FILE` keeps it in another file."
                    )?;
                }
            }
            (_, Some(path)) => {
                let file = keeper.file.insert(SaveFile::new(path.into()));
                let name = file.name();
                match file.save(record) {
                    Err(SaveError::Occupied) => {
                        let help = format!(
                            "resume it with `scorpion play {}`, or save to another file",
                            file_argument(&name)
                        );
                        return Err(Failure::with_help(occupied(&name), help));
                    }
                    Err(error) => explain(error, &name).report(),
                    Ok(()) => {
                        keeper.is_saved = true;
                        writeln!(out, "Saving to {name} after every move.")?;
                    }
                }
            }
            (_, None) => {}
        }
        Ok(keeper)
    }

    /// Saves a game that has changed, if it has a file. A failure is reported, and no more.
    pub fn update(&mut self, record: &Record) {
        self.is_saved = self.file.as_mut().is_some_and(|file| {
            file.save(record).map_err(|error| explain(error, &file.name()).report()).is_ok()
        });
    }

    /// The `save` command. Later moves go to the same file.
    pub fn save(
        &mut self,
        record: &Record,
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
            if replace { file.replace(record).map_err(SaveError::Io) } else { file.save(record) };
        saved.map_err(|error| explain(error, &name))?;
        self.file = other.or(self.file.take());
        self.is_saved = true;
        Ok(writeln!(out, "Saved to {name}, as every move will be.")?)
    }

    /// Lets go of a game, and tells how to get it back.
    pub fn close(&mut self, record: &Record, out: &mut dyn Write) -> io::Result<()> {
        let Self { file, is_saved } = std::mem::take(self);
        let game = record.game();
        if let Some(file) = file.filter(|_| is_saved) {
            return writeln!(
                out,
                "That game is saved. To go on with it:\n  scorpion play {}",
                file_argument(&file.name())
            );
        }
        // A command line carries the moves played, and not many thousands of those.
        if !game.undone().is_empty() || record.extras().len() > 0 || game.moves().len() > 1000 {
            let advice = "put this record in a file and run `scorpion play FILE`";
            return write!(out, "That game is not saved. To get it back, {advice}:\n{record}");
        }
        write!(out, "That game is not saved. To get it back:\n  scorpion play ")?;
        match game.deal_id() {
            Some(id) if game.rules() == Rules::default() => write!(out, "{id}")?,
            Some(id) => write!(out, "{id} --rules {}", game.rules())?,
            None => write!(out, "'{}'", game.start())?,
        }
        let space = if game.moves().is_empty() { "" } else { " " };
        writeln!(out, "{space}{}", MoveList::from(game.moves()))
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }
}

fn occupied(name: &str) -> String {
    format!("`{name}` holds another game or other text, so it is left as it is")
}

fn explain(error: SaveError, name: &str) -> Failure {
    match error {
        SaveError::Occupied => Failure::with_help(
            occupied(name),
            format!("`save FILE` picks another file, and `save! {name}` replaces this one"),
        ),
        SaveError::Io(error) => Failure::with_help(
            format!("cannot save to `{name}`: {error}"),
            "the game goes on; `save FILE` picks another file",
        ),
    }
}

/// A file as a GAME argument, which would otherwise be taken for a deal id or a flag.
fn file_argument(name: &str) -> String {
    let is_ambiguous = name.starts_with('-') || name.parse::<scorpion_core::DealId>().is_ok();
    quote(&format!("{}{name}", if is_ambiguous { "./" } else { "" })).into_owned()
}

/// The text as one word for a shell.
fn quote(text: &str) -> Cow<'_, str> {
    if text.chars().all(|letter| letter.is_alphanumeric() || "/._-+:".contains(letter)) {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''")).into()
    }
}
