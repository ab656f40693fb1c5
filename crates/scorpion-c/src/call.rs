//! The frame of every call, which turns an error or a panic into a code.

use std::any::Any;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use scorpion_bindings::{Error, ErrorCode};

use crate::error::{SCORPION_OK, ScorpionCode, remember};
use crate::input::required;

pub fn call(body: impl FnOnce() -> Result<(), Error>) -> ScorpionCode {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => SCORPION_OK,
        Ok(Err(error)) => remember(&error),
        Err(panic) => remember(&panic_error(&*panic)),
    }
}

/// A call that writes one value to the parameter `name`.
pub fn call_for_value<T>(
    out: Option<&mut MaybeUninit<T>>,
    name: &str,
    body: impl FnOnce() -> Result<T, Error>,
) -> ScorpionCode {
    call(|| {
        required(out, name)?.write(body()?);
        Ok(())
    })
}

/// A call that writes a new object to the parameter `name`, or null if it fails.
pub fn call_for_object<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    name: &str,
    body: impl FnOnce() -> Result<*mut T, Error>,
) -> ScorpionCode {
    call(|| {
        let out = required(out, name)?.write(ptr::null_mut());
        *out = body()?;
        Ok(())
    })
}

fn panic_error(panic: &(dyn Any + Send)) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let words = formatted.or(panic.downcast_ref().copied()).unwrap_or("a panic");
    Error::new(ErrorCode::Internal, format_args!("the library has a fault: {words}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::scorpion_last_error;
    use crate::input::read_text;

    fn last_message() -> String {
        // SAFETY: the last error lives until this thread's next one.
        let error = unsafe { &*scorpion_last_error() };
        // SAFETY: and so does its message.
        unsafe { read_text(error.message, "message") }.unwrap().to_owned()
    }

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        assert_eq!(call(|| panic!("plain")), ErrorCode::Internal.number());
        assert_eq!(last_message(), "the library has a fault: plain");

        let mut object = MaybeUninit::new(ptr::dangling_mut::<u8>());
        let code = call_for_object(Some(&mut object), "object", || panic!("{}", u8::MAX));
        assert_eq!(code, ErrorCode::Internal.number());
        assert_eq!(last_message(), "the library has a fault: 255");
        // SAFETY: it was made with a value.
        assert!(unsafe { object.assume_init() }.is_null());
    }

    #[test]
    fn each_thread_has_its_own_last_error() {
        call(|| Err(Error::new(ErrorCode::BadText, "a NUL \0 inside")));
        assert_eq!(std::thread::spawn(last_message).join().unwrap(), "");
        assert_eq!(last_message(), "a NUL \u{FFFD} inside");
    }
}
