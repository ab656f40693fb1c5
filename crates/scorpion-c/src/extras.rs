//! The `x-` keys that a frontend keeps in a record.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::buffer::Buffer;
use crate::call::call;
use crate::error::{ScorpionCode, not_found};
use crate::handle::{ScorpionGame, read_game, read_game_mut};
use crate::input::read_text;

/// Keeps a value of your own in the game's record, under a key such as `x-seconds`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_set_extra(
    game: Option<&mut ScorpionGame>,
    key: *const c_char,
    value: *const c_char,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let key = unsafe { read_text(key, "key") }?;
        // SAFETY: as for the key.
        let value = unsafe { read_text(value, "value") }?;
        Ok(read_game_mut(game)?.set_extra(key, value)?)
    })
}

/// Removes an `x-` key, if the game has it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_remove_extra(
    game: Option<&mut ScorpionGame>,
    key: *const c_char,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let key = unsafe { read_text(key, "key") }?;
        read_game_mut(game)?.remove_extra(key);
        Ok(())
    })
}

/// Writes the value of an `x-` key, or fails with `SCORPION_ERROR_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_extra(
    game: Option<&ScorpionGame>,
    key: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        // SAFETY: the caller's texts end in NUL.
        let key = unsafe { read_text(key, "key") }?;
        let session = read_game(game)?;
        let value =
            session.extra(key).ok_or_else(|| not_found(&format!("the game has no key `{key}`")))?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write_text(value)
    })
}

/// Writes the `x-` key with an index, from 0. Fails with `SCORPION_ERROR_NOT_FOUND` after the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_game_extra_key(
    game: Option<&ScorpionGame>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let session = read_game(game)?;
        let extra = session.extras().into_iter().nth(index);
        let (key, _) = extra.ok_or_else(|| not_found("the game has no more keys"))?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write_text(key)
    })
}
