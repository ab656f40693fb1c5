//! Reads the arguments that `str::parse` and `?` do not cover.

use scorpion_core::{ColumnId, Game, Position, Rules, View, deck_from_secret};
use scorpion_notation::{Document, Record};

use crate::{Error, ErrorCode};

/// The column with a number, from 1.
///
/// # Errors
///
/// `bad-column`.
pub fn column(number: usize) -> Result<ColumnId, Error> {
    ColumnId::from_number(number).ok_or_else(|| {
        Error::new(ErrorCode::BadColumn, format_args!("there is no column {number}"))
    })
}

/// The game of a record, a deal id, a position or a board. `rules` are for a text that names none.
///
/// # Errors
///
/// If the text has a fault, names other rules, or has `hidden-cards`.
pub fn read_record(text: &str, rules: Option<Rules>) -> Result<Record, Error> {
    Ok(Document::parse_with_rules(text, rules)?.into_record()?)
}

/// What the player sees in a view, or in any text that [`read_record`] takes.
///
/// # Errors
///
/// If the text has a fault, or names other rules.
pub fn read_view(text: &str, rules: Option<Rules>) -> Result<View, Error> {
    Ok(Document::parse_with_rules(text, rules)?.view())
}

/// A game whose deck is [shuffled by a secret](deck_from_secret).
///
/// # Errors
///
/// `bad-secret`, unless it has 32 bytes.
pub fn game_from_secret(secret: &[u8], rules: Rules) -> Result<Game, Error> {
    let secret = secret.try_into().map_err(|_| {
        let length = secret.len();
        Error::new(ErrorCode::BadSecret, format_args!("a secret has 32 bytes, not {length}"))
    })?;
    Ok(Game::from_position(Position::from_deck(&deck_from_secret(secret), rules)))
}

/// A copy of a game, undone or redone until so many moves are played.
///
/// # Errors
///
/// `bad-argument`, if the game has fewer moves, counting the undone ones.
pub fn game_at(game: &Game, moves: usize) -> Result<Game, Error> {
    let most = game.moves().len() + game.undone().len();
    if moves > most {
        let message = format_args!("the game has no move {moves}: it ends after {most}");
        return Err(Error::new(ErrorCode::BadArgument, message));
    }
    let mut copy = game.clone();
    copy.restart();
    for _ in 0..moves {
        copy.redo();
    }
    Ok(copy)
}
