//! What goes wrong, and how it is shown.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use scorpion_solitaire::{Cause, NoAnswer, ParseError, PlayError, notation};

pub enum Failure {
    /// A cause, and what would be right.
    Plain { message: String, help: Option<String> },
    /// A fault in a text that came from the place `name`.
    Parse { error: ParseError, name: String, text: String },
    /// Standard output cannot be written to.
    Output(io::Error),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Plain { message: message.to_string(), help: None }
    }

    pub fn with_help(message: impl Display, help: impl Display) -> Self {
        Self::Plain { message: message.to_string(), help: Some(help.to_string()) }
    }

    pub fn parse(error: ParseError, name: &str, text: &str) -> Self {
        Self::Parse { error, name: name.into(), text: text.into() }
    }

    /// Moves from the place `name` were refused. Only an error in real cards can be underlined.
    pub fn refused(error: &PlayError, by_faces: bool, name: &str, text: &str) -> Self {
        match error.in_text() {
            Some(fault) if !by_faces || matches!(error.cause(), Cause::Text(_)) => {
                Self::parse(fault.clone(), name, text)
            }
            _ => Self::new(error),
        }
    }

    /// Prints the failure to standard error.
    pub fn report(&self) {
        let rendered = match self {
            Self::Plain { message, help } => render(message, None, help.as_deref()),
            Self::Output(error) => render(&format!("cannot write the output: {error}"), None, None),
            Self::Parse { error, name, text } => match underline(text, error) {
                Some(snippet) => {
                    let snippet = snippet.path(printable(name));
                    render(&error.message(), Some(snippet), Some(&error.help()))
                }
                None => render(&format!("{name}: {}", error.message()), None, Some(&error.help())),
            },
        };
        // With nowhere to write, there is nothing left to report to.
        let _ = writeln!(anstream::stderr(), "{rendered}");
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<NoAnswer> for Failure {
    fn from(error: NoAnswer) -> Self {
        match error {
            NoAnswer::UnknownCards => Self::with_help(
                error,
                "a view is enough for `show`, `hint` and `play`; this needs all cards but one",
            ),
            _ => Self::new(error),
        }
    }
}

/// The text without anything that could steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(notation::printable).collect()
}

pub fn path_name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The most characters to show of a fault's line, and the most lines.
const MOST_QUOTED: usize = 160;
const MOST_LINES: usize = 60;
/// A message may quote an argument or a file's name, which can be of any length.
const MOST_SAID: usize = 1000;

fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

type Excerpt = Snippet<'static, Annotation<'static>>;

fn render(message: &str, excerpt: Option<Excerpt>, help: Option<&str>) -> String {
    let error = Level::ERROR.primary_title(shortened(message, MOST_SAID)).elements(excerpt);
    let help = help.map(|help| Level::HELP.secondary_title(shortened(help, MOST_SAID)));
    let groups: Vec<_> = [error].into_iter().chain(help.map(Group::with_title)).collect();
    Renderer::styled().render(&groups)
}

/// The lines of a fault, made safe to print, unless the fault is the input as a whole.
fn underline(text: &str, error: &ParseError) -> Option<Excerpt> {
    let span = Some(error.span()).filter(|span| span.end > 0)?;
    let is_break = |letter| matches!(letter, '\n' | '\r');
    let before = text.get(..span.start)?.rsplit(is_break).next()?.trim_start_matches('\u{FEFF}');
    let fault = text.get(span.clone())?.replace("\r\n", "\n");
    let after = text.get(span.end..)?.split(is_break).next()?;

    let bounded = |text: &str| shortened(text, MOST_QUOTED);
    // The renderer cuts this short by itself, and counts the column from it.
    let before = printable(before);
    let fault = fault.split(is_break).take(MOST_LINES).map(bounded).collect::<Vec<_>>().join("\n");
    let mark = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
    let source = before + &fault + &bounded(after);
    Some(Snippet::source(source).line_start(error.line()).annotation(mark))
}
