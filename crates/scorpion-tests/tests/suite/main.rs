//! The tests that span crates, in one binary with one folder of snapshots.

mod allocation;
mod analysis;
mod builds;
mod client;
mod commands;
mod errors;
mod hints;
mod house_layouts;
mod knots;
mod manual;
mod notation;
mod play;
mod properties;
mod rules;
mod saves;
mod scorpion;
mod serde_forms;
mod solver;
