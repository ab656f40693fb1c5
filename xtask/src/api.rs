//! Checks the changelog against the API of the latest release.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{LIBRARIES, RELEASE, target_dir};

/// Fails unless the changelog names each item that a program of the release can no longer use.
pub fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo semver-checks --version")
        .run()
        .context("run `cargo install --locked cargo-semver-checks`")?;
    let released = cmd!(sh, "git ls-tree --name-only {RELEASE}:crates").read()?;
    let libraries = LIBRARIES.iter().filter(|&&name| released.lines().any(|it| it == name));
    let packages = libraries.map(|name| format!("--package={name}"));
    let flags = ["--all-features", "--release-type=minor"];
    let output = cmd!(sh, "cargo semver-checks --baseline-rev {RELEASE} {flags...} {packages...}")
        // Or else it compiles the same dependencies twice for each library.
        .env("CARGO_BUILD_BUILD_DIR", target_dir().join("semver-checks-build"))
        .ignore_status()
        .output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    let breaks: Vec<_> = broken_items(&report).collect();
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() || !breaks.is_empty(), "the API was not compared:\n{log}");

    let changelog = sh.read_file("docs/changelog.md")?;
    let unnamed: Vec<_> = breaks.iter().filter(|&&name| !changelog.contains(name)).collect();
    ensure!(unnamed.is_empty(), "{report}\ndocs/changelog.md has no upgrade step for {unnamed:?}");
    Ok(())
}

/// The last name of the first path on each line below a `Failed in:`.
fn broken_items(report: &str) -> impl Iterator<Item = &str> {
    let lists = report.split("Failed in:\n").skip(1);
    lists.flat_map(|list| list.lines().take_while(|line| line.starts_with("  "))).map(|line| {
        let path = line.split_whitespace().find(|word| word.contains(':') && !word.contains('/'));
        path.and_then(|path| path.trim_end_matches(',').rsplit(':').next()).unwrap_or(line)
    })
}

#[test]
fn the_names_are_found_in_a_report() {
    let report = "Description:\n  text\nFailed in:\n  Knowledge::follow, previously in file /a.rs:9\n  \
                  struct scorpion_core::OtherGame, previously in file /a.rs:1\n\n--- failure";
    assert_eq!(broken_items(report).collect::<Vec<_>>(), ["follow", "OtherGame"]);
}
