//! Boards with a line for each row, as a player sees the table.

use scorpion_core::{LayoutError, Position, Rules};
use scorpion_notation::{Board, Notice, ParseErrorKind, parse_position};
use scorpion_tests::{DEAL_3_WIN, game, position};

use super::boards::{
    ANGLE, HIDDEN, LOWER, Mark, ROUND, UNMARKED, columns, lines, mid_game, reserve, with_notices,
};
use super::{deal_3, read, refusal};

/// Joins the cells of a row, some of which are empty.
type Style = fn(&[&str]) -> String;

fn each(cells: &[&str], write: fn(&str) -> String) -> Vec<String> {
    cells.iter().map(|cell| write(cell)).collect()
}

const STYLES: &[Style] = &[
    |cells| cells.join("\t"),
    |cells| cells.join(",").trim_end_matches(',').into(),
    |cells| format!(";{};", cells.join("; ")),
    |cells| each(cells, |cell| format!("\"{cell}\"")).join(","),
    |cells| format!("| {} |\n|:--|---|", cells.join(" | ")),
    |cells| each(cells, |cell| if cell.is_empty() { "--".into() } else { cell.into() }).join(" "),
    |cells| each(cells, |cell| format!("{cell:<6}")).concat(),
    |cells| each(cells, |cell| format!("{cell:>5}")).concat(),
    |cells| each(cells, |cell| format!("{cell:^6}")).concat(),
];

fn grid(table: &Position, header: Option<[&str; 7]>, mark: Mark, style: Style) -> String {
    let columns = columns(table, mark);
    let rows = (0..columns.iter().map(Vec::len).max().unwrap()).map(|row| {
        let cells = columns.iter().map(|column| column.get(row).map_or("", String::as_str));
        style(&cells.collect::<Vec<_>>())
    });
    let lines: Vec<_> = header.map(|names| style(&names)).into_iter().chain(rows).collect();
    format!("{}\nreserve: {}", lines.join("\n"), reserve(table).join(" "))
}

const NUMBERS: Option<[&str; 7]> = Some(["1", "2", "3", "4", "5", "6", "7"]);
const LETTERS: Option<[&str; 7]> = Some(["A", "B", "C", "D", "E", "F", "G"]);

#[test]
fn each_table_of_a_game_is_read_under_a_header_and_never_misread_without() {
    let game = game(3, DEAL_3_WIN);
    let mut without_header = 0;
    for table in (0..game.moves().len()).map(|number| game.position_at(number).unwrap()) {
        for &style in STYLES {
            for (header, mark) in [(NUMBERS, ROUND), (LETTERS, ANGLE)] {
                let text = grid(&table, header, mark, style);
                assert_eq!(parse_position(&text), Ok(table), "{text}");
            }
            let text = grid(&table, None, ANGLE, style);
            if let Ok(found) = parse_position(&text) {
                assert_eq!(found, table, "{text}");
                without_header += 1;
            }
        }
    }
    assert!(without_header > 400, "{without_header}");
}

#[test]
fn face_down_cards_tell_rows_without_a_header() {
    for table in [deal_3(), mid_game()] {
        for &style in STYLES {
            for mark in [ROUND, LOWER, HIDDEN] {
                let text = grid(&table, None, mark, style);
                assert_eq!(read(&text).view(), *table.view(), "{text}");
            }
        }
    }
}

#[test]
fn where_nothing_tells_rows_from_columns_that_is_said() {
    let square = Position::deal(3, Rules::SCORPION_II);
    let spaced: Style = |cells| cells.join(" ");
    for text in [grid(&deal_3(), None, UNMARKED, spaced), grid(&square, None, ROUND, spaced)] {
        let error = crate::notation::read_under(&text, Rules::SCORPION_II).unwrap_err();
        assert_eq!(error.kind(), ParseErrorKind::RowsOrColumns);
    }
    let headed = grid(&square, NUMBERS, ROUND, spaced);
    assert_eq!(with_notices(&headed, Rules::SCORPION_II), (square.into(), vec![]));

    let from_pysol = format!("Talon: TC QC 2S\n{}", lines(&square, "", ANGLE, " "));
    let expected = (square.into(), vec![Notice::LinesAreColumns]);
    assert_eq!(with_notices(&from_pysol, Rules::SCORPION_II), expected);

    let ours = format!("1 2 3 4 5 6 7\n{}", Board::from(square));
    assert_eq!(with_notices(&ours, Rules::SCORPION_II), expected);

    // Two rows, or two columns and five that are left out.
    let few = "KH QH JH TH 9H 8H 7H\n6H 5H 4H 3H 2H AH\nreserve: _";
    assert_eq!(refusal(few), ParseErrorKind::RowsOrColumns);
}

#[test]
fn rows_may_have_numbers() {
    let numbered = |table: &Position, label: &str, mark| {
        let rows = grid(table, None, mark, |cells| cells.join(","));
        let (rows, reserve) = rows.rsplit_once('\n').unwrap();
        let rows = (1..).zip(rows.lines()).map(|(number, row)| format!("{label}{number},{row}\n"));
        rows.chain([reserve.into()]).collect::<String>()
    };
    let square = Position::deal(3, Rules::SCORPION_II);
    let names = "Row,Col 1,Col 2,Col 3,Col 4,Col 5,Col 6,Col 7";
    for (table, text) in [
        (mid_game(), format!(",A,B,C,D,E,F,G\n{}", numbered(&mid_game(), "", ROUND))),
        (square, numbered(&square, "Row ", ROUND)),
        (square, format!("{names}\n{}", numbered(&square, "", ROUND))),
    ] {
        assert_eq!(with_notices(&text, table.view().rules()), (table.into(), vec![]));
    }
    let bare = with_notices(&numbered(&deal_3(), "", ROUND), Rules::SCORPION);
    assert_eq!(bare, (deal_3().into(), vec![Notice::LinesAreRows]));
    let both = format!(",1,2,3,4,5,6,7\n{}", numbered(&deal_3(), "", UNMARKED));
    assert_eq!(refusal(&both), ParseErrorKind::RowsOrColumns);
    let out_of_order = numbered(&deal_3(), "Row ", ROUND).replace("Row 5", "Row 9");
    assert_eq!(refusal(&out_of_order), ParseErrorKind::UnknownKey);
}

#[test]
fn a_header_may_reorder_the_columns_and_name_the_reserve() {
    let reversed: Style = |cells| cells.iter().rev().copied().collect::<Vec<_>>().join(",");
    assert_eq!(parse_position(&grid(&mid_game(), NUMBERS, ROUND, reversed)), Ok(mid_game()));

    let rows = grid(&mid_game(), NUMBERS, ROUND, |cells| cells.join(","));
    let beside = ["Stock", "TC", "QC", "2S"].into_iter().chain(std::iter::repeat(""));
    let rows = rows.lines().filter(|line| !line.starts_with("reserve")).zip(beside);
    let lines: Vec<_> = rows.map(|(row, card)| format!("{row},,{card}")).collect();
    assert_eq!(parse_position(&lines.join("\n")), Ok(mid_game()));
}

#[test]
fn three_cards_below_a_grid_are_the_reserve_only_if_face_down() {
    let text = grid(&deal_3(), NUMBERS, ROUND, |cells| cells.join("\t"));
    let with = |last: &str| text.replace("reserve: TC QC 2S", last);
    assert_eq!(with("(TC)\t(QC)\t(2S)").parse(), Ok(Board::from(deal_3())));
    assert_eq!(refusal(&with("TC\tQC\t2S")), ParseErrorKind::MissingReserve);
    let dealt = parse_position(&with("TC\tQC\t2S\nstock: dealt"));
    assert_eq!(dealt, Ok(*game(3, "deal").position()));
}

#[test]
fn a_grid_says_when_it_may_have_lost_its_empty_cells_or_its_marks() {
    let notices = |text: String| with_notices(&text, Rules::SCORPION).1;
    let packed: Style = |cells| cells.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(notices(grid(&mid_game(), NUMBERS, HIDDEN, STYLES[6])), []);
    let dealt = *game(3, "deal").position();
    assert_eq!(notices(grid(&dealt, NUMBERS, HIDDEN, packed)), [Notice::ShortRows]);
    assert_eq!(notices(grid(&dealt, NUMBERS, HIDDEN, STYLES[0])), []);
    let unmarked = grid(&deal_3(), NUMBERS, UNMARKED, packed);
    assert_eq!(notices(unmarked), [Notice::NothingFaceDownInGrid]);
}

#[test]
fn a_grid_with_a_fault_gets_the_fault_of_its_rows() {
    let spaced = grid(&deal_3(), None, ROUND, |cells| cells.join(" "));
    let short = spaced.replace("5C JS 9C 9S 2H 5H 6H", " 5C JS 9C 9S 2H 5H");
    assert_eq!(refusal(&short), ParseErrorKind::Misaligned);

    let headed = format!("Game 3, score 0\n1 2 3 4 5 6 7\n{}", spaced.replace("AD", "AZ"));
    assert!(matches!(refusal(&headed), ParseErrorKind::Card(_)));
}

#[test]
fn without_a_header_empty_cells_are_counted_from_the_margin() {
    let table = position("_/K..2H/_/AH/_/_/_ _");
    assert_eq!(parse_position(&grid(&table, None, ROUND, STYLES[0])), Ok(table));
    // With nine cells in a row, either end may be the margin.
    assert_eq!(refusal(&grid(&table, None, ROUND, STYLES[2])), ParseErrorKind::Misaligned);
}

#[test]
fn a_header_makes_a_few_lines_rows() {
    let text = "1 2 3 4 5 6 7\nKH QH JH TH 9H 8H 7H\n6H 5H 4H 3H 2H AH _\nreserve: _";
    let table = position("KH6H/QH5H/JH4H/TH3H/9H2H/8HAH/7H _");
    assert_eq!(with_notices(text, Rules::SCORPION), (table.into(), vec![]));
}

#[test]
fn even_spacing_tells_an_empty_column_of_the_first_row() {
    let table = position("K..6H/5H/_/4H/3H/_/2HAH _");
    for &style in &STYLES[6..] {
        assert_eq!(parse_position(&grid(&table, None, ROUND, style)), Ok(table));
    }
}

#[test]
fn signs_of_no_width_do_not_shift_the_cells() {
    let plain = grid(&mid_game(), NUMBERS, ROUND, STYLES[6]);
    let with_emoji = plain.replace('H', "♥\u{FE0F}").replace('D', "♦\u{FE0F}");
    assert_eq!(parse_position(&with_emoji), Ok(mid_game()));
}

#[test]
fn without_a_header_a_bar_or_both_outer_columns_show_the_margin() {
    let inside = position("_/K..2H/_/AH/_/_/_ _");
    assert_eq!(parse_position(&grid(&inside, None, ROUND, STYLES[4])), Ok(inside));
    let outside = position("K..3H/_/_/2H/_/_/AH _");
    assert_eq!(parse_position(&grid(&outside, None, ROUND, STYLES[2])), Ok(outside));
}

#[test]
fn a_row_as_full_as_the_one_above_need_not_line_up() {
    let table = position("K..7H/_/_/_/_/_/6..AH _");
    let text = grid(&table, NUMBERS, ROUND, STYLES[6]).replace("QH  ", "QH").replace("JH", " JH");
    assert_eq!(parse_position(&text), Ok(table));
}

#[test]
fn a_tall_grid_without_marks_gets_the_fault_of_its_rows() {
    let table = position("K..2C/K..2H/AC/AH/_/_/_ _");
    let text = grid(&table, None, UNMARKED, STYLES[5]).replace("AH", "AC");
    assert!(matches!(refusal(&text), ParseErrorKind::Layout(LayoutError::WrongCards { .. })));
}
