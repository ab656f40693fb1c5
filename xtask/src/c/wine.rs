//! Builds for Windows with MinGW, and runs the C library and the command's saves under Wine.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{CRATE, build};
use crate::root;

const TARGET: &str = "x86_64-pc-windows-gnu";
const CC: &str = "x86_64-w64-mingw32-gcc";

pub fn test_under_wine(sh: &Shell) -> Result<()> {
    cmd!(sh, "wine --version").ignore_stderr().run().context("this task needs Wine")?;
    let library = build(sh, Some(TARGET))?;

    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    let dlls = format!("{};{}", library.join("lib").display(), scratch.display());
    let _found_by_loader = sh.push_env("WINEPATH", dlls);
    let _own_windows = sh.push_env("WINEPREFIX", scratch.join("wine"));
    let _settings = [
        ("WINEDEBUG", "-all"),
        // Wine would offer to download its .NET and its browser.
        ("WINEDLLOVERRIDES", "mscoree,mshtml="),
        // It stores file names in the locale's encoding.
        ("LC_ALL", "C.UTF-8"),
    ]
    .map(|(name, value)| sh.push_env(name, value));
    let random = scratch.join("bcryptprimitives.dll");
    cmd!(sh, "{CC} -shared xtask/src/c/process_prng.c -o {random}").run()?;

    let result = test_library(sh, &library, scratch).and_then(|()| test_saves(sh));
    // The server writes to its folder as it ends.
    cmd!(sh, "wineserver --wait").run()?;
    result.inspect(|()| println!("the C library and the command's saves work under Wine"))
}

fn test_library(sh: &Shell, library: &Path, scratch: &Path) -> Result<()> {
    let _found_by_compiler = sh.push_env("PKG_CONFIG_PATH", library.join("lib/pkgconfig"));
    let shared = cmd!(sh, "pkg-config --cflags --libs scorpion").read()?;
    let alone = cmd!(sh, "pkg-config --static --cflags --libs scorpion").read()? + " -static";
    let program = &scratch.join("program.exe");
    let compile = |source: &str, flags: &str| {
        let (source, flags) = (root().join(CRATE).join(source), flags.split_whitespace());
        cmd!(sh, "{CC} -std=c99 -Wall -Wextra -Werror {source} -o {program} {flags...}").run()
    };

    for flags in [&shared, &alone] {
        compile("examples/play.c", flags)?;
        let played = cmd!(sh, "wine {program}").read()?;
        ensure!(played.ends_with("Won with a score of 100."), "the example printed:\n{played}");
    }
    for test in super::test::TESTS {
        compile(test, &format!("{shared} -l:libwinpthread.a"))?;
        cmd!(sh, "wine {program}").run()?;
    }
    Ok(())
}

fn test_saves(sh: &Shell) -> Result<()> {
    // These tests search nothing, so they build fastest without optimisation.
    let suite = ["--package=scorpion-cli", "--test=suite", "--profile=dev", "--target", TARGET];
    cmd!(sh, "cargo test {suite...} saves::")
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        // `insta` would ask Cargo, which is not a program for Windows.
        .env("INSTA_WORKSPACE_ROOT", root())
        .run()?;
    Ok(())
}
