//! Reads the arguments that `str::parse` and `?` do not cover.

use scorpion_analysis::Question;
use scorpion_core::{ColumnId, Modifier, Rules};
use scorpion_solitaire::{Effort, Limits, Search, Session};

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

/// The effort of a level, or the default.
pub fn effort(level: Option<u16>) -> Effort {
    level.map_or(Effort::DEFAULT, Effort::new)
}

/// The effort of a level that a caller gave as any integer.
///
/// # Errors
///
/// `bad-argument`, unless it is from 0 to 65535.
pub fn effort_of(level: i64) -> Result<Effort, Error> {
    u16::try_from(level).map(Effort::new).map_err(|_| {
        let message = format_args!("an effort is from 0 to {}, not {level}", u16::MAX);
        Error::new(ErrorCode::BadArgument, message)
    })
}

/// A search with the default for each limit that a caller left out or gave as 0, which is how a C
/// struct leaves one out.
pub fn search(max_nodes: Option<u64>, max_memory: Option<u64>) -> Search {
    let defaults = Limits::new();
    let [max_nodes, max_memory] = [max_nodes, max_memory].map(|it| it.filter(|&limit| limit > 0));
    let max_memory = max_memory.map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX));
    let limits = defaults
        .with_max_nodes(max_nodes.unwrap_or(defaults.max_nodes()))
        .with_max_memory(max_memory.unwrap_or(defaults.max_memory()));
    Search::new().with_limits(limits)
}

/// Takes a session to where so many moves are played.
///
/// # Errors
///
/// `bad-argument`, if it has fewer moves, counting the undone ones.
pub fn go_to(session: &mut Session, moves: usize) -> Result<(), Error> {
    if session.go_to(moves) {
        return Ok(());
    }
    let most = session.moves().len() + session.undone().len();
    let message = format_args!("the game has no move {moves}: it ends after {most}");
    Err(Error::new(ErrorCode::BadArgument, message))
}

/// The error for a move number, counted from 1, that a session has not played.
pub fn no_such_move(session: &Session, number: usize) -> Error {
    let played = session.moves().len();
    let message = format_args!("the game has no move {number}: it has {played}, numbered from 1");
    Error::new(ErrorCode::BadArgument, message)
}

/// The question `winnable`, `grades`, `hints` or `forgiven-hints`. Only hints use the effort.
///
/// # Errors
///
/// `bad-argument`, for another name, or an effort that would go unused.
pub fn question(name: &str, level: Option<u16>) -> Result<Question, Error> {
    match name {
        "winnable" | "grades" if level.is_some() => {
            Err(Error::new(ErrorCode::BadArgument, format_args!("`{name}` takes no effort")))
        }
        "winnable" => Ok(Question::Winnable),
        "grades" => Ok(Question::Grades),
        "hints" => Ok(Question::Hints(effort(level))),
        "forgiven-hints" => Ok(Question::ForgivenHints(effort(level))),
        _ => {
            let message = "a survey asks `winnable`, `grades`, `hints` or `forgiven-hints`";
            Err(Error::new(ErrorCode::BadArgument, message))
        }
    }
}

/// A game with all of some modifiers.
///
/// # Errors
///
/// `bad-rules`, if one of them would replace another.
pub fn rules_with(
    game: Rules,
    modifiers: impl Iterator<Item = Modifier> + Clone,
) -> Result<Rules, Error> {
    let rules = modifiers.clone().fold(game, Rules::with);
    match modifiers.into_iter().find(|&modifier| rules.with(modifier) != rules) {
        Some(lost) => {
            let message = format_args!("`+{lost}` cannot be added to `{rules}`");
            Err(Error::new(ErrorCode::BadRules, message))
        }
        None => Ok(rules),
    }
}
