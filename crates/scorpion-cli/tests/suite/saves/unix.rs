//! Saves among links, limits and shells.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::Folder;
use crate::scorpion::run_script;

#[test]
fn a_save_keeps_links_and_permissions() {
    let folder = Folder::with("deal: 3\n");
    let (file, link) = (folder.0.path().join("game"), folder.0.path().join("link"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    folder.play(&["link"], "4c\n");
    assert!(link.is_symlink() && folder.read("game").contains("4C-5C"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_dangling_link_stays_and_its_file_is_made() {
    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    fs::create_dir(path("inner")).unwrap();
    symlink("inner/next", path("link")).unwrap();
    symlink("game", path("inner/next")).unwrap();
    folder.play(&["3", "--save", "link"], "4c\n");
    assert!(path("link").is_symlink() && path("inner/next").is_symlink());
    assert!(folder.read("inner/game").contains("4C-5C"));

    symlink("loop", path("loop")).unwrap();
    assert!(folder.play(&["3", "--save", "loop"], "").stderr.contains("links form a loop"));
    assert!(path("loop").is_symlink());
}

#[test]
fn a_limit_on_file_size_is_reported_and_the_old_save_stays() {
    let record = format!("deal: 3\nx-note: {}\n", "n".repeat(2000));
    let folder = Folder::with(&record);
    let output = run_script(folder.0.path(), r#"ulimit -f 1; exec "$0" play game"#, "4c\n");
    assert!(output.stderr.contains("cannot save to `game`") && output.stdout.contains("not saved"));
    assert_eq!((output.code, folder.read("game"), folder.file_count()), (0, record, 1));
}

#[test]
fn a_tilde_is_the_home_folder() {
    let folder = Folder::new();
    let script = r#"mkdir home; HOME="$PWD/home" "$0" play 3 --save=~/first"#;
    run_script(folder.0.path(), script, "save ~/second\nsave ~/my\\ third\nsave ~fourth\n");
    for name in ["home/first", "home/second", "home/my third", "~fourth"] {
        assert!(folder.read(name).contains("deal: 3"));
    }
}

#[test]
fn a_quoted_name_keeps_its_backslashes() {
    let folder = Folder::new();
    folder.play(&["3"], r#"save "\\nas\games\g.txt""#);
    assert!(folder.read(r"\\nas\games\g.txt").contains("deal: 3"));
}

#[test]
fn a_shell_reads_the_way_back_to_any_file() {
    for name in ["a b", "Bo's \"game\"", "$HOME;*", "-x", "7", "é!", r"\\a\b"] {
        let folder = Folder::new();
        let left = folder.play(&["3"], &format!("4c\nsave {name}\n")).stdout;
        let script = left.lines().last().unwrap().replacen("scorpion", r#""$0""#, 1);
        assert!(run_script(folder.0.path(), &script, "").stdout.contains("move 1,"), "{script}");
    }
}
