//! The calls on plain values that take more than a `?` to convert. All that holds a game is in the
//! [session](scorpion_solitaire::Session).

mod faces;
mod game;
mod moves;
mod text;

pub use faces::{event_parts, face_of, resolve_by_faces};
pub use game::{game_from_deck, game_from_secret, game_from_view};
pub use moves::{after, apply, apply_knowing, cautions, drop_on, is_idle, preview, resolve, tap};
pub use text::{modifiers, notices, read_knowledge, read_view};
