//! Builds the libraries with the Rust that their `rust-version` names.

use std::env::{join_paths, split_paths};
use std::path::{Path, absolute};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{LIBRARIES, target_dir};

pub fn run(sh: &Shell, sysroot: &Path) -> Result<()> {
    let bin = absolute(sysroot)?.join("bin");
    let (cargo, rustc) = (bin.join("cargo"), bin.join("rustc"));

    // A newer compiler would pass, and prove nothing.
    let manifest = sh.read_file("Cargo.toml")?;
    let claimed = manifest.lines().find_map(|line| line.strip_prefix("rust-version = "));
    let claimed = claimed.context("the workspace has no `rust-version`")?.trim_matches('"');
    let found = cmd!(sh, "{rustc} --version").read()?;
    ensure!(found.starts_with(&format!("rustc {claimed}.")), "{found} is not Rust {claimed}");

    // A toolchain may bring its own linker.
    let path = join_paths([bin].into_iter().chain(split_paths(&sh.var("PATH")?)))?;
    let packages = LIBRARIES.iter().map(|name| format!("--package={name}"));
    cmd!(sh, "{cargo} build --locked --all-features {packages...}")
        .env("PATH", path)
        .env("RUSTC", rustc)
        .env("CARGO_TARGET_DIR", target_dir().join("msrv"))
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .run()
        .with_context(|| format!("the libraries do not build with Rust {claimed}"))
}
