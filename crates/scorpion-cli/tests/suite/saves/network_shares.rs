//! Saves where calls fail as they do on NFS and SMB.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::Folder;
use crate::scorpion::{Output, run_script};

const OLD: &str = "deal: 3\n";

static FAILING_CALLS: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("failing_calls.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/failing_calls.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-Dwarnings", source, "-o"]).arg(&library);
    assert!(rustc.status().unwrap().success());
    library
});

/// Resumes the game and types `input`, while `call` fails with `code`.
fn play(folder: &Folder, call: &str, code: i32, input: &str) -> Output {
    let library = FAILING_CALLS.display();
    let script =
        format!(r#"LD_PRELOAD='{library}' FAIL_{call}={code} "$0" play game --no-cautions"#);
    run_script(folder.0.path(), &script, input)
}

#[test]
fn a_save_needs_no_lock_no_sync_and_no_permissions() {
    for (call, code) in [
        ("FLOCK", libc::ENOLCK),
        ("FLOCK", libc::ENOTSUP),
        ("FSYNC", libc::ENOTSUP),
        ("FSYNC", libc::EINVAL),
        ("FSYNC", libc::ENOTTY),
        ("FCHMOD", libc::ENOTSUP),
    ] {
        let folder = Folder::with(OLD);
        assert_eq!(play(&folder, call, code, "4c\n").stderr, "", "{call} {code}");
        assert!(folder.read("game").contains("4C-5C"));
        assert_eq!(folder.file_count(), 1);
    }
}

#[test]
fn a_real_failure_keeps_the_old_save_and_leaves_no_draft() {
    for (call, code) in [("FSYNC", libc::EIO), ("FSYNC", libc::ENOSPC), ("FCHMOD", libc::EIO)] {
        let folder = Folder::with(OLD);
        assert!(play(&folder, call, code, "4c\n").stderr.contains("cannot save to `game`"));
        assert_eq!((folder.read("game"), folder.file_count()), (OLD.into(), 1));
    }
}

#[test]
fn without_locks_a_draft_is_removed_only_by_a_save_that_has_waited_for_it() {
    let folder = Folder::with(OLD);
    fs::write(folder.0.path().join(".scorpion-game.draft"), "scorpion-rec").unwrap();
    play(&folder, "FLOCK", libc::ENOLCK, "");
    assert_eq!(folder.file_count(), 2);
    assert_eq!(play(&folder, "FLOCK", libc::ENOLCK, "4c\n").stderr, "");
    assert!(folder.read("game").contains("4C-5C"));
    assert_eq!(folder.file_count(), 1);
}
