//! Remembered cards, forgiving games, and games on another table.

use scorpion_solitaire::notation::{Document, Record};
use scorpion_solitaire::{Game, Position, Rules};
use scorpion_tests::{DEAL_3_WIN, mv};

use crate::scorpion::{run, run_in, run_with};

fn deal_3() -> Position {
    Position::deal(3, Rules::SCORPION)
}

fn view_3() -> String {
    deal_3().view().to_string()
}

#[test]
fn moves_after_a_view_name_what_they_show() {
    let whole = run(&["show", "3", "5H-6H", "deal", "--json"]).json();
    assert_eq!(run(&["show", &view_3(), "5H-6H", "deal=TCQC2S", "--json"]).json(), whole);
    let hint = run(&["hint", "3", "deal", "--effort", "instant"]).stdout;
    assert_eq!(run(&["hint", &view_3(), "deal=TCQC2S", "--effort", "instant"]).stdout, hint);
    for (game, text) in [(view_3().as_str(), "deal=TC"), ("3", "deal=TC2SQC")] {
        let output = run(&["show", game, text]);
        assert!(output.code == 1 && output.stderr.contains("in column 2"), "{}", output.stderr);
    }
}

#[test]
fn only_a_text_with_an_xx_tells_a_hint_its_hidden_cards() {
    let hint = |game: &str| run(&["hint", game, "--json", "--effort", "1"]).json();
    let whole = deal_3().to_string();
    assert_eq!(hint(&whole), hint(&view_3()));
    let one_unknown = whole.replace("KD4H", "XX4H");
    assert_ne!(hint(&one_unknown), hint(&whole));
    assert_eq!(hint(&one_unknown)["safety"], 1.0);
    assert_eq!(run(&["solve", &one_unknown, "--json"]).json()["verdict"], "winnable");
    assert_eq!(run(&["show", &one_unknown, "--json"]).json()["knowledge"], one_unknown);
}

#[test]
fn a_save_remembers_the_cards_of_dropped_moves() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["play", "3", "--save", "game"], "deal\nrestart\n4c");
    let resumed = run_in(folder.path(), &["play", "game"], "undo\n5h");
    assert!(resumed.stdout.contains("That game is saved."));
    let record: Record =
        std::fs::read_to_string(folder.path().join("game")).unwrap().parse().unwrap();
    assert_eq!(record.knowledge().unwrap().known_cards().len(), 3);
}

#[test]
fn a_damaged_memory_gives_a_note_and_starts_afresh() {
    let output = run_with(&["play", "deal: 3\nx-seen: yesterday"], "4c");
    assert!(output.stdout.ends_with("play 3 4C-5C\n") && output.stderr.starts_with("note: "));
}

#[test]
fn a_followed_game_is_won_by_answering_each_question() {
    let mut input = String::new();
    let mut table = deal_3();
    for text in DEAL_3_WIN.split(' ') {
        let (hidden, dealt) = (table.view().hidden_cards(), table.peek_reserve().to_vec());
        table.play(mv(text)).unwrap();
        let turned_up = (hidden - table.view().hidden_cards()).iter().collect();
        input += text;
        for (place, card) in if text == "deal" { dealt } else { turned_up }.iter().enumerate() {
            // The last card is no secret.
            if hidden.len() - place > 1 {
                input = format!("{input}\n{card}");
            }
        }
        input += "\n";
    }
    let output = run_with(&["play", &view_3(), "--no-cautions"], input);
    assert_eq!(output.stderr, "");
    assert_eq!(output.stdout.matches("Which card").count(), 14);
    assert!(output.stdout.contains("You won!"));
}

#[test]
fn a_mistyped_card_is_corrected_after_a_resume() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["play", &view_3(), "--save", "game", "--no-cautions"];
    let first = run_in(folder.path(), &args, "deal\ntc\nundo\ndeal\nfly\nad\ntc qc\nkd");
    assert!(first.stdout.contains("deal is not played."));
    assert!(first.stderr.contains("not a card") && first.stderr.contains("AD cannot be"));

    let input = "forget kd\nundo\nforget kd\ndeal=tc qc\n2s\nsolve";
    let second = run_in(folder.path(), &["play", "game", "--no-cautions"], input);
    assert!(second.stderr.contains("KD is not hidden") && second.stderr.contains("all cards"));
    assert!(second.stdout.contains("That game is saved."));
    let saved = std::fs::read_to_string(folder.path().join("game")).unwrap();
    let mut game = Game::from_position(deal_3());
    game.play(mv("deal")).unwrap();
    assert_eq!(&saved.parse::<Document>().unwrap().view(), game.view());
}

#[test]
fn a_forgiving_game_says_so_and_stays_winnable() {
    let is_winnable = |args: &[&str]| run(args).json()["verdict"] == "winnable";
    let loses_by_dealing = |id: &String| {
        is_winnable(&["solve", id, "--json"]) && !is_winnable(&["solve", id, "deal", "--json"])
    };
    let id = (1..100).map(|id| id.to_string()).find(loses_by_dealing).unwrap();
    let output = run_with(&["play", &id, "--forgiving", "--no-cautions"], "deal\nsolve").stdout;
    assert!(output.contains("This game is forgiving") && output.contains("Forgiven: deal"));
    assert!(output.contains("\nwinnable ("));
}

#[test]
fn a_forgiving_list_is_played_whole_or_not_at_all() {
    let output = run_with(&["play", "3", "--forgiving"], "4C-5C 6H-7S\nboard");
    assert!(output.stderr.contains("6H") && !output.stdout.contains("move 1,"));
}

#[test]
fn only_a_game_of_ones_own_is_forgiving() {
    assert!(run_with(&["play", "--forgiving"], "solve").stdout.contains("\nwinnable ("));
    assert_eq!(run(&["play", "--forgiving", "--daily"]).code, 2);
    assert_eq!(run(&["play", "--forgiving", &view_3()]).code, 1);
}

#[test]
fn hints_win_more_forgiving_games() {
    let args = ["survey", "1..100", "--player", "--effort", "instant", "--json", "--forgiving"];
    let won = |args| run(args).json()["won"].as_u64().unwrap();
    assert!(won(&args[..]) > won(&args[..6]));
}
