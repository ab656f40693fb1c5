use alloc::borrow::Cow;

use crate::{MAX_BYTES, ParseError, ParseErrorKind};

/// Turns the bytes of a file into text: UTF-8, or UTF-16 with a byte-order mark.
///
/// The spans of later errors refer to the text that this returns.
///
/// # Errors
///
/// If there are more than [`MAX_BYTES`] bytes, or they are binary data or in another encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    if bytes.len() > MAX_BYTES {
        return Err(ParseError::of_whole_input(ParseErrorKind::TooLarge));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ParseError::of_whole_input(ParseErrorKind::Binary));
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(at) => Err(ParseErrorKind::Encoding.at("").placed(&text, at..at + 1)),
        None => Ok(text),
    }
}
