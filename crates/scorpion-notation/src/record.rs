mod extras;
mod followed;
mod read;
pub(crate) mod seen;

use alloc::string::String;
use core::fmt;

pub use extras::ExtraError;
pub(crate) use extras::Extras;
pub use followed::FollowedRecord;
pub(crate) use read::{Parts, read};
use scorpion_core::{FollowedGame, Game, Knowledge, Move};

use crate::ParseError;
use crate::lines::RECORD_HEADER;

const VERSION: u32 = 1;

/// A saved or shared game, with what its player has seen and any `x-` keys that a frontend keeps beside it.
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
    pub(crate) game: Game,
    pub(crate) extras: Extras,
}

impl Record {
    /// The [knowledge](Game::knowledge) of its game.
    ///
    /// # Errors
    ///
    /// None: a damaged memory is a [notice](crate::Notice::MemoryDamaged) when the record is read.
    pub fn knowledge(&self) -> Result<Knowledge, ParseError> {
        Ok(self.game.knowledge())
    }
}

/// What both kinds of record do with their game and their keys.
macro_rules! record_of {
    ($record:ident, $game:ident) => {
        impl $record {
            /// The record of a game, without `x-` keys.
            pub const fn new(game: $game) -> Self {
                Self { game, extras: Extras::NONE }
            }

            /// The game, with its undo and redo.
            pub const fn game(&self) -> &$game {
                &self.game
            }

            /// The game, to play on while the `x-` keys stay with it.
            pub const fn game_mut(&mut self) -> &mut $game {
                &mut self.game
            }

            /// Gives up the `x-` keys, and returns the game.
            pub fn into_game(self) -> $game {
                self.game
            }

            /// The value of an `x-` key, in whatever case the key is written.
            pub fn extra(&self, key: &str) -> Option<&str> {
                self.extras.get(key)
            }

            /// The `x-` keys, in lower case, and their values, in the order that they were added.
            pub fn extras(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
                self.extras.iter()
            }

            /// Adds an `x-` key, or replaces its value.
            ///
            /// # Errors
            ///
            /// If the key or the value would not be read back as it is. The record is then unchanged.
            pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), ExtraError> {
                self.extras.set(key, value)
            }

            /// Removes an `x-` key, and returns the value that it had.
            pub fn remove_extra(&mut self, key: &str) -> Option<String> {
                self.extras.remove(key)
            }
        }

        impl From<$game> for $record {
            fn from(game: $game) -> Self {
                Self::new(game)
            }
        }
    };
}

record_of!(Record, Game);
record_of!(FollowedRecord, FollowedGame);

/// All the lines, each with its line end.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "{RECORD_HEADER} {VERSION}\nrules: {}", game.rules())?;
        match game.deal_id() {
            Some(id) => writeln!(f, "deal: {id}")?,
            None => writeln!(f, "position: {}", game.start())?,
        }
        write_line(f, game.moves(), game.undone())?;
        write!(f, "{}{}", seen::keys_of(game), self.extras)
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, moves: &[Move], undone: &[Move]) -> fmt::Result {
    write_moves(f, "moves:", moves)?;
    if undone.is_empty() { Ok(()) } else { write_moves(f, "undone:", undone) }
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
