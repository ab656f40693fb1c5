//! Writes lists and texts to the caller's memory.

use std::ffi::c_char;
use std::fmt::Display;
use std::mem::MaybeUninit;

use scorpion_bindings::{Error, ErrorCode};

use crate::arena::c_string;
use crate::input::null_pointer;

/// The three parameters `buffer`, `capacity` and `length`.
pub struct Buffer<'a, T> {
    /// Null if the caller wants no items.
    start: *mut T,
    capacity: usize,
    length: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T: Copy> Buffer<'a, T> {
    /// # Safety
    ///
    /// `start` is null, or has room for `capacity` items that nothing else uses during `'a`.
    pub unsafe fn new(
        start: *mut T,
        capacity: usize,
        length: Option<&'a mut MaybeUninit<usize>>,
    ) -> Result<Self, Error> {
        if start.is_null() && capacity > 0 {
            return Err(null_pointer("buffer"));
        }
        Ok(Self { start, capacity, length })
    }

    /// Fails unless so many items fit, and then reports them as the length that is needed.
    pub fn require_room(&mut self, needed: usize) -> Result<(), Error> {
        self.check_room(needed).inspect_err(|_| self.set_length(needed))
    }

    pub fn write(mut self, items: &[T]) -> Result<(), Error> {
        self.set_length(items.len());
        self.copy(items)
    }

    fn set_length(&mut self, items: usize) {
        if let Some(length) = &mut self.length {
            length.write(items);
        }
    }

    fn check_room(&self, needed: usize) -> Result<(), Error> {
        if self.start.is_null() || needed <= self.capacity {
            return Ok(());
        }
        let message = format_args!("the buffer has room for {}, and needs {needed}", self.capacity);
        Err(Error::new(ErrorCode::BufferTooSmall, message))
    }

    fn copy(&mut self, items: &[T]) -> Result<(), Error> {
        self.check_room(items.len())?;
        if !self.start.is_null() {
            // SAFETY: the items fit the capacity, which `new` was promised is there and unshared.
            unsafe { self.start.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
        }
        Ok(())
    }
}

impl Buffer<'_, c_char> {
    /// Leaves the empty text in a buffer that is too small, so that printing it does no harm.
    pub fn write_text(self, text: impl Display) -> Result<(), Error> {
        let mut bytes =
            Buffer { start: self.start.cast::<u8>(), capacity: self.capacity, length: self.length };
        let text = c_string(text);
        bytes.set_length(text.len() - 1);
        if bytes.capacity > 0 {
            bytes.copy(&[0])?;
        }
        bytes.copy(&text)
    }
}
