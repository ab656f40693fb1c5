//! What a line at the prompt asks for.

use std::path::PathBuf;

use scorpion_solitaire::Card;
use scorpion_solitaire::notation::{MoveText, ParseErrorKind};

use super::save::file_name;
use crate::failure::Failure;

pub enum PromptCommand<'a> {
    Nothing,
    Move(MoveText),
    /// Several moves, not yet read.
    MoveList(&'a str),
    LegalMoves,
    Hint,
    Solve,
    Review,
    Finish,
    Undo(usize),
    Redo(usize),
    Restart,
    Forget(Card),
    New(Option<&'a str>),
    Save {
        file: Option<PathBuf>,
        replace: bool,
    },
    Board,
    Help,
    Quit,
}

impl<'a> PromptCommand<'a> {
    pub fn parse(line: &'a str) -> Result<Self, Failure> {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = Some(rest.trim()).filter(|rest| !rest.is_empty());
        let command = match word.to_ascii_lowercase().as_str() {
            "" | "#" => return Ok(Self::Nothing),
            "new" => return Ok(Self::New(argument)),
            "undo" | "u" => return parse_count(word, argument).map(Self::Undo),
            "redo" => return parse_count(word, argument).map(Self::Redo),
            "forget" => {
                let no_card =
                    |why| Failure::with_help("`forget` takes one card, as in `forget 2c`", why);
                return rest.trim().parse().map(Self::Forget).map_err(no_card);
            }
            "save" | "save!" => {
                let file = argument.map(file_name::from_typed);
                return Ok(Self::Save { file, replace: word.ends_with('!') });
            }
            "moves" => Self::LegalMoves,
            "hint" | "h" => Self::Hint,
            "solve" => Self::Solve,
            "review" => Self::Review,
            "finish" => Self::Finish,
            "restart" => Self::Restart,
            "board" => Self::Board,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => return Self::parse_moves(line),
        };
        match argument {
            Some(rest) if !rest.starts_with("# ") => {
                Err(Failure::new(format!("`{word}` takes nothing after it")))
            }
            _ => Ok(command),
        }
    }

    fn parse_moves(line: &'a str) -> Result<Self, Failure> {
        line.parse().map(Self::Move).or_else(|error| match error.kind() {
            ParseErrorKind::TrailingText => Ok(Self::MoveList(line)),
            ParseErrorKind::Move => Err(Failure::with_help(
                format!("{} or a command", error.message()),
                format!("{}; `help` lists the commands", error.help()),
            )),
            _ => Err(Failure::parse(error, "<input>", line)),
        })
    }
}

/// How many moves `undo` or `redo` is to step over.
fn parse_count(word: &str, argument: Option<&str>) -> Result<usize, Failure> {
    let text = argument.and_then(|text| text.split("# ").next()).filter(|text| !text.is_empty());
    let count = text.map_or(Some(1), |text| text.trim().parse().ok().filter(|&count| count > 0));
    count.ok_or_else(|| Failure::new(format!("`{word}` takes a number of moves, as in `{word} 3`")))
}
