//! The WebAssembly module of the npm package.
//!
//! Text goes in and JSON comes out, errors included. `package/src` gives both their types, and is
//! the only caller.

mod game;
mod reply;
mod search;
