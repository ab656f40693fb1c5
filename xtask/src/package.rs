//! Proves that the crates work for someone who has only the packages or a git URL.

use std::fs::File;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use xshell::{Shell, cmd};

use crate::{LIBRARIES, VERSION, root, target_dir};

const USER_PROGRAM: &str = r#"
use scorpion_solitaire::{Rules, Session};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut session = Session::deal(3, Rules::SCORPION);
    let turn = session.tap("4C".parse()?)?;
    println!("{} scores {}", turn.mv, session.view().score());
    Ok(())
}
"#;

pub fn run(sh: &Shell) -> Result<()> {
    let dependencies = || LIBRARIES.iter().chain(&["scorpion-bindings"]);
    let published = || dependencies().chain(&["scorpion-cli"]);
    // The installs below build the packages, so Cargo need not.
    let packages = published().map(|name| format!("--package={name}"));
    cmd!(sh, "cargo package --locked --no-verify {packages...}").run()?;

    let outside = sh.create_temp_dir()?;
    let _in_outside = sh.push_dir(outside.path());
    let _shared_target = sh.push_env("CARGO_TARGET_DIR", outside.path().join("target"));
    for name in published() {
        let package = File::open(target_dir().join(format!("package/{name}-{VERSION}.crate")))?;
        tar::Archive::new(GzDecoder::new(package)).unpack(outside.path())?;
    }

    let url = format!("file://{}", root().display());
    cmd!(sh, "cargo install --debug --locked --root from-git --git {url} scorpion-cli").run()?;
    check_binary(sh, &outside.path().join("from-git"))?;

    // The unpacked crates stand in for the registry that they are not on.
    let patches: Vec<_> =
        dependencies().map(|name| format!("{name} = {{ path = '{name}-{VERSION}' }}\n")).collect();
    sh.write_file("patches/config.toml", format!("[patch.crates-io]\n{}", patches.concat()))?;
    let config = format!("--config={}", outside.path().join("patches/config.toml").display());
    let cli = format!("scorpion-cli-{VERSION}");
    cmd!(sh, "cargo install {config} --debug --root from-crates --path {cli}").run()?;
    check_binary(sh, &outside.path().join("from-crates"))?;

    let manifest = "[package]\nname = 'user'\nedition = '2024'\n[dependencies]\nscorpion-solitaire";
    sh.write_file("user/Cargo.toml", format!("{manifest} = '{VERSION}'\n"))?;
    sh.write_file("user/src/main.rs", USER_PROGRAM)?;
    let printed = cmd!(sh, "cargo run {config} --quiet --manifest-path user/Cargo.toml").read()?;
    ensure!(printed == "4C-5C scores 1", "a new project printed `{printed}`");
    println!("the packages install, and a new project plays a move");
    Ok(())
}

fn check_binary(sh: &Shell, install_root: &Path) -> Result<()> {
    let scorpion = install_root.join("bin/scorpion");
    let solution = cmd!(sh, "{scorpion} solve 3").read()?;
    let line = solution.split_once("Winning line:").map_or("", |(_, line)| line);
    let played = cmd!(sh, "{scorpion} play 3").stdin(line).read()?;
    ensure!(played.contains("You won!"), "{} did not win deal 3", scorpion.display());
    Ok(())
}

/// A package that asked for an older sibling could be built with one that lacks what it calls.
#[test]
fn the_crates_ask_for_each_other_at_this_version() {
    let manifest = include_str!("../../Cargo.toml");
    let siblings: Vec<_> = manifest.lines().filter(|line| line.contains("path = ")).collect();
    assert!(siblings.len() >= LIBRARIES.len());
    for sibling in siblings {
        assert!(sibling.contains(&format!("{VERSION}\"")), "{sibling}");
    }
}
