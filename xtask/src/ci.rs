//! The checks that need nothing but Rust and the repository.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{LIBRARIES, fuzz};

pub fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    let fuzz_manifest = format!("{}/Cargo.toml", fuzz::DIR);
    cmd!(sh, "cargo fmt --manifest-path {fuzz_manifest} --check").run()?;
    cmd!(sh, "cargo doc --workspace --all-features --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    // One at a time, or they would lend each other features.
    for library in LIBRARIES {
        cmd!(sh, "cargo clippy --package {library} --no-default-features -- -D warnings").run()?;
        cmd!(sh, "cargo clippy --package {library} --features serde -- -D warnings").run()?;
    }
    Ok(cmd!(sh, "cargo test --workspace").run()?)
}
