//! What a line at the prompt asks for.

use scorpion_notation::{MoveText, ParseErrorKind};

use crate::failure::Failure;

pub enum Command<'a> {
    Nothing,
    Move(MoveText),
    /// Several moves, not yet read.
    List(&'a str),
    Moves,
    Hint,
    Solve,
    Review,
    Undo,
    Redo,
    Restart,
    New(Option<&'a str>),
    Save {
        file: Option<&'a str>,
        replace: bool,
    },
    Board,
    Help,
    Quit,
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Result<Self, Failure> {
        let line = line.trim_start_matches('\u{FEFF}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = Some(rest.trim()).filter(|rest| !rest.is_empty());
        let command = match word.to_ascii_lowercase().as_str() {
            "" | "#" => return Ok(Self::Nothing),
            "new" => return Ok(Self::New(argument)),
            "save" => return Ok(Self::Save { file: argument.map(unquote), replace: false }),
            "save!" => return Ok(Self::Save { file: argument.map(unquote), replace: true }),
            "moves" => Self::Moves,
            "hint" => Self::Hint,
            "solve" => Self::Solve,
            "review" => Self::Review,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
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
            ParseErrorKind::TrailingText => Ok(Self::List(line)),
            ParseErrorKind::Move => Err(Failure::with_help(
                format!("{} or a command", error.message()),
                format!("{}; `help` lists the commands", error.help()),
            )),
            _ => Err(Failure::parse(error, "<input>", line)),
        })
    }
}

fn unquote(text: &str) -> &str {
    let between = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    between('"').or_else(|| between('\'')).unwrap_or(text)
}
