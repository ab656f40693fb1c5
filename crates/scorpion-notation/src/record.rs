mod read;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

pub(crate) use read::read;
use scorpion_core::{Game, Move};

use crate::fields::is_extra_key;
use crate::lines::{self, RECORD_HEADER};
use crate::scan;

const VERSION: u32 = 1;

/// A saved or shared game, with any `x-` keys that a frontend keeps beside it.
///
/// `Display` writes it and `FromStr` reads it. What one release writes, every later one reads.
///
/// ```
/// use scorpion_notation::Record;
///
/// let mut record: Record = "deal: 3\nmoves: 4C-5C\nx-name: Evening game".parse()?;
/// record.game_mut().undo();
/// record.set_extra("x-seconds", "95")?;
/// assert!(record.to_string().ends_with("undone: 4C-5C\nx-name: Evening game\nx-seconds: 95\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    game: Game,
    extras: Vec<(String, String)>,
}

impl Record {
    /// The record of a game, without `x-` keys.
    pub const fn new(game: Game) -> Self {
        Self { game, extras: Vec::new() }
    }

    /// The game, with its undo and redo.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on while the `x-` keys stay with it.
    pub const fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Gives up the `x-` keys, and returns the game.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The value of an `x-` key, in whatever case the key is written.
    pub fn extra(&self, key: &str) -> Option<&str> {
        self.extras().find(|(other, _)| other.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// The `x-` keys, in lower case, and their values, in the order that they were added.
    pub fn extras(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.extras.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Adds an `x-` key, or replaces its value.
    ///
    /// # Errors
    ///
    /// If the key or the value would not be read back as it is. The record is then unchanged.
    pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), ExtraError> {
        check_extra(key, value)?;
        let others = self.extras().filter(|(other, _)| !other.eq_ignore_ascii_case(key));
        check_extras_size(others.chain([(key, value)]))?;
        match self.extras.iter_mut().find(|(other, _)| other.eq_ignore_ascii_case(key)) {
            Some((_, old)) => *old = value.into(),
            None => self.extras.push((key.to_ascii_lowercase(), value.into())),
        }
        Ok(())
    }

    /// Removes an `x-` key, and returns the value that it had.
    pub fn remove_extra(&mut self, key: &str) -> Option<String> {
        let place = self.extras().position(|(other, _)| other.eq_ignore_ascii_case(key))?;
        Some(self.extras.remove(place).1)
    }

    /// Takes the keys that the text form could hold, however large they are.
    #[cfg(feature = "serde")]
    pub(crate) fn with_extras(
        game: Game,
        extras: Vec<(String, String)>,
    ) -> Result<Self, ExtraError> {
        let mut keys = alloc::collections::BTreeSet::new();
        for (key, value) in &extras {
            check_extra(key, value)?;
            if *key != key.to_ascii_lowercase() || !keys.insert(key) {
                return Err(ExtraError::Key);
            }
        }
        Ok(Self { game, extras })
    }
}

fn check_extra(key: &str, value: &str) -> Result<(), ExtraError> {
    let survives = |text: &str, line: &str| {
        scan::trim(text) == text
            && !text.contains(['\n', '\r', '\0'])
            && lines::without_comment(line) == line
    };
    if !is_extra_key(key) || key.contains(':') || !survives(key, &alloc::format!("{key}:")) {
        Err(ExtraError::Key)
    } else if !survives(value, &alloc::format!("x-: {value}")) {
        Err(ExtraError::Value)
    } else {
        Ok(())
    }
}

/// Keeps room for the longest game, so that whatever is played next can still be read back.
fn check_extras_size<'a>(
    extras: impl Iterator<Item = (&'a str, &'a str)>,
) -> Result<(), ExtraError> {
    const MOST_BYTES: usize = 384 << 10;
    let bytes: usize = extras.map(|(key, value)| key.len() + value.len() + ": \n".len()).sum();
    if bytes > MOST_BYTES { Err(ExtraError::TooLarge) } else { Ok(()) }
}

/// Why an `x-` key and its value cannot be stored in a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ExtraError {
    /// The key is not a frontend's.
    #[error(
        "a frontend's key starts with `x-`, is there once, and has no colon, line break or comment"
    )]
    Key,
    /// The value would change when it is read back.
    #[error("a value is one line, with no space at either end and no `#` that stands alone")]
    Value,
    /// The keys would leave no room for the longest game.
    #[error("the `x-` keys of a record take at most 384 KiB")]
    TooLarge,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self::new(game)
    }
}

/// All the lines, each with its line end.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "{RECORD_HEADER} {VERSION}\nrules: {}", game.rules())?;
        match game.deal_id() {
            Some(id) => writeln!(f, "deal: {id}")?,
            None => writeln!(f, "position: {}", game.start())?,
        }
        write_moves(f, "moves:", game.moves())?;
        if !game.undone().is_empty() {
            write_moves(f, "undone:", game.undone())?;
        }
        self.extras().try_for_each(|(key, value)| {
            writeln!(f, "{key}:{}{value}", if value.is_empty() { "" } else { " " })
        })
    }
}

fn write_moves(f: &mut fmt::Formatter<'_>, key: &str, moves: &[Move]) -> fmt::Result {
    const MOVES_PER_LINE: usize = 12;

    f.write_str(key)?;
    for (place, mv) in moves.iter().enumerate() {
        let starts_line = place > 0 && place % MOVES_PER_LINE == 0;
        write!(f, "{} {mv}", if starts_line { "\n " } else { "" })?;
    }
    writeln!(f)
}
