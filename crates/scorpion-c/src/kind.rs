//! What kind of game a game is.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use crate::call::call;
use crate::error::ScorpionCode;
use crate::grade::ScorpionGrade;
use crate::handle::{ScorpionGame, read_game_mut};
use crate::input::required;
use crate::result::call_for_result;

/// The result of `scorpion_game_info`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionGameInfo {
    /// The id of the deal that the game began as, even if forgiving has moved its cards. Or NULL.
    pub original_deal: *const c_char,
    /// The day whose deal it is, such as `2027-01-31`, or NULL.
    pub day: *const c_char,
    /// The fewest moves in which it was won, or -1. Undo and restart leave that as it is.
    pub best_win: i32,
    /// The `ScorpionGrade` that the deal was picked for, or 0.
    pub grade: i32,
    /// 1 if the game forgives, and otherwise 0.
    pub forgiving: u8,
    /// 1 if its texts name cards by their faces, and otherwise 0.
    pub has_faces: u8,
    /// 1 after a move that was forgiven, which you should tell the player. 0 after any other move,
    /// an undo, a redo or a seek.
    pub last_move_forgiven: u8,
}

/// What kind of game it is.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_info(
    game: Option<&ScorpionGame>,
    info: Option<&mut MaybeUninit<*mut ScorpionGameInfo>>,
) -> ScorpionCode {
    call_for_result(info, "info", |arena| {
        let game = required(game, "game")?;
        let session = game.session();
        Ok(ScorpionGameInfo {
            original_deal: session.deal_id().map_or(ptr::null(), |id| arena.text(id)),
            day: session.day().map_or(ptr::null(), |day| arena.text(day)),
            best_win: session.best_win().and_then(|moves| moves.try_into().ok()).unwrap_or(-1),
            grade: session.grade().map_or(0, |grade| ScorpionGrade::from(grade) as i32),
            forgiving: session.is_forgiving().into(),
            has_faces: session.has_faces().into(),
            last_move_forgiven: game.last_move_forgiven.into(),
        })
    })
}

/// Makes a game forgiving: if a move would lose, the unseen cards first take an order that keeps the
/// game winnable, where one is found. It is not for contests or daily deals. Fails with
/// `SCORPION_ERROR_HIDDEN_CARDS` for a game on another table.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_make_forgiving(game: Option<&mut ScorpionGame>) -> ScorpionCode {
    call(|| {
        let session = read_game_mut(game)?;
        *session = session.clone().forgiving()?;
        Ok(())
    })
}

/// With 0, the game's texts name the real cards. With anything else they name faces under
/// `+one-suit` and `+two-suits`, as they do at first.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_game_set_faces(
    game: Option<&mut ScorpionGame>,
    faces: u8,
) -> ScorpionCode {
    call(|| read_game_mut(game).map(|session| session.set_faces(faces != 0)))
}
