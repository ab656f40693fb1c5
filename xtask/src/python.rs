//! Builds, tests and times the Python package.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{root, target_dir};

const CRATE: &str = "crates/scorpion-python";

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Makes the searches quick enough to test. The dependencies stay as an unoptimized build has them.
const OPTIMIZED: &str =
    r#"--config profile.dev.opt-level=1 --config 'profile.dev.package."*".opt-level=0'"#;

const PIP_INSTALL: [&str; 4] = ["pip", "install", "--quiet", "--disable-pip-version-check"];

const USER_PROGRAM: &str = "
import scorpion_solitaire as scorpion

game = scorpion.Game.deal(3)
for move in scorpion.solve(game).moves:
    game.play(move)
print(game.status)
";

/// Builds the abi3 wheel, and returns its path.
pub fn build_wheel(sh: &Shell) -> Result<PathBuf> {
    let python = python_with_tools(sh)?;
    let wheels = target_dir().join("python/wheels");
    sh.remove_path(&wheels)?;
    let _in_crate = sh.push_dir(CRATE);
    cmd!(sh, "{python} -m maturin build --release --locked --interpreter {python} --out {wheels}")
        .env("CARGO_TARGET_DIR", target_dir())
        .run()?;
    sh.read_dir(&wheels)?.pop().context("maturin built no wheel")
}

pub fn test(sh: &Shell, free_threaded: Option<&Path>) -> Result<()> {
    let free_threaded = free_threaded.map(path::absolute).transpose()?;
    let python = python_with_tools(sh)?;
    let _in_crate = sh.push_dir(CRATE);
    install(sh, &python, ".", OPTIMIZED)?;
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m mypy").run()?;
    cmd!(sh, "{python} -m mypy.stubtest scorpion_solitaire._native")
        .args(["--allowlist", "tests/stubtest-allowlist.txt"])
        .run()?;
    cmd!(sh, "{python} -m pytest").run()?;
    let url = format!("git+file://{}#subdirectory={CRATE}", root().display());
    // Cargo goes by the times of files. With the same options, it would later take the crates that
    // it compiles from this commit for those of the working tree.
    try_as_user(sh, Path::new(PYTHON), "from-git", &url, "")?;
    free_threaded.map_or(Ok(()), |base| test_free_threaded(sh, &base))
}

/// Such an interpreter cannot load the abi3 wheel, so it gets a build of its own.
fn test_free_threaded(sh: &Shell, base: &Path) -> Result<()> {
    let gil = cmd!(sh, "{base} -c 'import sys; print(sys._is_gil_enabled())'").read()?;
    ensure!(gil == "False", "{} is not free-threaded", base.display());
    let python = try_as_user(sh, base, "free-threaded", ".", OPTIMIZED)?;
    cmd!(sh, "{python} -m {PIP_INSTALL...} --constraint requirements-dev.txt pytest").run()?;
    Ok(cmd!(sh, "{python} -m pytest tests/test_threads.py tests/released").run()?)
}

/// Prints the checked moves a second of Rust, Python and its example environment, in playouts.
pub fn bench(sh: &Shell) -> Result<()> {
    const MOVES: u32 = 5_000_000;

    let (wheel, python) = (build_wheel(sh)?, interpreter(&tools_environment()));
    cmd!(sh, "{python} -m {PIP_INSTALL...} --force-reinstall {wheel}").run()?;
    let arguments = ["scorpion".to_owned(), MOVES.to_string()];
    let rust = cmd!(sh, "cargo bench --package scorpion-tests --bench playouts --");
    let printed = rust.args(&arguments).read()?;
    let seconds: f64 = printed.split(' ').next().unwrap_or_default().parse()?;
    println!("Rust: {:.2} million checked moves a second", f64::from(MOVES) / seconds / 1e6);
    let playouts = cmd!(sh, "{python} {CRATE}/benches/playouts.py {arguments...}");
    Ok(playouts.env("PYTHONPATH", root().join(CRATE).join("examples")).quiet().run()?)
}

/// Installs `source` into an empty environment, as a user would, and wins a game with it.
/// Returns the interpreter of that environment, which is `folder` under `target/python`.
fn try_as_user(
    sh: &Shell,
    base: &Path,
    folder: &str,
    source: &str,
    options: &str,
) -> Result<PathBuf> {
    let python = make_environment(sh, base, &target_dir().join("python").join(folder))?;
    install(sh, &python, source, options)?;
    let printed = cmd!(sh, "{python} -I -c {USER_PROGRAM}").read()?;
    ensure!(printed == "won", "the package in `{folder}` printed `{printed}`");
    println!("the package installs in `{folder}`, and wins a game");
    Ok(python)
}

/// Has pip build and install `source`. All builds share a folder, and so their dependencies.
fn install(sh: &Shell, python: &Path, source: &str, options: &str) -> Result<()> {
    Ok(cmd!(sh, "{python} -m {PIP_INSTALL...} --force-reinstall {source}")
        .env("MATURIN_PEP517_ARGS", format!("--locked --profile dev {options}"))
        // PyO3 is compiled again for each interpreter's path, which differs between environments.
        .env("MATURIN_PEP517_USE_BASE_PYTHON", "1")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_TARGET_DIR", target_dir().join("python/build"))
        .run()?)
}

/// The interpreter of an environment under `target` that has the pinned tools.
fn python_with_tools(sh: &Shell) -> Result<PathBuf> {
    let python = interpreter(&tools_environment());
    if !python.exists() {
        make_environment(sh, Path::new(PYTHON), &tools_environment())?;
    }
    let tools = root().join(CRATE).join("requirements-dev.txt");
    cmd!(sh, "{python} -m {PIP_INSTALL...} --requirement {tools}").run()?;
    Ok(python)
}

fn tools_environment() -> PathBuf {
    target_dir().join("python/venv")
}

/// Makes an empty virtual environment of the interpreter `base`, and returns its own.
fn make_environment(sh: &Shell, base: &Path, folder: &Path) -> Result<PathBuf> {
    let made = cmd!(sh, "{base} -m venv --clear {folder}").run();
    if made.is_err() {
        // Half of one would pass for a whole one next time.
        sh.remove_path(folder)?;
    }
    made.context("this task needs Python 3.10 or later, with its `venv` module")?;
    Ok(interpreter(folder))
}

fn interpreter(environment: &Path) -> PathBuf {
    environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}
