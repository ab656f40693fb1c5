//! From the GAME and MOVE arguments to a game.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use scorpion_core::{DealId, Game, Rules};
use scorpion_notation::{Document, MAX_BYTES, Notice, ParseError, ParseErrorKind, decode};

use crate::args::GameAndMoves;
use crate::failure::{Failure, path_name};
use crate::in_use::retry_while_in_use;
use crate::naming::Naming;
use crate::table::Table;

pub struct Input {
    pub document: Document,
    /// Whether its cards are written as faces.
    pub has_faces: bool,
    /// The file that it came from, with the bytes that it had.
    pub file: Option<(PathBuf, Vec<u8>)>,
}

impl GameAndMoves {
    /// GAME, after the moves.
    pub fn table(&self) -> Result<(Table, Naming), Failure> {
        let input = load(&self.game, self.rules.given)?;
        let (mut table, naming) =
            (input.document.into(), Naming::new(self.faces || input.has_faces));
        play_arguments(&mut table, &self.moves, naming)?;
        Ok((table, naming))
    }

    /// The same, where every card must be known.
    pub fn whole_game(&self) -> Result<(Game, Naming), Failure> {
        let (table, naming) = self.table()?;
        Ok((table.to_game()?, naming))
    }
}

pub fn play_arguments(table: &mut Table, moves: &[String], naming: Naming) -> Result<(), Failure> {
    if moves.is_empty() {
        return Ok(());
    }
    naming.play_list(table, &moves.join(" "), "<moves>")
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
        // A notice that cannot be written is no reason to refuse the game.
        let _ = writeln!(io::stderr(), "note: {notice}\nhelp: {}", notice.help());
    }
    Ok(Input { document, has_faces: notices.contains(&Notice::ReadAsFaces), file: None })
}
