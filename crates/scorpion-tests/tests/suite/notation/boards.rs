//! Boards with a line for each column, and decks, as people and other programs write them.

use scorpion_core::{BuildRule, DealId, Layout, LayoutError, Position, Rules};
use scorpion_notation::{Board, Document, Notice, ParseErrorKind, parse_position, parse_view};
use scorpion_tests::{all_rules, game, position};

use super::{deal_3, read, refusal};

/// Writes a card, given its name and whether it is face down.
pub type Mark = fn(String, bool) -> String;

pub const ROUND: Mark = |card, down| if down { format!("({card})") } else { card };
pub const ANGLE: Mark = |card, down| if down { format!("<{card}>") } else { card };
pub const SQUARE: Mark = |card, down| if down { format!("[{card}]") } else { card };
pub const LOWER: Mark = |card, down| if down { card.to_lowercase() } else { card };
pub const HIDDEN: Mark = |card, down| if down { "XX".into() } else { card };
pub const UNMARKED: Mark = |card, _| card;

pub fn columns(table: &Position, mark: Mark) -> Vec<Vec<String>> {
    let columns = Layout::from(table).columns.into_iter().map(|column| {
        let down = column.face_down.iter().flatten().map(|card| mark(card.to_string(), true));
        down.chain(column.face_up.iter().map(|card| mark(card.to_string(), false))).collect()
    });
    columns.collect()
}

pub fn reserve(table: &Position) -> Vec<String> {
    table.peek_reserve().iter().map(ToString::to_string).collect()
}

pub fn mid_game() -> Position {
    *game(3, "4C-5C AH-2H 5H-6H TS-JS 8C-9C 2D-3D 7D-8D").position()
}

pub fn with_notices(text: &str, rules: Rules) -> (Board, Vec<Notice>) {
    match Document::parse_with_notices(text, rules) {
        Ok((Document::Board(board), notices)) => (board, notices),
        other => panic!("{other:?}\n{text}"),
    }
}

/// A line for each column, in which `N` and `L` of the label are its number and its letter.
pub fn lines(table: &Position, label: &str, mark: Mark, separator: &str) -> String {
    let lines = (1..).zip("ABCDEFG".chars()).zip(columns(table, mark));
    let lines = lines.map(|((number, letter), cards)| {
        let label = label.replace('N', &format!("{number}")).replace('L', &format!("{letter}"));
        format!("{label}{}", cards.join(separator))
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn columns_with_any_label_mark_and_separator() {
    let labels = [
        "",
        ": ",
        "N: ",
        "N. ",
        "N) ",
        "N,",
        "L\t",
        "Column N: ",
        "pile N = ",
        "CN: ",
        "N - ",
        "[N] ",
        "#N: ",
        "(N): ",
        "Spalte N: ",
    ];
    for table in [deal_3(), mid_game()] {
        let reserve = reserve(&table).join(" ");
        for (label, separator) in labels.into_iter().zip([" ", ",", "\t", "; ", " | "].repeat(3)) {
            for mark in [ROUND, ANGLE, SQUARE] {
                let lines = lines(&table, label, mark, separator);
                for text in [
                    format!("Talon: {reserve}\n{lines}"),
                    format!("{lines}\n\nSTOCK,{reserve}"),
                    format!("Reserve:\n{reserve}\nTableau:\n{lines}"),
                    format!("Foundations: H-0 C-0 D-0 S-0\nStock pile (3): {reserve}\n{lines}"),
                    format!("{lines}\n{reserve}"),
                    format!("Exported\nsep=,\n<{reserve}>\n{lines}"),
                ] {
                    let (board, notices) = with_notices(&text, Rules::SCORPION);
                    let is_bare_square = table == deal_3() && ["", ": "].contains(&label);
                    let is_from_pysol = text.starts_with("Talon:") && text.contains('<');
                    let expected = [
                        (is_bare_square && !is_from_pysol).then_some(Notice::LinesAreColumns),
                        text.starts_with("Exported").then_some(Notice::TitleDropped),
                    ];
                    assert_eq!(board, table.into(), "{text}");
                    let expected: Vec<_> = expected.into_iter().flatten().collect();
                    assert_eq!(notices, expected, "{text}");
                }
            }
        }
    }
}

#[test]
fn face_down_cards_may_stand_before_a_bar_or_be_any_sign_for_unknown() {
    let board = Board::from(deal_3()).to_string();
    assert_eq!(parse_position(&board.replace('(', "").replace(')', " |")), Ok(deal_3()));
    let view = Board::from(*deal_3().view()).to_string();
    for sign in ["x", "?", "**", "##", "🂠", "[??]"] {
        assert_eq!(parse_view(&view.replace("XX", sign)), Ok(*deal_3().view()), "{sign}");
    }
}

#[test]
fn an_empty_column_may_be_blank_but_not_left_out() {
    let table = position("2S:K..8S/_/7S6S5S4S3SASKH/Q..AH/_/K..2C/AC _");
    let text = lines(&table, "", ROUND, " ");
    for text in [text.clone(), text.replace("\n\n", "\n:\n"), lines(&table, "N:", ROUND, " ")] {
        for reserve in ["Talon:", "stock: none", "Foundations: D-K S-0\nTalon:"] {
            assert_eq!(parse_position(&format!("{reserve}\n{text}")), Ok(table), "{text}");
        }
    }
    let count = LayoutError::ColumnCount { found: 5, expected: 7 };
    let squeezed = format!("Talon:\n{}", text.replace("\n\n", "\n"));
    assert_eq!(refusal(&squeezed), ParseErrorKind::Layout(count));
}

#[test]
fn lower_case_is_face_down_only_where_face_down_cards_lie() {
    let text = format!("{}\nreserve: TC QC 2S", lines(&deal_3(), "N: ", LOWER, " "));
    let read = |text: &str| with_notices(text, Rules::SCORPION);
    assert_eq!(read(&text), (deal_3().into(), vec![Notice::LowerCaseIsFaceDown]));
    assert_eq!(parse_position(&text.replace("kd 4h", "Kd 4h")), Ok(deal_3()));

    let face_up = read(&text.to_uppercase());
    assert_eq!(face_up.1, [Notice::NothingFaceDown]);
    assert_eq!(read(&text.to_lowercase()), face_up);
    for sloppy in [
        text.to_uppercase().replace("KD", "kd"),
        text.replace("5C", "5c"),
        text.replace("3H", "3h"),
        text.replace("TH", "th"),
        text.replace("4h", "4♥"),
    ] {
        let notices = vec![Notice::LowerCaseIsFaceUp, Notice::NothingFaceDown];
        assert_eq!(read(&sloppy), (face_up.0, notices), "{sloppy}");
    }
    let marked = Board::from(mid_game()).to_string();
    assert_eq!(read(&marked.replace("KD", "kd")), (mid_game().into(), vec![]));
}

#[test]
fn a_deck_is_dealt_by_the_rules() {
    let cards: Vec<_> = DealId::new(3).deck().iter().map(ToString::to_string).collect();
    let wrapped = |width| cards.chunks(width).map(|line| line.join(" ")).collect::<Vec<_>>();
    for text in [
        cards.join(" "),
        cards.concat().to_lowercase(),
        cards.join(",").replace('T', "10"),
        format!("Deck: {}", cards.join("; ")),
        format!("{cards:?}"),
        wrapped(1).join("\r\n"),
        wrapped(13).join("\n"),
        wrapped(27).join("\n"),
    ] {
        for rules in [Rules::SCORPION, Rules::WASP_II] {
            let expected = (Position::deal(3, rules).into(), vec![Notice::DeckDealtByRows]);
            assert_eq!(with_notices(&text, rules), expected);
        }
    }
    for mark in [ROUND, LOWER, HIDDEN] {
        let marked = columns(&deal_3(), mark);
        let rows = (0..7).flat_map(|row| marked.iter().map(move |column| &*column[row]));
        let by_rows = rows.collect::<Vec<_>>().join(" ");
        let (board, notices) = with_notices(&format!("{by_rows} TC QC 2S"), Rules::SCORPION);
        assert_eq!((board.view(), notices), (deal_3().view(), vec![]));
        let by_columns = marked.concat().join(" ");
        assert_eq!(refusal(&format!("{by_columns} TC QC 2S")), ParseErrorKind::DeckOrder);
    }
}

#[test]
fn views_and_boards_come_back_under_every_build_rule() {
    for (build, cleared) in [
        (BuildRule::SameSuit, "KSQSJSTS9S8S7S6S5S4S3S2SAS"),
        (BuildRule::SameColor, "KSQCJSTS9C8S7S6S5C4S3S2SAC"),
        (BuildRule::AnySuit, "KSQHJSTD9C8S7S6H5S4S3S2DAS"),
        (BuildRule::AlternateColor, "KSQHJCTD9S8H7S6H5C4D3S2HAS"),
    ] {
        let deck = DealId::new(3).deck();
        let left: Vec<_> = deck.into_iter().filter(|c| !cleared.contains(&c.to_string())).collect();
        for rules in all_rules().filter(|rules| !rules.keep_runs()) {
            let mut layout = Layout::new(rules.with_build(build));
            layout.columns[0].face_down = left[..3].iter().copied().map(Some).collect();
            layout.columns[0].face_up = left[3..].to_vec();
            let table = layout.to_position().unwrap();
            let view = *table.view();
            assert_eq!(parse_position(&table.to_string()), Ok(table));
            assert_eq!(parse_position(&Board::from(table).to_string()), Ok(table));
            assert_eq!(parse_view(&view.to_string()), Ok(view));
            assert_eq!(parse_view(&Board::from(view).to_string()), Ok(view));
        }
    }
}

#[test]
fn a_late_board_needs_no_notice_if_it_has_labels() {
    let late = position("K..6H/AH4H/5H/3H/2H/_/_ _");
    let notices = |text: &str| with_notices(text, Rules::SCORPION).1;
    let board = Board::from(late).to_string();
    assert_eq!(notices(&board), []);
    let unlabelled = format!("{}\n_\n_\nreserve: _", lines(&late, "", ROUND, " ").trim_end());
    assert_eq!(notices(&unlabelled), [Notice::NothingFaceDown]);

    let or_rows = position("K..7H/AH4H5H6H/3H2H/_/_/_/_ _");
    assert_eq!(notices(&Board::from(or_rows).to_string()), [Notice::NothingFaceDown]);
    // A won table is the same both ways.
    assert_eq!(read("_\n_\n_\n_\n_\n_\n_\nreserve: _").view().score(), 100);
}

#[test]
fn a_first_column_without_a_known_card_is_no_title() {
    let table = position("_/K..6H/AH4H/5H/3H/2H/_ _");
    let text = format!("_{}_\nreserve: _", lines(&table, "", ROUND, " "));
    assert_eq!(parse_position(&text), Ok(table), "{text}");
}

#[test]
fn columns_without_a_reserve_are_no_deck() {
    let dealt = *game(3, "deal").position();
    let six = position("K..6C/K..6D/K..6H/K..6S/5..AC5..AD/5..AH5..AS/_ _");
    for table in [dealt, six] {
        let fault = refusal(&lines(&table, "", UNMARKED, " "));
        assert!(matches!(fault, ParseErrorKind::MissingReserve), "{fault:?}");
    }
}

#[test]
fn a_fault_in_a_line_is_not_blamed_on_its_key() {
    let board = lines(&deal_3(), "", ROUND, " ").replacen("(KD) (4H) (JH)", "KD 4H JH:", 1);
    let fault = refusal(&format!("{}\nreserve: TC QC 2S", board.replace("AD", "AZ")));
    assert!(matches!(fault, ParseErrorKind::Card(_)), "{fault:?}");
}

#[test]
fn a_first_line_that_gives_the_rules_or_the_reserve_is_no_title() {
    let table = Position::deal(3, Rules::WASP);
    let text = format!("Rules wasp\n{}\nStock TC QC 2S", lines(&table, "", ROUND, " "));
    assert_eq!(parse_position(&text), Ok(table));
    let text = format!("Stock XX XX XX\n{}", lines(&deal_3(), "", HIDDEN, " "));
    assert_eq!(parse_view(&text), Ok(*deal_3().view()));
}

#[test]
fn the_key_of_the_reserve_may_go_on() {
    let text = format!("{}\nStock pile (3): TC QC 2S", lines(&deal_3(), "N: ", ROUND, " "));
    assert_eq!(parse_position(&text), Ok(deal_3()));
}

#[test]
fn seven_even_lines_may_be_columns_and_so_are_no_deck() {
    let cards: Vec<_> = DealId::new(3).deck().iter().map(ToString::to_string).collect();
    let lines: Vec<_> = cards.chunks(8).map(|line| line.join(" ")).collect();
    assert_eq!(refusal(&lines.join("\n")), ParseErrorKind::MissingReserve);
}
