//! Builds the libraries for a microcontroller, where neither they nor a dependency can use `std`.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::LIBRARIES;

const TARGET: &str = "thumbv7em-none-eabihf";

pub fn run(sh: &Shell) -> Result<()> {
    let target_libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    let packages: &Vec<_> = &LIBRARIES.iter().map(|name| format!("--package={name}")).collect();
    // `arbitrary` is left out, since that crate needs `std`.
    for features in ["--no-default-features", "--features=serde"] {
        let mut build = cmd!(sh, "cargo build --locked --target {TARGET} {features} {packages...}");
        if !sh.path_exists(&target_libraries) {
            // Cargo can build the target from `rust-src`, with a flag that is not yet stable.
            build = build.arg("-Zbuild-std=core,alloc").env("RUSTC_BOOTSTRAP", "1");
        }
        build.run().with_context(|| format!("the libraries do not build for {TARGET}"))?;
    }
    Ok(())
}
