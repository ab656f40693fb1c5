//! Checks that a program written against a release still builds.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{LIBRARIES, root, target_dir};

/// The latest release.
pub const COMMIT: &str = "bacb0ac";

const RELEASES: [&str; 2] = ["b38fabd", COMMIT];

/// Takes the source of the latest release from git into a folder of `target`, and returns that.
pub fn unpack(sh: &Shell, purpose: &str) -> Result<PathBuf> {
    unpack_commit(sh, COMMIT, purpose)
}

fn unpack_commit(sh: &Shell, commit: &str, purpose: &str) -> Result<PathBuf> {
    let root = root();
    let archive = cmd!(sh, "git -C {root} archive {commit}").output();
    let archive = archive.context("this needs the release in the clone's history")?.stdout;
    let tree = target_dir().join(format!("{purpose}-{commit}"));
    tar::Archive::new(&archive[..]).unpack(&tree)?;
    Ok(tree)
}

pub fn check_api(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo semver-checks --version")
        .run()
        .context("run `cargo install --locked cargo-semver-checks`")?;
    let packages = LIBRARIES.iter().map(|name| format!("--package={name}"));
    let flags = ["--all-features", "--release-type=minor"];
    cmd!(sh, "cargo semver-checks --baseline-rev {COMMIT} {flags...} {packages...}")
        // Or else it compiles the same dependencies twice for each library.
        .env("CARGO_BUILD_BUILD_DIR", target_dir().join("semver-checks-build"))
        .run()
        .context("the API breaks a promise of the release, or could not be compared")?;

    // That tool sees neither a changed type in a signature nor a lost re-export of another crate's
    // item.
    RELEASES.into_iter().try_for_each(|commit| check_programs(sh, commit))
}

/// Builds a release's own programs and tests on today's libraries. The release keeps its own
/// `scorpion-bindings`, whose Rust items are not stable.
fn check_programs(sh: &Shell, commit: &str) -> Result<()> {
    let _in_tree = sh.push_dir(unpack_commit(sh, commit, "released-users")?);
    let mut manifest = sh.read_file("Cargo.toml")?;
    for name in LIBRARIES {
        let today = root().join("crates").join(name);
        manifest = manifest
            .replace(&format!("\"crates/{name}\""), &format!("{:?}", today.to_string_lossy()));
        sh.remove_path(format!("crates/{name}"))?;
    }
    sh.write_file("Cargo.toml", manifest)?;
    let target = target_dir();
    let all = ["--workspace", "--exclude=xtask", "--all-targets", "--all-features"];
    cmd!(sh, "cargo check {all...} --target-dir {target}")
        .run()
        .with_context(|| format!("the programs of {commit} do not build on today's libraries"))
}
