//! What the command says of the boards that it reads.

use scorpion_solitaire::notation::{Board, Document, ParseErrorKind};
use scorpion_solitaire::{DealId, Position, Rules};
use scorpion_tests::position;

use crate::scorpion::{run, run_with};

#[test]
fn the_command_prints_what_was_assumed() {
    let board = run(&["show", "3", "--board"]).stdout.replace("rules: scorpion\n", "");
    let grid: Vec<_> = DealId::new(3).deck().iter().map(ToString::to_string).collect();
    let rows = grid.chunks(7).enumerate().map(|(row, cards)| match row {
        0..3 => format!("XX XX XX XX {}\n", cards[4..].join(" ")),
        3..7 => format!("{}\n", cards.join(" ")),
        _ => "reserve: XX XX XX".into(),
    });
    for (text, words) in [
        (rows.collect(), "each line is read as a row"),
        (DealId::new(11).deck().to_string(), "dealt row by row"),
        (format!("Klondike\n{board}"), "the title is ignored"),
        ("Cards online\n#11".into(), "other programs' numbers give other cards"),
    ] {
        let shown = run_with(&["show", "-"], text);
        assert!(shown.code == 0 && shown.stderr.contains(words), "{}", shown.stderr);
    }
}

#[test]
fn the_command_says_when_nothing_is_face_down() {
    let board = Board::from(Position::deal(3, Rules::SCORPION)).to_string();
    let shown = run_with(&["show", "-", "--board"], board.replace(['(', ')'], ""));
    assert!(shown.stdout.starts_with("1: KD 4H JH AD"));
    assert!(shown.stderr.starts_with("note: no card is face down, and each line is read as a col"));

    let endgame = Board::from(position("K..6H/_/AH4H5H3H2H/_/_/_/_ _")).to_string();
    for board in [board, endgame] {
        assert_eq!(run_with(&["show", "-"], board).stderr, "");
    }
}

#[test]
fn the_drawn_picture_is_still_no_board() {
    for args in [&["show", "3"][..], &["show", "3", "--reveal", "4C-5C"]] {
        let error = run(args).stdout.parse::<Document>().unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::Picture);
    }
}
