//! A file that changes under a running game.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout};
use std::time::Duration;

use super::Folder;
use crate::scorpion::command;

struct RunningGame {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl RunningGame {
    fn resume(folder: &Folder) -> Self {
        let args = ["play", "game", "--no-cautions"];
        let mut child = command(folder.0.path(), &args).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut game = Self { child, output };
        game.wait_for("Type a move");
        game
    }

    fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn wait_for(&mut self, text: &str) {
        assert!((&mut self.output).lines().any(|line| line.unwrap().contains(text)));
    }

    /// Quits, and tells whether the game says that it is saved.
    fn quit(mut self) -> bool {
        self.send("quit");
        let mut rest = String::new();
        self.output.read_to_string(&mut rest).unwrap();
        self.child.wait().unwrap();
        assert_ne!(rest.contains("That game is saved"), rest.contains("That game is not saved"));
        rest.contains("That game is saved")
    }
}

#[test]
fn a_game_whose_file_was_taken_or_removed_is_not_called_saved() {
    let changes: [fn(&Folder); 2] = [
        |folder| drop(folder.play(&["game"], "undo\n8C-9C\n")),
        |folder| fs::remove_file(folder.0.path().join("game")).unwrap(),
    ];
    for change in changes {
        let folder = Folder::with("deal: 3\n");
        let mut game = RunningGame::resume(&folder);
        game.send("4C-5C");
        game.wait_for("move 1,");
        change(&folder);
        assert!(!game.quit());
    }
}

#[test]
fn of_two_moves_at_once_one_is_saved_and_the_other_is_told() {
    for _ in 0..10 {
        let folder = Folder::with("deal: 3\n");
        let mut games = ["4C-5C", "8C-9C"].map(|mv| (RunningGame::resume(&folder), mv));
        for (game, mv) in &mut games {
            game.send(mv);
        }
        let outcomes = games.map(|(game, mv)| (game.quit(), mv));
        let stored = folder.read("game");
        assert_ne!(outcomes[0].0, outcomes[1].0);
        assert!(outcomes.iter().all(|&(is_saved, mv)| is_saved == stored.contains(mv)));
        assert_eq!(folder.file_count(), 1);
    }
}

#[test]
fn a_save_waits_for_the_lock_and_then_checks_the_file() {
    let folder = Folder::with("deal: 3\n");
    let mut game = RunningGame::resume(&folder);
    let draft_path = folder.0.path().join(".scorpion-game.draft");
    let mut draft = File::create_new(&draft_path).unwrap();
    draft.lock().unwrap();
    game.send("4C-5C");
    game.wait_for("> 4C-5C");
    // Time enough for a save that does not wait.
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(folder.read("game"), "deal: 3\n");

    draft.write_all(b"deal: 4\n").unwrap();
    fs::rename(draft_path, folder.0.path().join("game")).unwrap();
    drop(draft);
    assert!(!game.quit());
    assert_eq!(folder.read("game"), "deal: 4\n");
}

/// Windows may refuse to replace a file that is open, and to read one that is locked.
#[test]
fn a_save_outlasts_a_program_that_holds_the_file_for_a_moment() {
    for is_locked in [false, true] {
        let folder = Folder::with("deal: 3\n");
        let mut game = RunningGame::resume(&folder);
        let held = File::open(folder.0.path().join("game")).unwrap();
        if is_locked {
            held.lock().unwrap();
        }
        game.send("4C-5C");
        game.wait_for("> 4C-5C");
        // Time enough for a save that does not wait.
        std::thread::sleep(Duration::from_millis(100));
        drop(held);
        assert!(game.quit());
        assert!(folder.read("game").contains("4C-5C"));
    }
}
