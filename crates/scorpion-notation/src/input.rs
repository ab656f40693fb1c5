//! What happens to a caller's input before a reader sees it.

mod decode;
mod escapes;

pub use self::decode::decode;
pub(crate) use self::escapes::Uncolored;
use crate::error::Parsed;
use crate::{MAX_BYTES, ParseError, ParseErrorKind, scan};

/// Runs a reader on a text without its colour codes, and works out the place of its fault.
pub(crate) fn reading<T>(
    text: &str,
    read: impl FnOnce(&str) -> Parsed<'_, T>,
) -> Result<T, ParseError> {
    if text.len() > MAX_BYTES {
        return Err(ParseError::of_whole_input(ParseErrorKind::TooLarge));
    }
    let uncolored = Uncolored::new(text);
    read(&uncolored.text).map_err(|fault| {
        let start = scan::offset(&uncolored.text, fault.at);
        let span = uncolored.original_span(start..start + fault.at.len());
        fault.placed(text, span)
    })
}
