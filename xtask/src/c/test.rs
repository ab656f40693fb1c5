//! Uses the C library from C and C++, in a folder outside the checkout.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{CRATE, HEADER, build, generate_header, is_committed, recorded_games};
use crate::root;

/// The programs that check themselves.
pub const TESTS: [&str; 4] =
    ["tests/bad_arguments.c", "tests/playing.c", "tests/searching.c", "tests/session.c"];

const C: &[&str] = &["cc", "-std=c99", "-Wstrict-prototypes"];
const CPP: &[&str] = &["c++", "-std=c++11", "-xc++"];
const WARNINGS: &[&str] =
    &["-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-pedantic-errors", "-Werror"];

#[derive(Clone, Copy)]
enum Linking {
    Shared,
    Static,
}

pub fn test(sh: &Shell) -> Result<()> {
    ensure!(is_committed(sh, &generate_header(sh)?), "{HEADER} is stale: run `cargo xtask c`");
    lint(sh)?;
    let built = build(sh, None)?;

    let outside = sh.create_temp_dir()?;
    let _in_outside = sh.push_dir(outside.path());
    let sources = ["examples", "tests"].map(|folder| root().join(CRATE).join(folder));
    cmd!(sh, "cp -R {built} {sources...} .").run()?;
    let _found_by_compiler = sh.push_env("PKG_CONFIG_PATH", outside.path().join("c/lib/pkgconfig"));
    let _found_by_loader = sh.push_env("LD_LIBRARY_PATH", outside.path().join("c/lib"));

    let played = under_valgrind(sh, "examples/play.c")?;
    ensure!(played.ends_with("Won with a score of 100."), "the example printed:\n{played}");
    let as_cpp = compile(sh, CPP, "examples/play.c", Linking::Shared)?;
    ensure!(cmd!(sh, "{as_cpp}").read()? == played, "the example differs as C++");
    let alone = compile(sh, C, "examples/play.c", Linking::Static)?;
    let played_alone = cmd!(sh, "{alone}").env_remove("LD_LIBRARY_PATH").read()?;
    ensure!(played_alone == played, "the example differs when it is linked statically");

    for test in TESTS {
        under_valgrind(sh, test)?;
    }
    recorded_games::check(sh, sh.cmd(compile(sh, C, "tests/replay.c", Linking::Shared)?))?;
    link_beside_rust(sh)?;
    check_manual(sh)?;
    println!("the library works from C and C++");
    Ok(())
}

fn lint(sh: &Shell) -> Result<()> {
    let _in_crate = sh.push_dir(CRATE);
    let checks = "--enable=warning,style,performance,portability";
    cmd!(sh, "cppcheck --quiet --std=c99 {checks} --error-exitcode=1 -Iinclude examples tests")
        .run()?;
    Ok(())
}

fn compile(sh: &Shell, compiler: &[&str], source: &str, linking: Linking) -> Result<PathBuf> {
    let (ask_for_static, link_static) = match linking {
        Linking::Shared => (None, None),
        Linking::Static => (Some("--static"), Some("-static")),
    };
    let flags = cmd!(sh, "pkg-config {ask_for_static...} --cflags --libs scorpion").read()?;
    let flags = flags.split_whitespace();
    let (command, language) = (compiler[0], &compiler[1..]);
    let program = sh.current_dir().join(source).with_extension("");
    cmd!(sh, "{command} {language...} {WARNINGS...} -g -pthread {source} -o {program}")
        .args(link_static)
        .args(flags)
        .run()?;
    Ok(program)
}

/// Returns what the program prints.
fn under_valgrind(sh: &Shell, source: &str) -> Result<String> {
    let program = compile(sh, C, source, Linking::Shared)?;
    let leaks = ["--leak-check=full", "--errors-for-leak-kinds=all", "--show-leak-kinds=all"];
    Ok(cmd!(sh, "valgrind --quiet --error-exitcode=1 {leaks...} {program}").read()?)
}

/// Links the static library with another one that is written in Rust, in both orders.
fn link_beside_rust(sh: &Shell) -> Result<()> {
    let flags = cmd!(sh, "pkg-config --static --cflags --libs scorpion").read()?;
    let flags: &Vec<_> = &flags.split_whitespace().filter(|&flag| flag != "-lscorpion").collect();
    let (ours, other) = ("c/lib/libscorpion.a", sh.current_dir().join("libneighbour.a"));
    for lto in ["-Clto=off", "-Clto=fat"] {
        {
            // Only the checkout has the pinned toolchain, whose symbols are most like ours.
            let _in_crate = sh.push_dir(root().join(CRATE));
            let library = ["--edition=2024", "--crate-type=staticlib", "-Dwarnings", lto];
            cmd!(sh, "rustc {library...} tests/neighbour/lib.rs -o {other}").run()?;
        }
        for archives in [[ours, "libneighbour.a"], ["libneighbour.a", ours]] {
            cmd!(sh, "cc {WARNINGS...} tests/neighbour/main.c {archives...} {flags...} -o both")
                .run()?;
            cmd!(sh, "./both").env_remove("LD_LIBRARY_PATH").run()?;
        }
    }
    Ok(())
}

/// Each C block of the manual is a program, and the block after it is what that prints.
fn check_manual(sh: &Shell) -> Result<()> {
    let manual = sh.read_file(root().join("docs/c.md"))?;
    let blocks: Vec<_> = manual.split("```").skip(1).step_by(2).collect();
    let mut programs = 0;
    for (index, block) in blocks.iter().enumerate() {
        let Some(program) = block.strip_prefix("c\n") else { continue };
        let shown = blocks.get(index + 1).and_then(|next| next.strip_prefix("text\n"));
        let shown = shown.context("docs/c.md has a program without its output")?;
        sh.write_file("manual.c", program)?;
        let printed = under_valgrind(sh, "manual.c")?;
        ensure!(printed == shown.trim_end(), "a program of docs/c.md printed:\n{printed}");
        programs += 1;
    }
    ensure!(programs > 0, "docs/c.md has no program");
    Ok(())
}
