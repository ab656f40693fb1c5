//! Where the player's lines come from: a terminal, with a line editor if it can have one, or a pipe.

use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use scorpion_solitaire::notation::MAX_BYTES;

use super::ctrl_c::CtrlC;
use crate::failure::{Failure, printable};
use crate::terminal;

const PROMPT: &str = "> ";

type NextLine = Result<Option<String>, Failure>;

pub enum Prompt {
    Editor {
        editor: Box<DefaultEditor>,
        /// The lines of a paste that are still to come.
        pasted: VecDeque<String>,
    },
    /// A thread reads the lines, since Ctrl-C does not end a blocked read.
    DumbTerminal(Receiver<NextLine>),
    Pipe,
}

impl Prompt {
    /// If the game itself came from standard input, the moves come from the terminal.
    pub fn open(stdin_is_spent: bool) -> Self {
        if !io::stdout().is_terminal() || !(stdin_is_spent || io::stdin().is_terminal()) {
            return Self::Pipe;
        }
        if terminal::is_dumb() {
            return if stdin_is_spent {
                File::open("/dev/tty").map_or(Self::Pipe, Self::dumb_terminal)
            } else {
                Self::dumb_terminal(io::stdin())
            };
        }
        let behavior = if stdin_is_spent { Behavior::PreferTerm } else { Behavior::Stdio };
        let config = Config::builder().auto_add_history(true).behavior(behavior).build();
        match DefaultEditor::with_config(config) {
            Ok(editor) => Self::Editor { editor: editor.into(), pasted: VecDeque::new() },
            Err(_) => Self::Pipe,
        }
    }

    fn dumb_terminal(keyboard: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::sync_channel(0);
        let mut keyboard = BufReader::new(keyboard);
        std::thread::spawn(move || while sender.send(read_line(&mut keyboard)).is_ok() {});
        Self::DumbTerminal(receiver)
    }

    pub fn is_terminal(&self) -> bool {
        !matches!(self, Self::Pipe)
    }

    /// The next line, or `None` at the end of the input and for Ctrl-C.
    pub fn read(&mut self, ctrl_c: &CtrlC, out: &mut dyn Write) -> NextLine {
        out.flush()?;
        match self {
            Self::Editor { editor, pasted } => {
                if let Some(line) = pasted.pop_front() {
                    return echo(line, out);
                }
                let Some(text) = edit(editor)? else { return Ok(None) };
                pasted.extend(text.lines().map(String::from));
                Ok(Some(pasted.pop_front().unwrap_or_default()))
            }
            Self::DumbTerminal(lines) => {
                ctrl_c.forget();
                write!(out, "{PROMPT}")?;
                out.flush()?;
                let line = wait_for_line(lines, ctrl_c)?;
                if line.is_none() {
                    writeln!(out)?;
                }
                Ok(line)
            }
            Self::Pipe => read_line(&mut io::stdin().lock())?.map_or(Ok(None), |it| echo(it, out)),
        }
    }
}

/// What is typed or pasted up to Enter.
fn edit(editor: &mut DefaultEditor) -> NextLine {
    loop {
        match editor.readline(PROMPT) {
            Ok(text) => return Ok(Some(text)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Failure::with_help(
                    "that input is not UTF-8, so it is dropped with any lines pasted after it",
                    "type it again; plain letters and digits are enough, as in `6h 7h`",
                )
                .report();
            }
            Err(error) => return Err(unreadable(error)),
        }
    }
}

fn wait_for_line(lines: &Receiver<NextLine>, ctrl_c: &CtrlC) -> NextLine {
    while !ctrl_c.was_pressed() {
        match lines.recv_timeout(Duration::from_millis(50)) {
            Ok(line) => return line,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

fn read_line(source: &mut impl BufRead) -> NextLine {
    let mut bytes = Vec::new();
    let mut bounded = source.take(MAX_BYTES as u64 + 1);
    match bounded.read_until(b'\n', &mut bytes).map_err(unreadable)? {
        0 => Ok(None),
        1..=MAX_BYTES => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
        _ => Err(Failure::new("a line of the input is longer than 1 MiB")),
    }
}

/// Shows a line that was not typed here, so that each answer stands under its question.
fn echo(line: String, out: &mut dyn Write) -> NextLine {
    let shown: String = printable(&line).trim().chars().take(200).collect();
    writeln!(out, "{PROMPT}{}", shown.replace(|letter: char| !letter.is_ascii(), "?"))?;
    out.flush()?;
    Ok(Some(line))
}

fn unreadable(error: impl Display) -> Failure {
    Failure::new(format!("cannot read a line: {error}"))
}
