//! The WebAssembly module of the npm package.
//!
//! Text goes in, and the values of `scorpion-bindings` come out as JSON, errors included.
//! `package/src` is the only caller.

mod event;
mod game;
mod reply;
mod rules;
mod search;
mod view;
