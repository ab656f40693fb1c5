//! Where the player's lines come from: a line editor on a terminal, or else a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use scorpion_notation::MAX_BYTES;

use crate::failure::{Failure, printable};

const PROMPT: &str = "> ";

pub enum Prompt {
    Terminal(Box<DefaultEditor>),
    Pipe,
}

impl Prompt {
    /// If the game itself came from standard input, the moves come from the terminal.
    pub fn open(stdin_is_spent: bool) -> Self {
        if !io::stdout().is_terminal() || !(stdin_is_spent || io::stdin().is_terminal()) {
            return Self::Pipe;
        }
        let behavior = if stdin_is_spent { Behavior::PreferTerm } else { Behavior::Stdio };
        let config = Config::builder().auto_add_history(true).behavior(behavior).build();
        DefaultEditor::with_config(config)
            .map_or(Self::Pipe, |editor| Self::Terminal(editor.into()))
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self, out: &mut dyn Write) -> Result<Option<String>, Failure> {
        out.flush()?;
        let unreadable =
            |error: &dyn std::error::Error| Failure::new(format!("cannot read a line: {error}"));
        match self {
            Self::Terminal(editor) => match editor.readline(PROMPT) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(unreadable(&error)),
            },
            Self::Pipe => {
                let mut bytes = Vec::new();
                let mut bounded = io::stdin().lock().take(MAX_BYTES as u64 + 1);
                match bounded.read_until(b'\n', &mut bytes).map_err(|error| unreadable(&error))? {
                    0 => return Ok(None),
                    1..=MAX_BYTES => {}
                    _ => return Err(Failure::new("a line of the input is longer than 1 MiB")),
                }
                let line = String::from_utf8_lossy(&bytes).into_owned();
                // The echo makes the output read like a game at a terminal.
                let echo: String = printable(&line).trim().chars().take(200).collect();
                writeln!(out, "{PROMPT}{}", echo.replace(|letter: char| !letter.is_ascii(), "?"))?;
                out.flush()?;
                Ok(Some(line))
            }
        }
    }
}
