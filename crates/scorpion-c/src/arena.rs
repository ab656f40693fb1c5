//! The memory that a result or an error points to.

use std::any::Any;
use std::ffi::c_char;
use std::fmt::Display;
use std::ptr;

/// A text with a NUL at its end, and none before that.
pub fn c_string(text: impl Display) -> Vec<u8> {
    let mut bytes = text.to_string().replace('\0', "\u{FFFD}").into_bytes();
    bytes.push(0);
    bytes
}

/// Keeps alive what a struct for C points to.
#[derive(Default)]
pub struct Arena(Vec<Box<dyn Any>>);

impl Arena {
    pub fn array<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        if items.is_empty() {
            return ptr::null();
        }
        // Moving a `Vec` leaves its items where they are.
        let start = items.as_ptr();
        self.0.push(Box::new(items));
        start
    }

    pub fn one<T: 'static>(&mut self, item: T) -> *const T {
        self.array(vec![item])
    }

    pub fn optional<T: 'static>(&mut self, item: Option<T>) -> *const T {
        item.map_or(ptr::null(), |item| self.one(item))
    }

    /// An array of pointers, so that its items can grow in a later release.
    pub fn pointers<T: 'static>(&mut self, items: Vec<T>) -> *const *const T {
        let pointers = items.into_iter().map(|item| self.one(item)).collect();
        self.array(pointers)
    }

    pub fn text(&mut self, text: impl Display) -> *const c_char {
        self.array(c_string(text)).cast()
    }
}
