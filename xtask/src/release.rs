//! Checks that a program written against the release still builds.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{LIBRARIES, root, target_dir};

pub const COMMIT: &str = "bacb0ac";

/// Takes the released source from git into a folder of `target`.
pub fn unpack(sh: &Shell, folder: &str) -> Result<PathBuf> {
    let archive = cmd!(sh, "git archive {COMMIT}").output();
    let archive = archive.context("this needs the release in the clone's history")?.stdout;
    let tree = target_dir().join(folder);
    tar::Archive::new(&archive[..]).unpack(&tree)?;
    Ok(tree)
}

pub fn check_api(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo semver-checks --version")
        .run()
        .context("run `cargo install --locked cargo-semver-checks`")?;
    let tree = unpack(sh, "released-users")?;
    let released: Vec<_> =
        LIBRARIES.iter().copied().filter(|name| tree.join("crates").join(name).exists()).collect();

    let packages = released.iter().map(|name| format!("--package={name}"));
    let flags = ["--all-features", "--release-type=minor"];
    cmd!(sh, "cargo semver-checks --baseline-rev {COMMIT} {flags...} {packages...}")
        // Or else it compiles the same dependencies twice for each library.
        .env("CARGO_BUILD_BUILD_DIR", target_dir().join("semver-checks-build"))
        .run()
        .context("the API breaks a promise of the release, or could not be compared")?;

    // That tool sees neither a changed type in a signature nor a lost re-export of another crate's
    // item. So the release's own programs and tests are built on today's libraries.
    let _in_tree = sh.push_dir(&tree);
    let mut manifest = sh.read_file("Cargo.toml")?;
    for name in released {
        let today = root().join("crates").join(name);
        manifest = manifest
            .replace(&format!("\"crates/{name}\""), &format!("{:?}", today.to_string_lossy()));
        sh.remove_path(format!("crates/{name}"))?;
    }
    sh.write_file("Cargo.toml", manifest)?;
    let target = target_dir();
    cmd!(sh, "cargo check --workspace --exclude xtask --all-targets --target-dir {target}")
        .run()?;
    Ok(())
}
