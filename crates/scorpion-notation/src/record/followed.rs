//! The record of a game on another table.

use alloc::string::String;
use core::fmt;

use scorpion_core::{FollowedGame, Game};

use super::extras::OTHER_TABLE;
use super::{ExtraError, Extras, Record, seen, write_head, write_line};
use crate::input::{Holding, reading};
use crate::move_list::{play_list, read_list};
use crate::{ParseError, lines};

/// A saved [`FollowedGame`], with any `x-` keys that a frontend keeps beside it.
///
/// Its text is a [`Record`] whose `position:` has `XX` for each card that is still unknown. Once
/// none is, the text also reads as an ordinary record.
///
/// ```
/// use scorpion_core::{FollowedGame, Position, Rules};
/// use scorpion_notation::FollowedRecord;
///
/// let view = *Position::deal(3, Rules::SCORPION).view();
/// let mut record = FollowedRecord::new(FollowedGame::new(view.into()));
/// record.play_moves("5H-6H deal=TCQC2S")?;
/// let text = record.to_string();
/// assert!(text.ends_with("TCQC2S scorpion\nmoves: 5H-6H deal\n"));
/// assert_eq!(text.parse(), Ok(record));
/// # Ok::<(), scorpion_notation::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FollowedRecord {
    pub(crate) game: FollowedGame,
    pub(crate) extras: Extras,
}

impl FollowedRecord {
    /// The record of a game, without `x-` keys.
    pub const fn new(game: FollowedGame) -> Self {
        Self { game, extras: Extras::NONE }
    }

    /// The game, with its undo and redo.
    pub const fn game(&self) -> &FollowedGame {
        &self.game
    }

    /// The game, to play on while the `x-` keys stay with it.
    pub const fn game_mut(&mut self) -> &mut FollowedGame {
        &mut self.game
    }

    /// Gives up the `x-` keys, and returns the game.
    pub fn into_game(self) -> FollowedGame {
        self.game
    }

    /// As [`play_moves`](crate::play_moves), with moves that name the unknown cards that they show.
    ///
    /// # Errors
    ///
    /// As there, and if a move shows an unknown card without naming it. Nothing then changes.
    pub fn play_moves(&mut self, text: &str) -> Result<(), ParseError> {
        reading(text, Holding::Moves, |text| {
            let list = read_list(lines::lines(text), Game::MAX_MOVES - self.game.moves().len())?;
            let mut tried = self.game.clone();
            play_list(&mut tried, &list)?;
            self.game = tried;
            Ok(())
        })
    }

    /// As [`Record::extra`].
    pub fn extra(&self, key: &str) -> Option<&str> {
        self.extras.get(key)
    }

    /// As [`Record::extras`].
    pub fn extras(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.extras.iter()
    }

    /// As [`Record::set_extra`].
    ///
    /// # Errors
    ///
    /// If the key or the value would not be read back as it is. The record is then unchanged.
    pub fn set_extra(&mut self, key: &str, value: &str) -> Result<(), ExtraError> {
        self.extras.set(key, value)
    }

    /// As [`Record::remove_extra`].
    pub fn remove_extra(&mut self, key: &str) -> Option<String> {
        self.extras.remove(key)
    }

    /// The ordinary record, which remembers as much, if at most one card is unknown.
    pub(crate) fn to_record(&self) -> Option<Record> {
        Some(Record { game: self.game.to_game()?, extras: self.extras.clone() })
    }

    /// Follows a game whose cards are all known.
    pub(crate) fn of_whole(Record { game, extras }: Record) -> Self {
        Self { game: FollowedGame::revealing(game), extras }
    }
}

impl From<FollowedGame> for FollowedRecord {
    fn from(game: FollowedGame) -> Self {
        Self::new(game)
    }
}

/// All the lines, each with its line end.
impl fmt::Display for FollowedRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        write_head(f, game.view().rules())?;
        writeln!(f, "position: {}", game.start())?;
        write_line(f, game.moves(), game.undone())?;
        if game.knowledge().unknown_cards().is_empty() {
            writeln!(f, "{OTHER_TABLE}: yes")?;
        }
        write!(f, "{}{}", seen::keys_of_followed(game), self.extras)
    }
}
