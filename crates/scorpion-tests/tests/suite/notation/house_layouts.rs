//! Every form is read under `+down-…` and `+no-reserve`.

use scorpion_core::{DealId, Game, LayoutError, Modifier, Position, Rules};
use scorpion_notation::{Board, Document, Notice, ParseErrorKind, Record, parse_position};

use super::boards::{HIDDEN, LOWER, Mark, ROUND, columns, lines, reserve, with_notices};
use super::{read, refusal};

/// Games of a few moves, under patterns that are shallow, deep, on the right and empty.
fn games() -> impl Iterator<Item = Game> {
    let patterns = ["4440000", "1111111", "0002222", "6000006", "0000001", "2200000", "0000000"];
    patterns.into_iter().flat_map(|pattern| {
        let rules = Rules::WASP.with_face_down(pattern.parse().unwrap());
        [rules, rules.with_no_reserve(true)].map(|rules| {
            let mut game = Game::deal(3, rules);
            for _ in 0..12 {
                let Some(mv) = game.view().legal_moves().next() else { break };
                game.play(mv).unwrap();
            }
            game
        })
    })
}

fn tables() -> impl Iterator<Item = Position> {
    games().flat_map(|game| [*game.start(), *game.position()])
}

/// Rules without a reserve need no line for it.
fn reserve_line(table: &Position) -> String {
    let has_line = !table.view().rules().no_reserve();
    if has_line { format!("\nreserve: {}", reserve(table).join(" ")) } else { String::new() }
}

fn grid(table: &Position, mark: Mark) -> String {
    let columns = columns(table, mark);
    let rows = (0..columns.iter().map(Vec::len).max().unwrap()).map(|row| {
        let cells = columns.iter().map(|column| column.get(row).map_or("_", String::as_str));
        cells.collect::<Vec<_>>().join(" ")
    });
    format!("1 2 3 4 5 6 7\n{}{}", rows.collect::<Vec<_>>().join("\n"), reserve_line(table))
}

#[test]
fn what_is_written_is_read_back_without_a_notice() {
    let read_back = |text: String| Document::parse_with_notices(&text, None).unwrap();
    for table in tables() {
        assert_eq!(read_back(table.to_string()), (Document::Position(table), vec![]));
        assert_eq!(read(table.view().to_string()).view(), *table.view());
    }
    for table in games().map(|game| *game.start()) {
        for board in [Board::from(table), Board::from(*table.view())] {
            assert_eq!(read_back(board.to_string()), (Document::Board(board), vec![]));
        }
    }
    for game in games() {
        for record in [Game::from_position(*game.position()), game].map(Record::new) {
            assert_eq!(read_back(record.to_string()), (Document::Record(record), vec![]));
        }
    }
}

#[test]
fn columns_and_grids_with_any_mark() {
    for table in tables() {
        let rules = table.view().rules();
        for mark in [ROUND, LOWER] {
            let board = lines(&table, "Column N: ", mark, " ") + &reserve_line(&table);
            for text in [board, grid(&table, mark)] {
                assert_eq!(with_notices(&text, rules).0, table.into(), "{text}\n{rules}");
            }
        }
        assert_eq!(with_notices(&grid(&table, HIDDEN), rules).0.view(), table.view());
    }
}

#[test]
fn a_deck_has_a_notice_unless_marks_confirm_its_order() {
    let deck = DealId::new(3).deck();
    for table in games().map(|game| *game.start()) {
        let rules = table.view().rules();
        let unmarked = with_notices(&deck.to_string(), rules);
        assert_eq!(unmarked, (table.into(), vec![Notice::DeckDealtByRows]), "{rules}");

        let face_down = table.view().columns().flat_map(|column| table.peek_face_down(column.id()));
        let marked = face_down.fold(deck.to_string(), |text, card| {
            text.replace(&card.to_string(), &format!("({card})"))
        });
        if marked.contains('(') {
            assert_eq!(with_notices(&marked, rules), (table.into(), vec![]), "{rules}");
        }
    }
}

#[test]
fn without_a_reserve_none_is_needed_or_allowed() {
    let rules = Rules::SCORPION.with_no_reserve(true);
    let table = Position::deal(3, rules);
    assert_eq!(parse_position(&table.to_string().replace(" _ ", " ")), Ok(table));
    let columns = table.to_string().replace(" _ scorpion+no-reserve", "");
    assert_eq!(crate::notation::read_under(&columns, rules), Ok(Document::Position(table)));
    assert_eq!(refusal(&columns), ParseErrorKind::MissingReserve);

    // The last line is an empty column, and no reserve without a label.
    let endgame = scorpion_tests::position("K..6H/_/AH4H5H3H2H/_/_/_/_ _ scorpion+no-reserve");
    assert_eq!(
        with_notices("KH QH JH TH 9H 8H 7H 6H\n_\nAH 4H 5H 3H 2H\n_\n_\n_\n_", rules).0,
        endgame.into()
    );

    let with_reserve = format!("{}+no-reserve", Position::deal(3, Rules::SCORPION));
    let error = parse_position(&with_reserve).unwrap_err();
    let size = LayoutError::ReserveSize { found: 3, expected: 0 };
    assert_eq!(error.kind(), ParseErrorKind::Layout(size));
    assert!(error.help().contains("`+no-reserve`"), "{}", error.help());
}

#[test]
fn a_refusal_names_the_pattern_under_which_the_board_is_read() {
    let rules: Rules = "scorpion+down-4440000".parse().unwrap();
    let table = Position::deal(3, rules);
    let text = lines(&table, "Column N: ", HIDDEN, " ") + "\nreserve: XX XX XX";
    let help = |text: &str| text.parse::<Document>().unwrap_err().help();
    assert_eq!(with_notices(&text, rules), ((*table.view()).into(), vec![]));

    let one_turned_up = text.replacen("XX 3H", "AD 3H", 1);
    for text in [&text, &one_turned_up] {
        assert!(help(text).contains("`scorpion+down-4440000`"), "{}", help(text));
    }
    assert!(help(&text.replace("7H", "XX")).starts_with("no rule set deals those"));
}

#[test]
fn titles_and_rules_lines_know_every_modifier() {
    for &modifier in Modifier::ALL {
        let rules = Rules::SCORPION.with(modifier);
        let error = format!("My {rules} game\ndeal: 3").parse::<Document>().unwrap_err();
        assert!(error.help().contains(&format!("`rules: {rules}`")), "{error}");

        let prose = modifier.to_string().replace('-', " ");
        assert_eq!(read(format!("rules: Scorpion ({prose})\ndeal: 3")).view().rules(), rules);
    }
    for title in ["Won with no reserve", "Four down, 3 to go"] {
        assert_eq!(read(format!("{title}\ndeal: 3")), read("deal: 3"));
    }
    let contradiction = refusal("rules: Wasp, late reserve, no reserve\ndeal: 3");
    assert!(matches!(contradiction, ParseErrorKind::Rules(_)));
}
