//! Moves as people write them, and as they see them in one suit and in two.

use scorpion_core::{Column, ColumnId, Game, IllegalMove, Move, Position, Rules, Sentence, View};
use scorpion_notation::{Board, Document, FaceError, MoveList, MoveText, ParseErrorKind, Record};
use scorpion_tests::{game, mv, position};

use super::{deal_3, read, refusal};

const OPENING: &str = "5H-6H TS-JS 4C-5C";

fn typed(text: &str) -> MoveText {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn one_suit() -> View {
    *Position::deal(3, "scorpion+any-suit".parse().unwrap()).view()
}

#[test]
fn the_examples_of_the_grammar_are_read_as_the_page_says() {
    let page = include_str!("../../../../../docs/internals/reading.md");
    let table = page.lines().skip_while(|line| !line.starts_with("| List |")).skip(2);
    let rows: Vec<_> = table.take_while(|line| line.starts_with('|')).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let (text, expected) = row.trim_matches(['|', ' ']).split_once(" | ").unwrap();
        let found = match text.trim_matches('`').replace('⏎', "\n").parse::<MoveList>() {
            Ok(list) => {
                assert!(list.iter().all(|mv| typed(&mv.to_string()) == *mv), "{row}");
                format!("`{list}`").replace('\n', "⏎")
            }
            Err(error) => format!("refused: `{:?}`", error.kind()),
        };
        assert_eq!(found, expected, "{row}");
    }
}

#[test]
fn a_record_has_its_moves_in_any_style() {
    for moves in [
        "6-7 3-2 5-1",
        "\n6->7\n3->2\n5->1",
        "\n5H to 6H\nTS to JS\n4C to 5C",
        "5h 6h\n2. ts\n3. 4c a!",
        "1. 5H-6H! 2. TS-JS?! 3. 4C-5C ??",
        "{plan: hearts} 5H-6H{!}\nTS-JS { or: 8S-9S }\n{why:\nrules: none\n} 4C-5C",
    ] {
        let record: Record = format!("deal: 3\nmoves: {moves}\nx-{{a: b").parse().unwrap();
        assert_eq!(record.game(), &game(3, OPENING), "{moves}");
        assert_eq!(record.extra("x-{a"), Some("b"));
    }
}

#[test]
fn a_fault_is_found_in_the_style_of_its_list() {
    let fault = |text: &str| {
        let error = text.parse::<MoveList>().unwrap_err();
        (error.kind(), text[error.span()].to_owned())
    };
    assert_eq!(fault("4C 5C\n8C 9X"), (ParseErrorKind::Destination, "9X".into()));
    assert_eq!(fault("4C-5C 8C-9C oops"), (ParseErrorKind::Move, "oops".into()));
    assert_eq!(fault("4C-5C {a\n8C-9C {b}"), (ParseErrorKind::OpenComment, "{".into()));
}

#[test]
fn moves_of_another_program_are_shown_how_to_be_written() {
    for start in ["deal: 3\n".to_owned(), Board::from(deal_3()).to_string()] {
        let text = format!("{start}moves:\n{}", "c6 c7 1\n".repeat(40));
        let error = text.parse::<Document>().unwrap_err();
        assert_eq!(error.message(), "`c6` is not a move");
        assert_eq!(error.help(), "a move is written like `6H-7H`, `KS-5` or `deal`");
    }
}

#[test]
fn a_table_with_moves_is_a_record() {
    let board = Board::from(deal_3()).to_string();
    let (columns, rules) = board.split_at(board.find("rules:").unwrap());
    let unlabelled: Vec<_> = columns.lines().map(|line| line.split_once(':').unwrap().1).collect();
    let moves = format!("moves: {OPENING}\nundone:\ndeal\n");
    let expected = read(format!("position: {}\n{moves}", deal_3()));
    for text in [
        format!("{board}{moves}"),
        format!("{moves}{board}"),
        format!("{columns}{moves}{rules}"),
        format!("{}\n{moves}", unlabelled.join("\n")),
        format!("{}\n{moves}", deal_3()),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
    let view = Board::from(*deal_3().view());
    let followed = read(format!("{view}moves: deal=TCQC2S"));
    assert!(matches!(followed, Document::Followed(_)));
    assert_eq!(followed.view(), *game(3, "deal").view());
    let illegal = refusal(&format!("{board}moves: deal deal"));
    assert!(matches!(illegal, ParseErrorKind::IllegalMove { number: 2, .. }));
}

#[test]
fn two_columns_are_a_move_only_if_one_card_fits() {
    assert_eq!(typed("5-1").resolve(&deal_3()), Ok(mv("4C-5C")));
    assert!(matches!(typed("1-5").resolve(&deal_3()), Err(IllegalMove::NoCardFits { .. })));

    let table = position("K..6H/_/AH4H5H3H2H/_/_/_/_ _ wasp");
    let refused = typed("3-2").resolve(&table);
    assert!(matches!(refused, Err(IllegalMove::Ambiguous { cards, .. }) if cards.len() == 5));
    let moves = ["AH-2", "4H-2", "5H-2", "3H-2", "2H-2"].map(mv);
    assert_eq!(typed("3-2").resolve_by_faces(&table), Err(FaceError::Ambiguous(moves.into())));
}

#[test]
fn faces_that_match_several_moves_list_them_with_their_columns() {
    let view = one_suit();
    for text in ["AS-2S", "AC-2D", "AS-5", "AS"] {
        let error = typed(text).resolve_by_faces(&view).unwrap_err();
        assert_eq!(error.to_string(), "more than one move matches: AD-2H, AS-2H or AH-2H");
        assert_eq!(
            error.with_names(|card| view.face_of(card)).to_string(),
            "more than one move matches: AS (column 1)-2S (column 5), \
             AS (column 4)-2S (column 5) or AS (column 7)-2S (column 5)"
        );
    }
    assert_eq!(typed("AS (column 7)-2S").resolve_by_faces(&view), Ok(mv("AH-2H")));
    assert_eq!(typed("AS (column 7)-2H").resolve(&view), Ok(mv("AH-2H")));
}

#[test]
fn faces_are_refused_for_the_twins_in_sight() {
    let refused = |text| match typed(text).resolve_by_faces(&one_suit()) {
        Err(FaceError::Illegal(reason)) => reason,
        other => panic!("{text}: {other:?}"),
    };
    assert!(matches!(refused("QS-KS"), IllegalMove::TargetCovered { .. }));
    assert!(matches!(refused("QS-2S"), IllegalMove::WrongRank { .. }));
    assert!(matches!(refused("AS (column 1, row 5)-2S"), IllegalMove::NotThere { .. }));
}

#[test]
fn every_legal_move_is_read_back_from_its_faces() {
    for rules in ["scorpion", "scorpion+any-suit", "wasp+any-suit", "wasp+two-suits"] {
        let mut game = Game::deal(3, rules.parse::<Rules>().unwrap());
        for turn in 0..60 {
            let view = *game.view();
            let moves: Vec<Move> = view.legal_moves().collect();
            for &mv in &moves {
                let text = mv.with_names(|card| view.face_of(card)).to_string();
                assert_eq!(typed(&text).resolve_by_faces(&view), Ok(mv), "{text} in {view}");
            }
            let Some(&next) = moves.get(turn % moves.len().max(1)) else { break };
            game.play(next).unwrap();
        }
    }
}

#[test]
fn moves_below_a_table_in_faces_are_faces() {
    let table = Board::from(one_suit()).to_string().replace(['C', 'D', 'H'], "S");
    let with_moves = |moves: &str| format!("{table}moves: {moves}");
    for moves in ["AS (column 4)-2S", "4-5"] {
        let view = read(with_moves(moves)).view();
        let lengths: Vec<_> = view.columns().map(Column::len).collect();
        assert_eq!(lengths, [7, 7, 7, 4, 10, 7, 7], "{moves}");
    }
    let ParseErrorKind::IllegalMove { reason: IllegalMove::Ambiguous { cards, to }, .. } =
        refusal(&with_moves("AS-2S"))
    else {
        panic!("three Aces match");
    };
    assert_eq!((cards.len(), to), (3, ColumnId::from_number(5)));
}
