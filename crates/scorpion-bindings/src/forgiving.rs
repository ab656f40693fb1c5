//! Forgiving moves, which another thread may work out on a copy of the game.

use alloc::vec::Vec;

use scorpion_analysis::ForgivingMove;
use scorpion_notation::Record;
use scorpion_solitaire::Turn;
use serde::Serialize;

use crate::{Error, ErrorCode, PlainEvent, plain_events};

/// What happened in a move of a forgiving game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainForgivingMove {
    /// The events of the move.
    #[cfg_attr(test, tsify(type = "GameEvent[]"))]
    pub events: Vec<PlainEvent>,
    /// Whether unseen cards changed places to keep the game winnable. Tell the player if so.
    pub forgiven: bool,
}

impl From<ForgivingMove> for PlainForgivingMove {
    fn from(played: ForgivingMove) -> Self {
        Self { events: plain_events(&played.events), forgiven: played.forgiven }
    }
}

impl From<Turn> for PlainForgivingMove {
    fn from(turn: Turn) -> Self {
        Self { events: plain_events(&turn.events), forgiven: turn.forgiven }
    }
}

/// Gives a record the forgiving move that turned a copy of it from `before` into `after`. The
/// caller's own `x-` keys stay as they are now.
///
/// # Errors
///
/// `game-changed`, if the record has been played on since it was copied.
pub fn adopt_forgiving(record: &mut Record, before: &Record, after: Record) -> Result<(), Error> {
    if record.game() != before.game() {
        let message = "the game changed while the move was being worked out";
        return Err(Error::new(ErrorCode::GameChanged, message));
    }
    *record.game_mut() = after.into_game();
    Ok(())
}

#[cfg(test)]
mod tests {
    use scorpion_core::{Game, Move, Rules};

    use super::*;
    use crate::Search;

    #[test]
    fn a_move_is_adopted_only_by_the_game_that_it_was_worked_out_for() {
        let before = Record::new(Game::deal(3, Rules::SCORPION));
        let mut after = before.clone();
        Search::default().play_forgiving(&mut after, Move::Deal.into()).unwrap();

        let mut timed = before.clone();
        timed.set_extra("x-seconds", "12").unwrap();
        adopt_forgiving(&mut timed, &before, after.clone()).unwrap();
        assert_eq!((timed.game(), timed.extra("x-seconds")), (after.game(), Some("12")));

        let again = adopt_forgiving(&mut timed, &before, after);
        assert_eq!(again.unwrap_err().code, ErrorCode::GameChanged);
    }
}
