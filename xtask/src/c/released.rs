//! Checks that a C program written against the release still builds, and runs without a rebuild.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::recorded_games::Steps;
use super::{CRATE, HEADER, code_lines, recorded_games};
use crate::{release, root};

/// Today's library must be where `pkg-config` and the loader find it.
pub fn check(sh: &Shell) -> Result<()> {
    let tree = release::unpack(sh, "released-c")?;
    let (then, now) = (sh.read_file(tree.join(HEADER))?, sh.read_file(root().join(HEADER))?);
    let lost = lost_lines(&then, &now);
    ensure!(lost.is_empty(), "the header has lost these released lines:\n{}", lost.join("\n"));

    let libraries = cmd!(sh, "pkg-config --libs scorpion").read()?;
    let _in_crate = sh.push_dir(tree.join(CRATE));
    let compile = |source: &str| {
        let program = sh.current_dir().join(source).with_extension("");
        cmd!(sh, "cc -std=c99 -pthread -Iinclude {source} -o {program}")
            .args(libraries.split_whitespace())
            .run()
            .map(|()| program)
    };
    for source in
        ["examples/play.c", "tests/bad_arguments.c", "tests/playing.c", "tests/searching.c"]
    {
        let program = compile(source)?;
        let ran = cmd!(sh, "{program}").ignore_stdout().run();
        ran.with_context(|| format!("the release's {source} fails on today's library"))?;
    }
    recorded_games::check(sh, sh.cmd(compile("tests/replay.c")?), Steps::Released)
}

/// The tests do not use every number and signature. Only `reserved` fields may give way.
fn lost_lines<'a>(then: &'a str, now: &str) -> Vec<&'a str> {
    let now: HashSet<_> = code_lines(now).collect();
    code_lines(then).filter(|line| !line.contains(" reserved") && !now.contains(line)).collect()
}

#[test]
fn a_header_may_grow_but_not_change() {
    let then = "// Old words\nA = 1,\nB = 2,\nuint8_t reserved[4];";
    let grown = "// New words\nA = 1,\nB = 2,\nC = 3,\nuint8_t more;\nuint8_t reserved[3];";
    assert!(lost_lines(then, grown).is_empty());
    assert_eq!(lost_lines(then, &grown.replace("B = 2", "B = 4")), ["B = 2,"]);
}
