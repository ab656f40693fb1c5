//! The workspace's own tasks. Run them with `cargo xtask`.

mod api;
mod bench;
mod c;
mod ci;
mod conformance;
mod csharp;
mod fit_hints;
mod fuzz;
mod msrv;
mod no_std;
mod package;
mod python;
mod web;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// The workspace's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, docs and features, and run the tests
    Ci,
    /// Check that the changelog names each break of the libraries' API; needs cargo-semver-checks
    Api,
    /// Build the libraries with the oldest Rust that they claim
    Msrv {
        /// The folder of that toolchain, as its `rustc --print sysroot` gives it
        sysroot: PathBuf,
    },
    /// Build the libraries for thumbv7em-none-eabihf; needs that target, or rust-src
    NoStd,
    /// Check deals, playouts and verdicts against the data in a folder
    Conformance {
        /// The folder with deals.tsv, playouts.jsonl, verdicts.jsonl and builds/
        dir: PathBuf,
    },
    /// Measure speed and memory
    Bench {
        /// The part to run [default: all]
        part: Option<bench::Part>,
        /// How many deals `threads`, `commit` and `builds` take, from deal 1 on
        #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
        deals: Option<u64>,
        /// How many winnable deals of each rule set `commit` plays by hints
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
        games: u16,
        /// The commit that `commit` measures against
        #[arg(long, default_value = RELEASE)]
        against: String,
    },
    /// Fit the weights of the hints by self-play; several times as fast in a release build
    FitHints {
        /// The rule sets to fit them for [default: all]
        family: Option<fit_hints::Family>,
    },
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
    /// Lint the TypeScript, and test the packed package and the page; needs Chromium and Firefox
    WebTest,
    /// Build the C library, with its header and a pkg-config file, and put it in the C# package
    C {
        /// Build it for another platform, such as aarch64-linux-android
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
    },
    /// Test the C library from C and C++; needs cc, c++, pkg-config, valgrind and cppcheck
    CTest,
    /// Lint the C# package, and test it on .NET and Mono; needs the .NET 8 SDK and Mono
    CsharpTest,
    /// Test the C library and the command's saves for Windows; needs MinGW and Wine
    WineTest,
    /// Build the Python wheel; needs Python 3.10 or later
    Python,
    /// Lint and test the Python package, and install it from git; needs Python
    PythonTest {
        /// Also build and test it for the free-threaded interpreter at this path
        #[arg(long, value_name = "PATH")]
        free_threaded: Option<PathBuf>,
    },
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Task::parse() {
        Task::Ci => ci::run(&sh),
        Task::Api => api::run(&sh),
        Task::Msrv { sysroot } => msrv::run(&sh, &sysroot),
        Task::NoStd => no_std::run(&sh),
        Task::Conformance { dir } => conformance::run(&dir),
        Task::Bench { part, deals, games, against } => {
            bench::run(&sh, part, deals, games, &against)
        }
        Task::FitHints { family } => {
            fit_hints::run(&root().join("crates/scorpion-hint/src/weights"), family)
        }
        Task::Fuzz { target, seconds } => fuzz::run(&sh, target, seconds),
        Task::Package => package::run(&sh),
        Task::Wasm => web::build_package(&sh).map(drop),
        Task::Web { port } => web::serve_page(&sh, port),
        Task::WebTest => web::test(&sh),
        Task::C { target } => c::build(&sh, target.as_deref()).map(drop),
        Task::CTest => c::test(&sh),
        Task::CsharpTest => csharp::test(&sh),
        Task::WineTest => c::test_under_wine(&sh),
        Task::Python => python::build_wheel(&sh).map(drop),
        Task::PythonTest { free_threaded } => python::test(&sh, free_threaded.as_deref()),
    }
}

/// The commit of the latest release.
const RELEASE: &str = "b02e268";

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The crates that are libraries for others, each before those that depend on it.
///
/// Each is `no_std` and has a `serde` feature. Every task that checks them reads this list.
const LIBRARIES: &[&str] = &[
    "scorpion-cards",
    "scorpion-deal",
    "scorpion-core",
    "scorpion-notation",
    "scorpion-solver",
    "scorpion-hint",
    "scorpion-analysis",
    "scorpion-solitaire",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}
