//! Results that the library allocates. Each owns all that it points to, so one function frees any.

use std::alloc::{Layout, dealloc};
use std::any::Any;
use std::ffi::{c_char, c_void};
use std::fmt::Display;
use std::mem::{MaybeUninit, offset_of};
use std::ptr;

use scorpion_bindings::Error;

use crate::call::call_for_object;
use crate::error::ScorpionCode;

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

/// What lies just before a result in memory.
#[repr(C, align(16))]
struct Prefix {
    arena: Arena,
    layout: Layout,
}

#[repr(C)]
struct Block<T> {
    prefix: Prefix,
    result: T,
}

/// A call that writes a new result to the parameter `name`. `Copy` says that it needs no drop.
pub fn call_for_result<T: Copy>(
    out: Option<&mut MaybeUninit<*mut T>>,
    name: &str,
    body: impl FnOnce(&mut Arena) -> Result<T, Error>,
) -> ScorpionCode {
    const { assert!(offset_of!(Block<T>, result) == size_of::<Prefix>()) };
    call_for_object(out, name, || {
        let mut arena = Arena::default();
        let result = body(&mut arena)?;
        let prefix = Prefix { arena, layout: Layout::new::<Block<T>>() };
        let block = Box::into_raw(Box::new(Block { prefix, result }));
        Ok(block.wrapping_byte_add(size_of::<Prefix>()).cast())
    })
}

/// Frees a result, such as a solution, a hint or a review, with all that it points to. It must be
/// the very pointer that a call gave, and not a game. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_result_free(result: *mut c_void) {
    if result.is_null() {
        return;
    }
    let block = result.cast::<Prefix>().wrapping_sub(1);
    // SAFETY: `call_for_result` put a prefix before the result, and the caller frees it only once.
    let Prefix { arena, layout } = unsafe { block.read() };
    drop(arena);
    // SAFETY: the block was a `Box` with this layout.
    unsafe { dealloc(block.cast(), layout) };
}
