//! The tests that span crates, in one binary with one folder of snapshots.

mod allocation;
mod analysis;
mod builds;
mod client;
mod errors;
mod faces;
mod hints;
mod house_layouts;
mod knots;
mod knowledge;
mod manual;
mod notation;
mod numbering;
mod properties;
mod rules;
mod serde_forms;
mod session;
mod solver;
