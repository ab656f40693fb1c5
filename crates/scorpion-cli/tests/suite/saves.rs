//! No game is ever lost from a file.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod network_shares;
mod two_games;
#[cfg(unix)]
mod unix;

use std::fs;
use std::io::{BufRead, BufReader, Write};

use scorpion_solitaire::notation::Record;
use tempfile::TempDir;

use crate::scorpion::{Output, command, run, run_in};

const HEAD: &str = "scorpion-record 1\nrules: scorpion\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(text: &str) -> Self {
        let folder = Self::new();
        fs::write(folder.0.path().join("game"), text).unwrap();
        folder
    }

    fn play(&self, args: &[&str], input: &str) -> Output {
        run_in(self.0.path(), &[&["play", "--no-cautions"], args].concat(), input)
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_save_resumes_with_undo_and_redo_and_goes_on_saving() {
    let folder = Folder::new();
    folder.play(&["3", "--save", "game"], "4c\nah\nundo\n");
    assert_eq!(folder.read("game"), format!("{HEAD}deal: 3\nmoves: 4C-5C\nundone: AH-2H\n"));
    let output = folder.play(&["game"], "redo\nundo\nundo\ndeal\n");
    assert_eq!(folder.read("game"), format!("{HEAD}deal: 3\nmoves: deal\n"));
    assert!(output.stdout.ends_with("scorpion play game\n"));
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn frontend_keys_stay_in_a_resumed_file() {
    let folder = Folder::with("deal: 3\r\nx-name: Mine\r\n");
    folder.play(&["game"], "4c\n");
    assert_eq!(folder.read("game"), format!("{HEAD}deal: 3\nmoves: 4C-5C\nx-name: Mine\n"));
}

#[test]
fn a_file_that_would_lose_something_is_left_as_it_is() {
    let board = run(&["show", "3", "--board", "--reveal"]).stdout;
    for text in ["My game\ndeal: 3\n", "deal: 3 # good\n", "3\n", &board] {
        for args in [&["game"][..], &["game", "--save", "./game"]] {
            let folder = Folder::with(text);
            let output = folder.play(args, "4c\nsave game\n");
            assert!(
                output.stdout.contains("game is left as it is")
                    && output.stdout.contains("not being saved")
            );
            assert_eq!(folder.read("game"), text);
        }
    }
}

#[test]
fn another_game_is_replaced_only_when_asked() {
    for text in
        ["deal: 4\n", "deal: 3\nmoves: AH-2H\n", "deal: 3\nrules: wasp\n", "a shopping list"]
    {
        let folder = Folder::with(text);
        assert_eq!(folder.play(&["3", "--save", "game"], "4c\n").code, 1);
        assert!(folder.play(&["3"], "4c\nsave game\ndeal\n").stderr.contains("save! game"));
        assert_eq!(folder.read("game"), text);
        folder.play(&["3"], "4c\nsave! game\ndeal\n");
        assert_eq!(folder.read("game"), format!("{HEAD}deal: 3\nmoves: 4C-5C deal\n"));
    }
}

#[test]
fn a_new_game_leaves_the_old_save_alone() {
    let folder = Folder::new();
    folder.play(&["3", "--save", "game"], "4c\nnew 4\ndeal\nsave\nsave game\nsave 'my other'\n");
    assert_eq!(folder.read("game"), format!("{HEAD}deal: 3\nmoves: 4C-5C\n"));
    assert_eq!(folder.read("my other"), format!("{HEAD}deal: 4\nmoves: deal\n"));
}

#[test]
fn a_failed_write_is_reported_and_the_game_goes_on() {
    let output = Folder::new().play(&["3", "--save", "nowhere/game"], "4c\n");
    assert!(output.stderr.contains("cannot save to `nowhere/game`"));
    assert!(output.code == 0 && output.stdout.ends_with("scorpion play 3 4C-5C\n"));
}

#[test]
fn a_game_that_another_program_wrote_meanwhile_is_kept() {
    let folder = Folder::new();
    let mut child = command(folder.0.path(), &["play", "3", "--save", "game"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Type a move")));
    fs::write(folder.0.path().join("game"), "deal: 4\n").unwrap();
    child.stdin.take().unwrap().write_all(b"4c\n").unwrap();
    assert!(lines.any(|line| line.unwrap().contains("not saved")));
    child.wait().unwrap();
    assert_eq!(folder.read("game"), "deal: 4\n");
}

#[test]
fn killing_the_process_leaves_a_whole_save() {
    for lines_read in [40, 137, 333] {
        let folder = Folder::new();
        let mut child = command(folder.0.path(), &["play", "3", "--no-cautions", "--save", "game"])
            .spawn()
            .unwrap();
        child.stdin.as_mut().unwrap().write_all("4c\nundo\n".repeat(500).as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in lines.by_ref().skip(20).take(lines_read) {
            assert!(folder.read("game").parse::<Record>().is_ok());
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let game = folder.read("game").parse::<Record>().unwrap().into_game();
        assert_eq!(game.moves().len() + game.undone().len(), 1);
        folder.play(&["game"], "");
        assert_eq!(folder.file_count(), 1);
    }
}

#[test]
fn the_draft_of_a_killed_save_is_removed() {
    for args in [&["game"][..], &["3", "--save", "game"]] {
        let folder = Folder::with("deal: 3\n");
        fs::write(folder.0.path().join(".scorpion-game.draft"), "scorpion-rec").unwrap();
        assert!(folder.play(args, "").stdout.contains("That game is saved"));
        assert_eq!(folder.file_count(), 1);
    }
}

#[test]
fn a_typed_file_name_needs_no_quotes_and_may_have_them() {
    let longest = "n".repeat(255);
    let names = [("a b", "a b"), ("Bo's", "Bo's"), ("\"Bo's b\"", "Bo's b"), (&longest, &longest)];
    for (typed, name) in names {
        let folder = Folder::new();
        folder.play(&["3"], &format!("save {typed}\n"));
        assert!(folder.read(name).contains("deal: 3"));
    }
}

#[test]
fn a_path_may_be_in_any_script() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("Spiele für Zoë")).unwrap();
    let (given, typed) = ("Spiele für Zoë/蠍🦂.txt", "Spiele für Zoë/скорпион");
    folder.play(&["3", "--save", given], "4c\n");
    folder.play(&[given], &format!("deal\nsave {typed}\n"));
    for name in [given, typed] {
        assert_eq!(folder.read(name), format!("{HEAD}deal: 3\nmoves: 4C-5C deal\n"));
    }
}

#[test]
fn messages() {
    let folder = Folder::with("My game\ndeal: 4\n");
    let sessions = [
        folder.play(&["3", "--save", "game"], ""),
        folder.play(&["game"], "save game\nsave .\nsave 7\nnew 3\n"),
        folder.play(&["./7"], ""),
        folder.play(&["./7", "--winnable"], ""),
    ];
    let is_picture =
        |line: &&str| line.is_empty() || line.starts_with(' ') && !line.contains("scorpion");
    let transcript = sessions.map(|output| output.transcript()).concat();
    assert_snapshot!(
        transcript.lines().filter(|line| !is_picture(line)).collect::<Vec<_>>().join("\n")
    );
}
