//! Results that the library allocates. Each owns all that it points to, so one function frees any.

use std::alloc::{Layout, dealloc};
use std::ffi::c_void;
use std::mem::{MaybeUninit, offset_of};

use scorpion_bindings::Error;

use crate::arena::Arena;
use crate::call::call_for_object;
use crate::error::ScorpionCode;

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
