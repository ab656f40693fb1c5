//! The WebAssembly module of the npm package.
//!
//! Texts go in as they are. The values of `scorpion-bindings` cross as JSON, errors included.
//! `package/src` is the only caller.

mod game;
mod knowledge;
mod reply;
mod rules;
mod search;
mod view;
