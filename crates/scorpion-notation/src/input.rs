//! What happens to a caller's input before a reader sees it.

mod decode;
mod wrapping;

pub use self::decode::decode;
pub(crate) use self::wrapping::Unwrapped;
use crate::{MAX_BYTES, ParseError, ParseErrorKind, Parsed, scan};

/// What a reader expects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holding {
    Game,
    Moves,
}

/// Runs a reader on a text without its wrapping, and works out the place of its fault.
pub(crate) fn reading<T>(
    text: &str,
    holding: Holding,
    read: impl FnOnce(&str) -> Parsed<'_, T>,
) -> Result<T, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::of_whole_input(ParseErrorKind::TooLarge));
    }
    let unwrapped = Unwrapped::new(text, holding == Holding::Moves);
    read(&unwrapped.text).map_err(|fault| {
        let start = scan::offset(&unwrapped.text, fault.at);
        let span = unwrapped.original_span(start..start + fault.at.len());
        fault.placed(text, span)
    })
}
