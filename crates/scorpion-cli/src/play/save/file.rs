//! Keeps a record in a file, without ever losing what the file holds.

use std::io;
use std::path::{Path, PathBuf};

use scorpion_solitaire::notation::{Document, MAX_BYTES, decode, has_remarks};
use scorpion_solitaire::{FollowedGame, Knowledge, Session};

use super::draft::Draft;
use crate::failure::path_name;
use crate::in_use::retry_while_in_use;
use crate::input::read_file;

pub struct SaveFile {
    path: PathBuf,
    /// What this game last read from the file or wrote to it, and so may replace.
    own_bytes: Vec<u8>,
}

pub enum SaveError {
    /// The file holds something that saving would lose.
    Occupied,
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl SaveFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, own_bytes: Vec::new() }
    }

    /// The file that a game was resumed from, unless writing the game back would lose something.
    pub fn resume(path: PathBuf, bytes: Vec<u8>) -> Option<Self> {
        if !path.is_file() || record_without_remarks(&bytes).is_none() {
            return None;
        }
        // A save meets the same failure, and reports it.
        let _ = Draft::clean_up(&path);
        Some(Self { path, own_bytes: bytes })
    }

    pub fn name(&self) -> String {
        path_name(&self.path)
    }

    pub fn is_at(&self, path: &Path) -> bool {
        is_same_file(&self.path, path)
    }

    /// Whether the file has this game now. Another program may have changed or removed it.
    pub fn holds(&self, session: &Session) -> bool {
        let stored = || read_record(&decode(&read_file(&self.path).ok()?).ok()?);
        self.path.is_file()
            && stored().is_some_and(|stored| stored.to_string() == session.to_string())
    }

    /// Saves, unless that would lose something that this game did not put there. The file is
    /// checked every time, and no other save comes between the check and the write.
    pub fn save(&mut self, session: &Session) -> Result<(), SaveError> {
        // Each try checks again, as the program that held the file may have changed it.
        retry_while_in_use(|| {
            let draft = Draft::lock(&self.path)?;
            if self.is_occupied(session)? {
                return Ok(Err(SaveError::Occupied));
            }
            self.write(draft, session).map(Ok)
        })?
    }

    /// Saves whatever the file holds.
    pub fn replace(&mut self, session: &Session) -> io::Result<()> {
        retry_while_in_use(|| self.write(Draft::lock(&self.path)?, session))
    }

    fn is_occupied(&self, session: &Session) -> io::Result<bool> {
        if !self.path.is_file() {
            return Ok(false);
        }
        let bytes = read_file(&self.path)?;
        let is_ours = bytes.is_empty() || bytes == self.own_bytes;
        Ok(!is_ours && !record_without_remarks(&bytes).is_some_and(|old| continues(session, &old)))
    }

    fn write(&mut self, draft: Draft, session: &Session) -> io::Result<()> {
        let bytes = session.to_string().into_bytes();
        if bytes.len() > MAX_BYTES {
            return Err(io::Error::other("the record would be larger than 1 MiB"));
        }
        draft.commit(&bytes)?;
        self.own_bytes = bytes;
        Ok(())
    }
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
        || one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// The record in a file that holds nothing else.
fn record_without_remarks(bytes: &[u8]) -> Option<Session> {
    read_record(&decode(bytes).ok().filter(|text| !has_remarks(text))?)
}

fn read_record(text: &str) -> Option<Session> {
    let document = text.parse().ok()?;
    matches!(document, Document::Record(_) | Document::Followed(_)).then(|| document.into())
}

/// Whether `new` has all that `old` has.
fn continues(new: &Session, old: &Session) -> bool {
    let line = |session: &Session| [session.moves(), session.undone()].concat();
    let newly_unknown = new.knowledge().unknown_cards() - old.knowledge().unknown_cards();
    (new.deal_id(), start_of(new)) == (old.deal_id(), start_of(old))
        && line(new).starts_with(&line(old))
        && newly_unknown.is_empty()
        && old.extras().iter().all(|&(key, value)| new.extra(key) == Some(value))
}

/// The table before the first move, with every card that a record would name.
pub fn start_of(session: &Session) -> Option<Knowledge> {
    let own = session.game().map(|game| Knowledge::revealing(game.start()));
    own.or(session.followed().map(FollowedGame::start))
}
