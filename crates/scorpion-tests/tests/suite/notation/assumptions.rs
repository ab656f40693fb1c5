//! What the reader assumes, it tells; and what it refuses, it shows the way to write.

use scorpion_core::{Position, Rules};
use scorpion_notation::{Board, Document, Notice, ParseError};

use super::boards::{HIDDEN, ROUND, columns, lines, with_notices};

const HEADER: &str = "1 2 3 4 5 6 7";

fn opening() -> Position {
    Position::deal(11, Rules::SCORPION)
}

/// The columns of the opening, each after its label.
fn upright(label: &str) -> String {
    format!("{}\nreserve: XX XX XX", lines(&opening(), label, HIDDEN, " "))
}

/// Its rows, which are also the columns of a layout with four face-down cards in three columns.
fn sideways(label: &str) -> String {
    let columns = columns(&opening(), HIDDEN);
    let rows = (0..7).map(|row| {
        let cards: Vec<_> = columns.iter().map(|column| &*column[row]).collect();
        format!("{}{}\n", label.replace('N', &(row + 1).to_string()), cards.join(" "))
    });
    rows.chain(["reserve: XX XX XX".into()]).collect()
}

fn notices(text: &str) -> Vec<Notice> {
    Document::parse_with_notices(text, None).unwrap().1
}

fn error(text: &str) -> ParseError {
    text.parse::<Document>().unwrap_err()
}

#[test]
fn words_and_headers_are_never_overruled() {
    for text in [
        sideways("Column N: "),
        sideways("pile N "),
        upright("Row N: "),
        format!("{HEADER}\n{}", upright("")),
        format!("A B C D E F G\n{}", upright("")),
        format!("Col1 Col2 Col3 Col4 Col5 Col6 Col7\n{}", upright("N ")),
    ] {
        let error = error(&text);
        assert_eq!(
            error.message(),
            "the columns have 4 4 4 0 0 0 0 face-down cards, but scorpion deals 3 3 3 3 0 0 0"
        );
        assert!(error.help().contains("`scorpion+down-4440000`"), "{text}");
    }
}

#[test]
fn a_refusal_names_the_rules_that_deal_the_face_down_cards() {
    let error = crate::notation::read_under(&upright("Column N: "), Rules::WASP_II).unwrap_err();
    assert!(error.message().ends_with("wasp-ii deals 3 3 3 0 0 0 0"), "{error}");
    assert!(error.help().starts_with("those are dealt under the rules `scorpion` and `wasp`;"));
}

#[test]
fn a_direction_that_only_the_face_down_cards_tell_has_a_notice() {
    for (text, notice) in [
        (sideways("N: "), Some(Notice::LinesAreRows)),
        (sideways(""), Some(Notice::LinesAreRows)),
        (format!("{HEADER}\n{}", sideways("N: ")), Some(Notice::LinesAreRows)),
        (upright(""), Some(Notice::LinesAreColumns)),
        (format!("{HEADER}\n{}", upright("N: ")), Some(Notice::LinesAreColumns)),
        (format!("Pile {HEADER}\n{}", upright("N ")), Some(Notice::LinesAreColumns)),
        (sideways("Row N: "), None),
        (format!("{HEADER}\n{}", sideways("")), None),
        (upright("N: "), None),
        (upright("Column N: "), None),
    ] {
        let expected = (Board::from(*opening().view()), Vec::from_iter(notice));
        assert_eq!(with_notices(&text, Rules::SCORPION), expected, "{text}");
    }
}

#[test]
fn a_title_has_a_notice_unless_the_text_names_its_rules() {
    let line = opening().to_string().replace(" scorpion", "");
    for (game, notice) in [
        (upright("N: "), Notice::TitleDropped),
        (format!("position: {line}"), Notice::TitleDropped),
        ("deal: pysol:11".into(), Notice::TitleDropped),
        ("deal: 11".into(), Notice::TitleAboveDealNumber),
        ("scorpion-record 1\ndeal: 11".into(), Notice::TitleAboveDealNumber),
    ] {
        assert_eq!(notices(&format!("Klondike\n{game}")), [notice], "{game}");
        assert_eq!(notices(&format!("Klondike\n{game}\nrules: scorpion")), [], "{game}");
        assert_eq!(notices(&format!("# Klondike\n{game}")), [], "{game}");
    }
    assert_eq!(notices(&format!("Klondike\n{line}")), [Notice::TitleDropped]);
    assert_eq!(notices(&format!("Klondike\n{line} scorpion")), []);
    assert_eq!(notices("Cards online\n11"), [Notice::TitleAboveDealNumber]);
}

#[test]
fn any_refusal_of_a_board_shows_lines_of_a_good_one() {
    let board = upright("N: ");
    let good = Board::from(*Position::deal(3, Rules::SCORPION).view()).to_string();
    for text in [
        board.replace("XX XX XX ", ""),
        board.replace("reserve: XX XX XX", "reserve: three"),
        board.replace("XX", "-"),
        board.replace('H', " of hearts"),
        lines(&opening(), "", ROUND, " "),
        sideways("Column N: "),
        "two of clubs, six of hearts\nten of spades".into(),
        "Stack one: two of clubs\nStack two: ten of spades".into(),
    ] {
        let help = error(&text).help();
        let shown = |line: &&str| line.contains("XX XX XX") && help.contains(&format!("`{line}`"));
        assert_eq!(good.lines().filter(shown).count(), 2, "{text}\n{help}");
    }
    assert!(!error("deal: 11\nmoves: KS-9").help().contains("XX"));
}

#[test]
fn an_unknown_key_is_shown_how_a_deal_is_named() {
    for text in ["Game: 11", "Seed: #11", "Number: 11\nmoves: deal"] {
        assert!(error(text).help().contains("`deal: 3`"), "{text}");
    }
}
