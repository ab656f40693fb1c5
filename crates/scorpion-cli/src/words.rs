//! Lists of words and of moves.

use std::io::{self, Write};

use scorpion_solitaire::Session;

pub fn write_legal_moves(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    let moves = session.view().legal_moves().map(|mv| session.say(&mv));
    write_moves(out, "Legal moves:", session, moves.collect())
}

/// Writes moves that the session has put in words.
pub fn write_moves(
    out: &mut dyn Write,
    label: &str,
    session: &Session,
    mut moves: Vec<String>,
) -> io::Result<()> {
    // A move with a place has spaces of its own.
    if let (true, [earlier @ .., _]) = (session.has_faces(), &mut moves[..]) {
        for mv in earlier {
            mv.push(',');
        }
    }
    write_list(out, label, moves)
}

/// Writes a label and a list, in lines of at most 80 characters.
pub fn write_list(
    out: &mut dyn Write,
    label: &str,
    items: impl IntoIterator<Item: ToString>,
) -> io::Result<()> {
    let mut items = items.into_iter().map(|item| item.to_string()).peekable();
    let mut line = format!("{label}{}", if items.peek().is_none() { " none" } else { "" });
    for item in items {
        if line.len() + item.len() >= 80 {
            writeln!(out, "{line}")?;
            line = " ".into();
        }
        line = format!("{line} {item}");
    }
    writeln!(out, "{line}")
}
