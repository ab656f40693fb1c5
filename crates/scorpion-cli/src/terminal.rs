//! What the terminal can do, and what must not be sent to it.

use std::io::{self, IsTerminal, Write};

use scorpion_solitaire::Session;
use scorpion_solitaire::notation::printable;

/// Whether the terminal only prints lines. These are the names that the line editor refuses.
pub fn is_dumb() -> bool {
    let name = std::env::var("TERM").unwrap_or_default().to_ascii_lowercase();
    matches!(name.as_str(), "dumb" | "cons25" | "emacs")
}

/// Writes a record, whose `x-` keys may hold anything, as text that steers no terminal.
///
/// A pipe may end in a file, so there only the control characters are replaced.
pub fn write_record(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    let is_piped = !io::stdout().is_terminal();
    let shown = |letter: char| match letter {
        '\n' | '\t' => letter,
        _ if is_piped && !letter.is_control() => letter,
        _ => printable(letter),
    };
    out.write_all(session.to_string().chars().map(shown).collect::<String>().as_bytes())
}
