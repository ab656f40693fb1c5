//! Builds, tests and times the Python package.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{root, target_dir};

const CRATE: &str = "crates/scorpion-python";

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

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
    let python = python_with_wheel(sh)?;
    let _in_crate = sh.push_dir(CRATE);
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;
    cmd!(sh, "{python} -m mypy").run()?;
    cmd!(sh, "{python} -m mypy.stubtest scorpion_solitaire._native").run()?;
    cmd!(sh, "{python} -m pytest").run()?;
    install_from_git(sh, Path::new(PYTHON), "from-git")?;
    free_threaded.map_or(Ok(()), |base| test_free_threaded(sh, &base))
}

/// Such an interpreter cannot load the abi3 wheel, so it gets a build of its own.
fn test_free_threaded(sh: &Shell, base: &Path) -> Result<()> {
    let gil = cmd!(sh, "{base} -c 'import sys; print(sys._is_gil_enabled())'").read()?;
    ensure!(gil == "False", "{} is not free-threaded", base.display());
    let python = install_from_git(sh, base, "free-threaded")?;
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check")
        .args(["--constraint", "requirements-dev.txt", "pytest"])
        .run()?;
    Ok(cmd!(sh, "{python} -m pytest tests/test_threads.py tests/released").run()?)
}

/// Prints the checked moves a second of Rust, Python and its example environment, in playouts.
pub fn bench(sh: &Shell) -> Result<()> {
    const MOVES: u32 = 5_000_000;

    let python = python_with_wheel(sh)?;
    let arguments = ["scorpion".to_owned(), MOVES.to_string()];
    let rust = cmd!(sh, "cargo bench --package scorpion-tests --bench playouts --");
    let printed = rust.args(&arguments).read()?;
    let seconds: f64 = printed.split(' ').next().unwrap_or_default().parse()?;
    println!("Rust: {:.2} million checked moves a second", f64::from(MOVES) / seconds / 1e6);
    let playouts = cmd!(sh, "{python} {CRATE}/benches/playouts.py {arguments...}");
    Ok(playouts.env("PYTHONPATH", root().join(CRATE).join("examples")).quiet().run()?)
}

/// Installs the last commit into an empty environment, as a user would, and wins a game with it.
/// Returns the interpreter of that environment, which is in `folder` under `target/python`.
fn install_from_git(sh: &Shell, base: &Path, folder: &str) -> Result<PathBuf> {
    let folder = target_dir().join("python").join(folder);
    let outside = sh.create_temp_dir()?;
    let _in_outside = sh.push_dir(outside.path());
    let python = make_environment(sh, base, &folder.join("venv"))?;
    let url = format!("git+file://{}#subdirectory={CRATE}", root().display());
    // An unoptimized build shows as much, and the folder keeps its dependencies for the next time.
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check {url}")
        .env("MATURIN_PEP517_ARGS", "--profile dev")
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env("CARGO_TARGET_DIR", folder)
        .run()?;
    let printed = cmd!(sh, "{python} -c {USER_PROGRAM}").read()?;
    ensure!(printed == "won", "the package from git printed `{printed}`");
    println!("the package installs from git, and wins a game");
    Ok(python)
}

fn python_with_wheel(sh: &Shell) -> Result<PathBuf> {
    let wheel = build_wheel(sh)?;
    let python = tools_python();
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check")
        .arg("--force-reinstall")
        .arg(wheel)
        .run()?;
    Ok(python)
}

/// The interpreter of an environment under `target` that has the pinned tools.
fn python_with_tools(sh: &Shell) -> Result<PathBuf> {
    let python = tools_python();
    if !python.exists() {
        make_environment(sh, Path::new(PYTHON), &tools_environment())?;
    }
    let tools = root().join(CRATE).join("requirements-dev.txt");
    cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check --requirement {tools}")
        .run()?;
    Ok(python)
}

fn tools_environment() -> PathBuf {
    target_dir().join("python/venv")
}

fn tools_python() -> PathBuf {
    interpreter(&tools_environment())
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
