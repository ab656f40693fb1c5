//! Text that has been through mail, a forum or a spreadsheet, and text that could be misread.

use scorpion_core::{Position, Rules};
use scorpion_notation::{Board, Document, MoveList, Notice, ParseErrorKind as Kind};

const RECORD: &str = "scorpion-record 1\nrules: scorpion\ndeal: 3\nmoves: 4C-5C 8C-9C deal\n";

fn open(text: &str) -> (Document, Vec<Notice>) {
    Document::parse_with_notices(text, None).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The cause, and the text that it points at.
fn refusal(text: &str) -> (Kind, &str) {
    let error = text.parse::<Document>().unwrap_err();
    (error.kind(), &text[error.span()])
}

fn board() -> String {
    Board::from(Position::deal(3, Rules::SCORPION)).to_string()
}

fn each_line(text: &str, lead: &str) -> String {
    text.lines().flat_map(|line| [lead, line, "\r\n"]).collect()
}

#[test]
fn a_wrapping_changes_no_game_and_no_place_of_a_fault() {
    let wrappings: [fn(&str) -> String; 8] = [
        |text| each_line(text, "> "),
        |text| each_line(text, ">> > "),
        |text| format!("[code]\n{text}[/code]"),
        |text| format!("[QUOTE=me][code=text]{}[/code][/QUOTE]", text.trim_end()),
        |text| format!("<pre>{text}</pre>"),
        |text| each_line(&format!("```text\n{text}```"), "> "),
        |text| format!("{}.", text.trim_end()),
        |text| {
            text.lines()
                .map(|it| if it.contains(':') { format!("* {it}\n") } else { format!("{it}\n") })
                .collect()
        },
    ];
    let one_line = format!("{}\n", Position::deal(3, Rules::WASP));
    for wrap in wrappings {
        for text in [RECORD, &board(), &one_line, "3\n"] {
            assert_eq!(open(&wrap(text)), open(text), "{}", wrap(text));
        }
        assert_eq!(refusal(&wrap(&RECORD.replace("8C-9C", "8C-9X"))), (Kind::Destination, "9X"));
    }
}

#[test]
fn moves_may_have_bullets_cells_and_a_full_stop() {
    for moves in [
        "- 4C-5C\n- 8C-9C\n- deal",
        "  • 4c 5c\n  • 5 6\n  • deal.",
        "1\t4C-5C\n2\t8C-9C\n3\tdeal",
        "1,4C-5C\n2,8C-9C\n3,deal",
        "4C-5C, 8C-9C, deal.",
        "1. 4C-5C 8C-9C\n3. deal",
        "1. 4C-5C 8C-9C\n2. deal",
        "1. 4C-5C\n1. 8C-9C\n1. deal",
        "1. 4C-5C\n2. 8C-9C\n3. deal\n4.\n5.",
        "1\t4C-5C\n2\t8C-9C\n3\tdeal\n4\t\n5\t",
        "(1) 4C-5C\n(2) 8C-9C\n(3) deal",
        "[list]\n[*]4C-5C\n[*]8C-9C\n[*]deal\n[/list]",
    ] {
        let moves = moves.replace("5 6", "8c 9c");
        assert_eq!(open(&format!("deal: 3\nmoves:\n{moves}")), open(RECORD), "{moves}");
        assert_eq!(moves.parse::<MoveList>().unwrap().to_string(), "4C-5C 8C-9C deal");
    }
    assert_eq!("5\t1\n5 to 1".parse::<MoveList>().unwrap().to_string(), "5-1 5-1");
}

#[test]
fn a_frontends_value_keeps_what_looks_like_a_wrapping() {
    let (document, _) = open("> deal: 3\n> x-note: see [code]this.[/code]\n> x-end: Done.");
    let record = document.into_record().unwrap();
    assert!(record.extras().eq([("x-note", "see [code]this.[/code]"), ("x-end", "Done.")]));
    assert_eq!(open("[code]deal: 3\nx-end: Done[/code]"), open("deal: 3\nx-end: Done"));
}

#[test]
fn a_number_out_of_order_is_refused() {
    for (moves, number) in [
        ("1. 4C-5C 3. AH-2H\n2. 8C-9C", "3"),
        ("2. 8C-9C 1. 4C-5C", "1"),
        ("\n1\t4C-5C\n2\t8C-9C\n4\tAH-2H", "4"),
        ("1. 4C-5C 2. 3. AH-2H", "3"),
        ("1) 4C-5C 2) 8C-9C 2) deal", "2"),
        ("5. 4C-5C 6. 8C-9C", "5"),
    ] {
        assert_eq!(refusal(&format!("deal: 3\nmoves: {moves}")), (Kind::MoveNumber, number));
    }
    assert!("12. 4C-5C 13. deal".parse::<MoveList>().is_ok(), "a list may go on with a game");
    assert_eq!(
        open(&format!("{}moves: 3. 4C-5C", board())),
        open(&format!("{}moves: 4C-5C", board()))
    );
}

#[test]
fn nothing_that_looks_like_a_game_is_dropped_in_silence() {
    let one_line = Position::deal(4, Rules::SCORPION).to_string();
    for above in ["deal: 27", &board(), &one_line, "AH-2H 5H-6H", "moves: AH-2H"] {
        assert_eq!(refusal(&format!("{above}\n\n{RECORD}")).0, Kind::AmbiguousTitle, "{above}");
    }
    for above in ["Deal: a good one, with AH-2H", "27"] {
        let noted = (open(RECORD).0, vec![Notice::TitleDropped]);
        assert_eq!(open(&format!("{above}\n{RECORD}")), noted, "{above}");
    }
    assert_eq!(open(&format!("Deal: a good one\n{RECORD}")), open(RECORD));
    for moves in ["# 4C-5C\n# AH-2H", "4C-5C # 8C-9C deal", "# 4C 5C", "# 1\t4C-5C good"] {
        assert_eq!(open(&format!("deal: 3\nmoves:\n{moves}")).1, [Notice::MovesInComment]);
    }
    assert_eq!(open("deal: 3\nmoves: 4C-5C # as good as 8C-9C").1, []);
}

#[test]
fn columns_in_moves_are_not_read_against_labels_from_zero() {
    let relabel =
        |text: String, at: usize| text.replace(&format!("{at}: "), &format!("Pile {}: ", at - 1));
    let from_zero = (1..=7).fold(board(), relabel);
    assert_eq!(open(&from_zero), (open(&board()).0, vec![Notice::ColumnsFromZero]));
    assert_eq!(open(&format!("{from_zero}moves: 4C-5C")).1, [Notice::ColumnsFromZero]);
    for mv in ["6-4", "4C-1"] {
        assert_eq!(refusal(&format!("{from_zero}moves: {mv}")), (Kind::ColumnsFromZero, mv));
    }
    let position = Position::deal(3, Rules::SCORPION);
    let cell = |id, row| match position.peek_face_down(id).get(row) {
        Some(card) => format!("[{card}] "),
        None => format!(
            "{} ",
            position.view().column(id).face_up()[row - position.peek_face_down(id).len()]
        ),
    };
    let row = |row| position.view().columns().map(|it| cell(it.id(), row)).collect::<String>();
    let rows = (0..7).map(row).collect::<Vec<_>>().join("\n");
    let grid = format!("0 1 2 3 4 5 6\n{rows}\nreserve: XX XX XX\n");
    assert!(open(&grid).1.contains(&Notice::ColumnsFromZero));
    assert_eq!(refusal(&format!("{grid}moves: 6-4")), (Kind::ColumnsFromZero, "6-4"));
}

#[test]
fn a_refusal_names_its_true_cause() {
    for moves in ["4C-5C 8C-9C", "1. 4C-5C\n2. deal", "5-1", "moves: 4C-5C"] {
        assert_eq!(refusal(moves).0, Kind::MissingOrigin, "{moves}");
    }
    for moves in ["4C-5C (8C-9C) AH-2H", "1. 4C-5C (1. deal) 2. AH-2H", "deal [AH-2H]"] {
        assert_eq!(refusal(&format!("deal: 3\nmoves: {moves}")).0, Kind::Variation, "{moves}");
    }
    let rules: Rules = "scorpion+down-0002222+no-reserve".parse().unwrap();
    let whole = Board::from(*Position::deal(3, rules).view()).to_string();
    let columns = whole.lines().filter(|line| line.starts_with(char::is_numeric));
    let error = columns.collect::<Vec<_>>().join("\n").parse::<Document>().unwrap_err();
    assert_eq!(error.kind(), Kind::MissingReserve);
    assert!(error.help().contains(&format!("`rules: {rules}`")), "{}", error.help());
}
