//! A game keeps its kind, its faces and its memory through saves and printed commands.

use std::fs;

use scorpion_solitaire::{Grade, Position, Rules, Session};
use scorpion_tests::DEAL_3_WIN;
use tempfile::TempDir;

use crate::scorpion::{Output, run, run_in, run_with};

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn play(&self, args: &str, input: &str) -> Output {
        let mut words = vec!["play", "--no-cautions"];
        let args = shlex::split(args).unwrap();
        words.extend(args.iter().map(String::as_str));
        run_in(self.0.path(), &words, input)
    }

    fn read(&self, name: &str) -> Session {
        fs::read_to_string(self.0.path().join(name)).unwrap().parse().unwrap()
    }
}

fn view_3(rules: &str) -> String {
    format!("'{}'", Position::deal(3, rules.parse().unwrap()).view())
}

#[test]
fn what_play_prints_on_leaving_gives_the_same_game() {
    let (view, faces) = (view_3("scorpion"), view_3("scorpion+two-suits"));
    for (args, input, way) in [
        ("3", "4c\ndeal", "play 3 4C-5C deal"),
        ("3", "deal\nundo\n4c", "x-seen"),
        ("2", "solve", "x-seen"),
        ("3 --forgiving", "4c", "play 3 --forgiving 4C-5C"),
        ("19 --forgiving deal", "", "play scorpion-1.txt"),
        ("19 --forgiving deal", "solve", "play scorpion-1.txt"),
        ("--daily 2027-01-01", "", "x-daily"),
        ("3 --rules scorpion+one-suit", "as (column 1)-2s", "AD-2H"),
        ("3 --rules scorpion+one-suit --no-faces", "", "--no-faces"),
        (&view, "", "scorpion play '"),
        (&view, "5h\ndeal=tc qc 2s", "position: "),
        (&faces, "deal=ts qs 2s", "position: "),
    ] {
        let folder = Folder::new();
        folder.play(args, &format!("{input}\nsave expected"));
        let output = folder.play(args, input).stdout;
        let (_, advice) = output.rsplit_once("That game ").unwrap();
        assert!(advice.contains(way), "{advice}");
        let (_, rest) = advice.split_once('\n').unwrap();
        fs::write(folder.0.path().join("record"), rest).unwrap();
        folder.play(rest.strip_prefix("  scorpion play ").unwrap_or("record"), "save again");
        assert_eq!(folder.read("again").to_string(), folder.read("expected").to_string());
    }
}

#[test]
fn a_resumed_forgiving_game_says_so_forgives_and_keeps_its_kind() {
    let folder = Folder::new();
    folder.play("19 --forgiving --save game", "");
    let output = folder.play("game deal", "new\nsave next").stdout;
    assert!(output.contains("This game is forgiving") && output.contains("Forgiven: deal"));
    assert!(folder.read("next").is_forgiving());

    folder.play("--grade easy --forgiving --save easy", "");
    folder.play("easy", "new\nsave other");
    assert_eq!(folder.read("other").grade(), Some(Grade::Easy));

    let solved = run(&["solve", "deal: 19\nx-forgiving: 19", "deal"]);
    assert!(solved.stdout.starts_with("winnable") && solved.stderr.contains("move 1 is forgiven"));
}

#[test]
fn cards_that_a_refusal_or_a_knot_shows_are_saved_as_seen() {
    for (id, args, input) in [
        ("3", "game", "deal 6S-1"),
        ("3", "game deal 6S-1", ""),
        ("3", "game", "deal=QC"),
        ("2", "game", "solve"),
    ] {
        let folder = Folder::new();
        folder.play(&format!("{id} --save game"), "");
        folder.play(args, input);
        let saved = folder.read("game");
        assert!(saved.moves().is_empty() && !saved.knowledge().known_cards().is_empty(), "{input}");
    }
}

#[test]
fn a_review_names_the_undo_that_goes_back_to_the_losing_move() {
    let lost = run(&["hint", "19", "deal", "--json"]).json();
    let args = ["play", "19", "deal", lost["move"].as_str().unwrap()];
    let output = run_with(&args, "review\nundo 3\nundo 2\nredo 2");
    assert!(output.stdout.contains("`undo 2` goes back") && output.stdout.contains(", move 0,"));
    assert_eq!(output.stdout.matches(", move 2,").count(), 2);
    assert_eq!(output.stderr, "error: there are only 2 moves to undo\n");
}

#[test]
fn the_daily_deal_is_resumed_and_another_day_is_refused() {
    let folder = Folder::new();
    folder.play("--daily 2027-01-01 --save game", "deal");
    let output = folder.play("--daily 2027-01-01 --save game", "").stdout;
    assert!(output.contains("Resuming game") && output.contains(", move 1,"));
    assert_eq!(folder.play("--daily 2027-01-02 --save game", "").code, 1);
}

#[test]
fn a_saved_win_outlasts_a_restart() {
    let (folder, win) = (Folder::new(), DEAL_3_WIN.split(' ').collect::<Vec<_>>());
    folder.play("3 --save game", &format!("{DEAL_3_WIN}\nrestart\n{}", win[0]));
    let saved = folder.read("game");
    assert_eq!((saved.undone().len(), saved.best_win()), (win.len() - 1, Some(win.len())));
}

#[test]
fn a_save_does_not_replace_a_game_that_has_seen_more() {
    let folder = Folder::new();
    folder.play("2 --save game", "solve");
    assert_eq!(folder.play("2 --save game", "").code, 1);
}

#[test]
fn only_play_draws_faces_unasked_and_a_save_keeps_the_choice() {
    let folder = Folder::new();
    let has_diamond = |output: Output| output.stdout.contains(" AD");
    assert!(!has_diamond(folder.play("3 --rules scorpion+one-suit --save game", "")));
    assert!(has_diamond(run_in(folder.0.path(), &["show", "game"], "")));
    assert!(!run_in(folder.0.path(), &["show", "game", "--record"], "").stdout.contains("x-"));
    let drawn = ["game --no-faces", "game", "game --faces", "game"];
    assert_eq!(drawn.map(|args| has_diamond(folder.play(args, ""))), [true, true, false, false]);
}

#[test]
fn a_followed_game_stays_one_and_asks_for_no_card_that_it_knows() {
    let whole = Position::deal(3, Rules::SCORPION).to_string();
    let folder = Folder::new();
    let args = format!("'{}' --save game", whole.replace("TCQC2S", "TCXXXX"));
    let output = folder.play(&args, "deal\nqc").stdout;
    assert!(output.contains("shows in column 2?") && output.matches("Which card").count() == 1);
    folder.play("game", "undo\nforget qc\nforget 2s\ndeal\n2s");
    let saved = folder.read("game");
    assert!(saved.followed().unwrap().start().to_string().contains("TC2SQC"));

    let twins = "XXXX:2S/KSQSJSTS9S8S7S6S5S4S3S/KCQCJCTC9C8C7C6C5C4C3C2C/\
                 KHQHJHTH9H8H7H6H5H4H3H2H/KDQDJDTD9D8D7D6D5D4D3D2D/AH/AD _";
    let output = folder.play(&format!("'{twins}' --rules scorpion+two-suits"), "1-2");
    assert!(output.stdout.contains(", move 1,"), "{}", output.transcript());
}

#[test]
fn review_is_recommended_only_where_it_answers() {
    let recommends = |hidden| {
        let table = format!("{hidden}:AHQHJHTH9H8H7H6H5H4H/KH/_/_/_/_/_ _");
        let text = run(&["play", &table, "QH-KH"]).transcript();
        assert!(text.contains("stuck"), "{text}");
        text.contains("`review`")
    };
    assert_eq!(["2H3H", "XXXX"].map(recommends), [true, false]);
}
