use alloc::borrow::Cow;
use alloc::string::String;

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
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        _ => Cow::Borrowed(utf8(bytes)?),
    };
    if text.contains('\0') { Err(binary()) } else { Ok(text) }
}

fn binary() -> ParseError {
    ParseError::of_whole_input(ParseErrorKind::Binary)
}

fn utf8(bytes: &[u8]) -> Result<&str, ParseError> {
    let Some(chunk) = bytes.utf8_chunks().next().filter(|chunk| !chunk.invalid().is_empty()) else {
        return Ok(str::from_utf8(bytes).unwrap_or_default());
    };
    // Text in an older encoding has no control characters but white space.
    if bytes.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()) {
        return Err(binary());
    }
    let start = chunk.valid().len();
    let span = start..start + chunk.invalid().len();
    Err(ParseError::new(ParseErrorKind::Encoding, span, chunk.valid(), ""))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ParseError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().copied().map(unit));
    let text: String = chars.map_while(Result::ok).collect();
    let read = 2 * text.encode_utf16().count();
    if odd_byte.is_empty() && read == bytes.len() {
        return Ok(text);
    }
    let after_mark = 2 + read;
    Err(ParseError::new(ParseErrorKind::Encoding, after_mark..after_mark + 1, &text, ""))
}
