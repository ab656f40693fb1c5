//! Checks what C passes in. Each error names the parameter.

use std::ffi::{CStr, c_char};
use std::fmt::Display;
use std::slice;

use scorpion_bindings::{Error, ErrorCode};

pub fn null_pointer(name: &str) -> Error {
    Error::new(ErrorCode::NullPointer, format_args!("`{name}` is null"))
}

pub fn bad_enum(number: impl Display, enum_name: &str) -> Error {
    Error::new(ErrorCode::BadEnum, format_args!("{number} is no {enum_name}"))
}

pub fn required<T>(pointer: Option<T>, name: &str) -> Result<T, Error> {
    pointer.ok_or_else(|| null_pointer(name))
}

/// The part of a struct's array that the field `count_name` says is in use.
pub fn used<'a, T>(items: &'a [T], count: u8, count_name: &str) -> Result<&'a [T], Error> {
    items.get(..count.into()).ok_or_else(|| {
        let message = format_args!("`{count_name}` is {count}, and at most {} fit", items.len());
        Error::new(ErrorCode::BadArgument, message)
    })
}

/// # Safety
///
/// `text` is null, or ends in NUL and does not change during `'a`.
pub unsafe fn read_text<'a>(text: *const c_char, name: &str) -> Result<&'a str, Error> {
    if text.is_null() {
        return Err(null_pointer(name));
    }
    // SAFETY: it is not null, and the caller promises the rest.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map_err(|fault| {
        let message = format_args!("`{name}` is not UTF-8 at offset {}", fault.valid_up_to());
        Error::new(ErrorCode::BadUtf8, message)
    })
}

/// # Safety
///
/// `items` is null, or points to `length` items that do not change during `'a`.
pub unsafe fn read_array<'a, T>(
    items: *const T,
    length: usize,
    name: &str,
) -> Result<&'a [T], Error> {
    if length == 0 {
        return Ok(&[]);
    }
    if items.is_null() {
        return Err(null_pointer(name));
    }
    // A negative length ends up here.
    if length > isize::MAX.unsigned_abs() / size_of::<T>() {
        let message = format_args!("`{name}` cannot have {length} items");
        return Err(Error::new(ErrorCode::BadArgument, message));
    }
    // SAFETY: it is not null and not too long, and the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts(items, length) })
}
