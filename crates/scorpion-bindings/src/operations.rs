//! What a frontend can ask for, each written once. A binding converts the arguments, calls one of
//! these, and converts the answer.
//!
//! Every public function in this folder is an operation: a test fails until the recorded games call
//! it, and each language's replay then fails until it has the operation too.

mod faces;
mod game;
mod knowledge;
mod moves;
mod search;
mod text;

pub use faces::{event_parts, face_of, resolve_by_faces};
pub use game::{game_at, game_from_deck, game_from_secret, game_from_view, layout, settle};
pub use knowledge::{apply_knowing, knowledge, play_followed, remember};
pub(crate) use moves::checked;
pub use moves::{after, apply, cautions, drop_on, is_idle, play, preview, resolve, tap};
pub use text::{
    modifiers, notices, read_followed, read_for_hint, read_knowledge, read_record, read_view,
};
