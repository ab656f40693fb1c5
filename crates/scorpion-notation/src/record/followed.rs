//! The record of a game on another table.

use core::fmt;

use scorpion_core::{FollowedGame, Game};

use super::extras::OTHER_TABLE;
use super::{Extras, RECORD_HEADER, VERSION, seen, write_line};
use crate::input::{Holding, reading};
use crate::move_list::{play_list, read_list};
use crate::{ParseError, lines};

/// A saved [`FollowedGame`], with any `x-` keys that a frontend keeps beside it.
///
/// Its text is a [`Record`](super::Record) whose `position:` has `XX` for each card that is still
/// unknown. Once none is, the text also reads as an ordinary record.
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
    /// As [`play_moves`](crate::play_moves), with moves that name the unknown cards that they show.
    ///
    /// # Errors
    ///
    /// As there, and if a move shows an unknown card without naming it. Nothing then changes.
    pub fn play_moves(&mut self, text: &str) -> Result<(), ParseError> {
        reading(text, Holding::Moves, |text| {
            let list = read_list(lines::lines(text), Game::MAX_MOVES - self.game.moves().len())?;
            let mut tried = self.game.clone();
            play_list(&mut tried, &list, false)?;
            self.game = tried;
            Ok(())
        })
    }
}

/// All the lines, each with its line end.
impl fmt::Display for FollowedRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "{RECORD_HEADER} {VERSION}\nrules: {}", game.view().rules())?;
        writeln!(f, "position: {}", game.start())?;
        write_line(f, game.moves(), game.undone())?;
        if game.knowledge().unknown_cards().is_empty() {
            writeln!(f, "{OTHER_TABLE}: yes")?;
        }
        write!(f, "{}{}", seen::keys_of_followed(game), self.extras)
    }
}
