//! The workspace's own tasks. Run them with `cargo xtask`.

mod bench;
mod ci;
mod conformance;
mod fuzz;
mod package;
mod serve;
mod web;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// The workspace's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, docs and features, and run the tests
    Ci,
    /// Check deals, playouts and verdicts against the data in a folder
    Conformance {
        /// The folder with deals.tsv, playouts.jsonl and verdicts.jsonl
        dir: PathBuf,
    },
    /// Measure speed and memory
    Bench,
    /// Run the fuzz targets; needs cargo-fuzz
    Fuzz {
        /// The target to run [default: all]
        target: Option<fuzz::Target>,
        /// How long to run each target
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
    /// Package the crates, and install and use them outside the checkout
    Package,
    /// Build the npm package; needs Node and the wasm32-unknown-unknown target
    Wasm,
    /// Build the example page and serve it on localhost
    Web {
        /// The port, or 0 for any that is free
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Lint the TypeScript, and test the packed package and the page; needs Chromium
    WebTest,
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Task::parse() {
        Task::Ci => ci::run(&sh),
        Task::Conformance { dir } => conformance::run(&dir),
        Task::Bench => bench::run(&sh),
        Task::Fuzz { target, seconds } => fuzz::run(&sh, target, seconds),
        Task::Package => package::run(&sh),
        Task::Wasm => web::build_package(&sh).map(drop),
        Task::Web { port } => web::serve_page(&sh, port),
        Task::WebTest => web::test(&sh),
    }
}

/// The crates that are libraries for others, each before those that depend on it.
const LIBRARIES: [&str; 6] = [
    "scorpion-cards",
    "scorpion-deal",
    "scorpion-core",
    "scorpion-notation",
    "scorpion-solver",
    "scorpion-hint",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

fn build_cli(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --release --package scorpion-cli").run()?;
    Ok(target_dir().join("release/scorpion"))
}
