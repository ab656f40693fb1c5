//! The source of a commit or of today, and its builds.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{root, target_dir};

/// The source of one side, and the folder for its builds.
pub struct Tree {
    pub root: PathBuf,
    pub target: PathBuf,
}

/// The tree of a commit, taken from git into a folder of `target`, and then today's.
pub fn then_and_now(sh: &Shell, commit: &str) -> Result<[Tree; 2]> {
    let id =
        cmd!(sh, "git rev-parse --short {commit}").read().context("there is no such commit")?;
    let then = target_dir().join(format!("commit-{id}"));
    tar::Archive::new(&cmd!(sh, "git archive {id}").output()?.stdout[..]).unpack(&then)?;
    Ok([Tree { target: then.join("target"), root: then }, now()])
}

pub fn now() -> Tree {
    Tree { root: root().into(), target: target_dir() }
}

pub fn build_cli(sh: &Shell, Tree { root, target }: &Tree) -> Result<PathBuf> {
    let _in_tree = sh.push_dir(root);
    cmd!(sh, "cargo build --locked --release --package scorpion-cli --target-dir {target}")
        .run()?;
    Ok(target.join("release/scorpion"))
}

/// Builds one of today's benchmarks on the libraries of `tree`.
pub fn build_bench(sh: &Shell, tree: &Tree, name: &str) -> Result<PathBuf> {
    let source = root().join(format!("crates/scorpion-tests/benches/{name}.rs"));
    let libraries = ["scorpion-core", "scorpion-hint", "scorpion-analysis"].map(|library| {
        let path = tree.root.join("crates").join(library);
        format!("dependencies.{library}.path = {:?}\n", path.to_string_lossy())
    });
    let (source, libraries) = (source.to_string_lossy(), libraries.concat());
    let manifest = format!(
        "package = {{ name = '{name}', edition = '2024' }}\n\
         bin = [{{ name = '{name}', path = {source:?} }}]\n\
         dependencies.cpu-time = '1'\n\
         {libraries}\
         profile.release = {{ codegen-units = 1, lto = true }}\n\
         [workspace]\n"
    );
    let target = &tree.target;
    let _in_project = sh.push_dir(sh.create_dir(target.join(name))?);
    sh.write_file("Cargo.toml", manifest)?;
    sh.copy_file(tree.root.join("Cargo.lock"), "Cargo.lock")?;
    cmd!(sh, "cargo build --release --target-dir {target}").run()?;
    Ok(target.join("release").join(name))
}
