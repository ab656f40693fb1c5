//! `--faces`, and the boards that imply it.

use scorpion_solitaire::{Card, Suit};

use crate::scorpion::{run, run_with};

const TWO_SUITS: [&str; 3] = ["--rules", "scorpion+two-suits", "--faces"];

fn with<'a>(args: &[&'a str], flags: [&'a str; 3]) -> Vec<&'a str> {
    [args, &flags].concat()
}

fn assert_in_two_suits(text: &str) {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let suits: Vec<_> = words.filter_map(|word| word.parse().ok()).map(Card::suit).collect();
    assert!(!suits.is_empty(), "{text}");
    assert!(suits.iter().all(|suit| matches!(suit, Suit::Spades | Suit::Hearts)), "{text}");
}

#[test]
fn a_session_in_one_suit() {
    let input = "as-2s\nas (column 1)-2s\nu\nh\nks-5s\n5-1\nu\nmoves";
    let args = ["play", "3", "--effort", "instant", "--rules", "scorpion+any-suit"];
    assert_snapshot!(run_with(&args, input).transcript());
}

#[test]
fn no_command_names_a_club_or_a_diamond() {
    for command in [
        &["show", "3", "--steps", "--reveal", "deal"][..],
        &["show", "3", "--board"],
        &["hint", "3", "--effort", "instant"],
        &["solve", "3"],
    ] {
        assert_in_two_suits(&run(&with(command, TWO_SUITS)).transcript());
    }
}

#[test]
fn a_knot_and_a_review_tell_twins_apart() {
    let top = "KSQSJSTS9S8S7S6S5S";
    let table = format!("{top}4S3S2S2S4S/{top}ASAS/3S/_/_/_/_ _ scorpion+two-suits");
    let knotted = "KSQSJSTS9S8S7S6S5S4SAS3S/KSQSJSTS9S8S7S6S5S4S/2S2S:AS3S/_/_/_/_ _ scorpion+two-suits+down-0020000";
    let review = run(&["review", &table, "--marks", "3-1"]);
    let knot = run(&["solve", knotted]);
    assert_snapshot!(review.transcript() + &knot.transcript());
}

#[test]
fn a_winning_line_is_typed_back_and_recorded_in_real_cards() {
    let solved = run(&with(&["solve", "3"], TWO_SUITS)).stdout;
    let line = solved.split_once("Winning line:").unwrap().1;
    assert!(line.contains("(column "));
    let record = run(&with(&["show", "3", "--record", line], TWO_SUITS));
    assert_eq!(record.stderr, "");
    let json = run_with(&["show", "-", "--json"], record.stdout).json();
    assert_eq!(json["status"], "won");

    let real = run(&["show", "3", "--json", TWO_SUITS[0], TWO_SUITS[1]]).json();
    assert_eq!(run(&with(&["show", "3", "--json"], TWO_SUITS)).json(), real);
}

#[test]
fn a_board_in_faces_implies_the_flag_and_takes_faces_for_its_hidden_cards() {
    let board = run(&with(&["show", "3", "--board"], TWO_SUITS)).stdout;
    let hint = run_with(&["hint", "-", "--effort", "instant"], &board);
    assert!(hint.stderr.starts_with("note: the cards are read as faces"), "{}", hint.stderr);
    assert_in_two_suits(&hint.stdout);

    // One ten of spades lies face up, so one more is hidden, and no third.
    let dealt = run_with(&["show", "-", "--board", "deal=TSQSQS"], &board);
    assert!(dealt.stdout.starts_with("1: XX XX XX AH 3H 4H 5S TS\n"), "{}", dealt.transcript());
    let third = run_with(&["show", "-", "deal=TSTSQS"], &board);
    assert!(third.stderr.contains("TS cannot be the card that the move shows in column 2"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board"), board).unwrap();
    let input = "deal\nts\nqs\nqs\nu\nforget qs\ndeal\nu";
    let played = crate::scorpion::run_in(folder.path(), &["play", "board"], input);
    assert!(!played.stderr.contains("error"), "{}", played.stderr);
    assert!(played.stdout.contains("Reserve: (TS)   XX    XX"), "{}", played.stdout);
    assert!(played.stdout.contains("deal is not played."));
}
