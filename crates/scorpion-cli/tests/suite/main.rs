//! The tests that run the `scorpion` binary.

/// Keeps a snapshot in the one folder that has those of the libraries.
macro_rules! assert_snapshot {
    ($text:expr) => {
        insta::with_settings!(
            { snapshot_path => "../../../scorpion-tests/tests/suite/snapshots" },
            { insta::assert_snapshot!($text) }
        )
    };
}

mod analysis;
mod boards;
mod commands;
mod faces;
mod json_keys;
mod knowledge;
mod play;
mod printed;
mod saves;
mod scorpion;
mod sessions;
mod unseen;
