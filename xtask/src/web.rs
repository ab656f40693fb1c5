//! Builds and tests the npm package and its example page.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{VERSION, root, target_dir};

const MOST_GZIPPED_BYTES: u64 = 400_000;

/// On Windows it is a script, which a process is not started from without its extension.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const CRATE: &str = "crates/scorpion-wasm";

/// `npm ci` starts afresh each time, so it runs only for a lock file that it has not installed.
fn install_tools(sh: &Shell) -> Result<()> {
    let (lock, installed) = (sh.read_file("package-lock.json")?, "node_modules/.installed-lock");
    if sh.read_file(installed).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{NPM} ci --prefer-offline --no-audit --no-fund --loglevel=error").run()?;
        sh.write_file(installed, lock)?;
    }
    Ok(())
}

/// Builds the package's files from the source in `tree`, and returns their folder.
pub fn build_dist(sh: &Shell, tree: &Path, target: &Path) -> Result<PathBuf> {
    let _in_crate = sh.push_dir(tree.join(CRATE));
    cmd!(sh, "cargo build --package scorpion-wasm --target wasm32-unknown-unknown --profile wasm")
        .env("CARGO_TARGET_DIR", target)
        .run()
        .context("if the target is missing, run `rustup target add wasm32-unknown-unknown`")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(target.join("wasm32-unknown-unknown/wasm/scorpion_wasm.wasm"))
        .out_name("raw")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(sh.current_dir().join("package/src"))?;

    install_tools(sh)?;
    // The package holds the worker twice: as a script, and as text to start one from.
    let worker = cmd!(sh, "{NPM} run --silent bundle:worker").read()?;
    let as_text = format!("export default {} as string;\n", serde_json::to_string(&worker)?);
    sh.write_file("package/src/raw_worker.ts", as_text)?;
    sh.remove_path("package/dist")?;
    cmd!(sh, "{NPM} run --silent build").run()?;
    sh.write_file("package/dist/worker.js", worker)?;
    cmd!(sh, "{NPM} run --silent shrink").run()?;
    Ok(sh.current_dir().join("package/dist"))
}

/// Returns the script that times advice. The package must have been built.
pub fn build_bench(sh: &Shell) -> Result<PathBuf> {
    let _in_crate = sh.push_dir(CRATE);
    cmd!(sh, "{NPM} run --silent build:bench").run()?;
    Ok(sh.current_dir().join("bench/dist/advice.js"))
}

/// Returns the path of the tarball.
pub fn build_package(sh: &Shell) -> Result<PathBuf> {
    let dist = build_dist(sh, root(), &target_dir())?;
    let _in_crate = sh.push_dir(CRATE);

    // A copy is packed, since it gets the workspace's version.
    let copy = sh.create_temp_dir()?;
    sh.create_dir(copy.path().join("dist"))?;
    for file in sh.read_dir(dist)? {
        sh.copy_file(file, copy.path().join("dist"))?;
    }
    for file in ["package/package.json", "package/README.md"] {
        sh.copy_file(file, copy.path())?;
    }
    let _in_copy = sh.push_dir(copy.path());
    cmd!(sh, "{NPM} pkg set version={VERSION}").run()?;
    sh.remove_path(target_dir().join("npm"))?;
    let out = sh.create_dir(target_dir().join("npm"))?;
    let tarball = out.join(cmd!(sh, "{NPM} pack --silent --pack-destination {out}").read()?);
    println!("{}: {} bytes", tarball.display(), tarball.metadata()?.len());
    Ok(tarball)
}

/// Builds the page on a copy of the package, and returns the package's tarball.
fn build_page(sh: &Shell) -> Result<PathBuf> {
    let tarball = build_package(sh)?;
    let _in_crate = sh.push_dir(CRATE);
    sh.remove_path("example/scorpion")?;
    let copy = sh.create_dir("example/scorpion")?;
    for file in sh.read_dir("package/dist")? {
        sh.copy_file(file, &copy)?;
    }
    cmd!(sh, "{NPM} run --silent build:page").run()?;
    Ok(tarball)
}

pub fn serve_page(sh: &Shell, port: u16) -> Result<()> {
    build_page(sh)?;
    let _in_crate = sh.push_dir(CRATE);
    let address = format!("127.0.0.1:{port}");
    Ok(cmd!(sh, "{NPM} run --silent serve -- --serve={address}").run()?)
}

pub fn test(sh: &Shell) -> Result<()> {
    let tarball = build_page(sh)?;
    // The tests only compare the command's answers, so it need not be fast.
    cmd!(sh, "cargo build --profile test --package scorpion-cli").run()?;
    let cli = target_dir().join("debug/scorpion");

    let _in_crate = sh.push_dir(CRATE);
    cmd!(sh, "{NPM} run lint").run()?;
    cmd!(sh, "{NPM} test").env("SCORPION_TARBALL", &tarball).env("SCORPION_BINARY", cli).run()?;

    let gzipped = tarball.metadata()?.len();
    ensure!(gzipped <= MOST_GZIPPED_BYTES, "the package has grown to {gzipped} bytes gzipped");
    Ok(())
}
