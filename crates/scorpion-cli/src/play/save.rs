//! Keeps the game in a file.

mod autosave;
mod draft;
mod file;
pub mod file_name;
mod shell;
mod way_back;

pub use autosave::Autosave;
