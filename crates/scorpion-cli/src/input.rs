//! From the GAME and MOVE arguments to a game.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use scorpion_solitaire::notation::{Document, MAX_BYTES, ParseErrorKind, decode};
use scorpion_solitaire::{DealId, Notice, ParseError, Rules, Session, Turn};

use crate::args::GameAndMoves;
use crate::failure::{Failure, path_name};
use crate::in_use::retry_while_in_use;

pub struct Input {
    pub session: Session,
    /// Whether its cards are written as faces.
    pub in_faces: bool,
    /// Whether the text is no more than a deal id.
    pub is_deal_id: bool,
    /// The file that it came from, with the bytes that it had.
    pub file: Option<(PathBuf, Vec<u8>)>,
}

impl From<Session> for Input {
    fn from(session: Session) -> Self {
        Self { session, in_faces: false, is_deal_id: false, file: None }
    }
}

impl GameAndMoves {
    /// GAME after the moves, in real cards unless the flag or the text asks for faces.
    pub fn session(&self) -> Result<Session, Failure> {
        let Input { mut session, in_faces, .. } = self.played()?;
        session.set_faces(self.faces || in_faces);
        Ok(session)
    }

    /// GAME after the moves, with the faces that it would be saved with.
    pub fn played(&self) -> Result<Input, Failure> {
        let mut input = load(&self.game, self.rules.given)?;
        let turns = play_arguments(&mut input.session, &self.moves, self.faces || input.in_faces)?;
        for turn in turns.iter().filter(|turn| turn.forgiven) {
            note(format_args!("move {} is forgiven: unseen cards changed places", turn.number));
        }
        Ok(input)
    }
}

pub fn play_arguments(
    session: &mut Session,
    moves: &[String],
    by_faces: bool,
) -> Result<Vec<Turn>, Failure> {
    if moves.is_empty() {
        return Ok(Vec::new());
    }
    let text = moves.join(" ");
    let played = if by_faces {
        session.set_faces(true);
        session.play_typed(&text)
    } else {
        session.play_moves(&text)
    };
    played.map_err(|error| Failure::refused(&error, by_faces, "<moves>", &text))
}

pub fn load(game: &OsStr, rules: Option<Rules>) -> Result<Input, Failure> {
    if game == "-" {
        let bytes = read_bounded(io::stdin().lock())
            .map_err(|error| Failure::new(format!("cannot read standard input: {error}")))?;
        return parse(&bytes, "<stdin>", rules);
    }
    let path = Path::new(game);
    if let Some(text) = game.to_str()
        && (text.parse::<DealId>().is_ok() || !path.exists())
    {
        match read_document(text, rules) {
            Ok(input) => return Ok(input),
            Err(error) if is_file_name(text, error.kind()) => {}
            Err(error) => return Err(Failure::parse(error, "<game>", text)),
        }
    }
    load_file(path, rules)
}

pub fn load_file(path: &Path, rules: Option<Rules>) -> Result<Input, Failure> {
    let name = path_name(path);
    let bytes = read_file(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Failure::with_help(
            format!("there is no file `{name}`"),
            "a game is a deal id such as `3`, a position, a file, or `-` for standard input",
        ),
        _ if path.is_dir() => {
            Failure::with_help(format!("`{name}` is a directory"), "name a file inside it")
        }
        _ => Failure::new(format!("cannot read `{name}`: {error}")),
    })?;
    let input = parse(&bytes, &name, rules)?;
    Ok(Input { file: Some((path.into(), bytes)), ..input })
}

/// Whether an argument that is no game was more likely meant as a file.
fn is_file_name(text: &str, fault: ParseErrorKind) -> bool {
    let is_no_game = matches!(fault, ParseErrorKind::Unrecognized | ParseErrorKind::UnknownKey);
    is_no_game
        || !text.contains(char::is_whitespace) && (text.contains('.') || text.starts_with('/'))
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    retry_while_in_use(|| read_bounded(File::open(path)?))
}

/// Stops one byte past the limit, which is enough for the reader to refuse the input.
fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn parse(bytes: &[u8], name: &str, rules: Option<Rules>) -> Result<Input, Failure> {
    let text = decode(bytes).map_err(|error| match error.kind() {
        ParseErrorKind::Encoding => Failure::with_help(format!("{name}: {error}"), error.help()),
        _ => Failure::parse(error, name, ""),
    })?;
    read_document(&text, rules).map_err(|error| Failure::parse(error, name, &text))
}

/// Reads a game, and says on standard error what had to be assumed.
fn read_document(text: &str, rules: Option<Rules>) -> Result<Input, ParseError> {
    let (document, notices) = Document::parse_with_notices(text, rules)?;
    for notice in &notices {
        note(format_args!("{notice}\nhelp: {}", notice.help()));
    }
    Ok(Input {
        in_faces: notices.contains(&Notice::ReadAsFaces),
        is_deal_id: matches!(document, Document::Deal { .. }),
        session: document.into(),
        file: None,
    })
}

fn note(text: impl Display) {
    // A note that cannot be written is no reason to refuse the game.
    let _ = writeln!(io::stderr(), "note: {text}");
}
