//! Tables that are written as one suit or two are drawn.

use scorpion_core::{BuildRule, CardSet, LayoutError, Position, Rules, Sentence};
use scorpion_notation::{Board, Document, Notice, ParseErrorKind};

use super::refusal;

const BUILDS: [(BuildRule, &str); 2] =
    [(BuildRule::AnySuit, "+one-suit"), (BuildRule::SameColor, "+two-suits")];

fn drawn(text: &str, build: BuildRule) -> String {
    CardSet::ALL.iter().fold(text.into(), |text: String, card| {
        text.replace(&card.to_string(), &build.face(card).to_string())
    })
}

fn read_as_faces(text: &str) -> Board {
    let (_, notices) = Document::parse_with_notices(text, None).unwrap();
    assert_eq!(notices, [Notice::ReadAsFaces], "{text}");
    text.parse().unwrap()
}

#[test]
fn a_table_in_faces_is_drawn_as_it_was_written() {
    for (build, _) in BUILDS {
        for deal in 1..20 {
            let table = Position::deal(deal, Rules::WASP.with_build(build));
            for board in [Board::from(table), Board::from(*table.view())] {
                let (lines, line) = (board.to_string(), board.knowledge().to_string());
                let read = read_as_faces(&drawn(&lines, build));
                assert_eq!(drawn(&read.to_string(), build), drawn(&lines, build));
                assert_eq!(read_as_faces(&drawn(&line, build)), read);
                assert_eq!(read.view().legal_moves().count(), table.view().legal_moves().count());
            }
        }
    }
}

#[test]
fn twins_get_their_suits_in_a_fixed_order() {
    let rest = "QSJSTS9S8S7S6S5S4S3S2SAS";
    let text = |rules| format!("KSKS/{rest}/XX:{}/_/_/_/_ _ scorpion+{rules}", &rest[2..]);
    for (rules, start, cleared) in [("one-suit", "KSKH/QS", "CD"), ("two-suits", "KSKC/QS", "DH")] {
        let board = read_as_faces(&text(rules));
        assert!(board.view().to_string().starts_with(start), "{board}");
        let suits: String = board.view().cleared_suits().map(|suit| suit.to_string()).collect();
        assert_eq!(suits, cleared);

        let build = board.view().rules().build();
        assert_eq!(read_as_faces(&board.with_names(|card| build.face(card)).to_string()), board);
    }
}

#[test]
fn cleared_runs_are_named_where_their_colour_is_open() {
    // The hidden cards are a second run of spades, or a run of hearts.
    let open = "XX:KSQS/XXXXXX:JSTS/XXXXXX:9S8S/XXXXXX:7S6S/5S4S/3S2S/AS XXXXXX scorpion+two-suits";
    assert_eq!(refusal(open), ParseErrorKind::Layout(LayoutError::ClearedCardsUnknown));

    let hearts = "KHQHJHTH9H8H7H6H5H4H3H2HAH";
    for (cleared, hidden) in [("HH", "KC"), ("SH", "KH"), (&hearts.repeat(2), "KC")] {
        let board = read_as_faces(&format!("{open} cleared:{cleared}"));
        assert!(board.view().hidden_cards().contains(hidden.parse().unwrap()), "{cleared}");
    }
    for cleared in ["SS", "H", "KHQH"] {
        assert!(format!("{open} cleared:{cleared}").parse::<Board>().is_err(), "{cleared}");
    }
}

#[test]
fn other_rules_refuse_faces_and_name_those_that_draw_them() {
    for (build, name) in BUILDS {
        for &given in BuildRule::ALL.iter().filter(|&&given| given != build) {
            let view = *Position::deal(3, Rules::WASP.with_build(given)).view();
            let error = drawn(&Board::from(view).to_string(), build).parse::<Board>().unwrap_err();
            let rules = Rules::WASP.with_build(build);
            assert_eq!(error.kind(), ParseErrorKind::FacesOfOtherRules { rules });
            assert!(error.message().contains(name), "{error}");
        }
    }
}

#[test]
fn a_slip_is_not_taken_for_a_twin() {
    let real = Position::deal(3, Rules::SCORPION.with_build(BuildRule::SameColor)).to_string();
    let kind = refusal(&real.replace("4C", "4S"));
    assert!(matches!(kind, ParseErrorKind::Layout(LayoutError::WrongCards { .. })));

    let third = drawn(&real, BuildRule::SameColor).replacen("4H", "4S", 1);
    let error = third.parse::<Board>().unwrap_err();
    assert_eq!(error.kind(), ParseErrorKind::TooManyTwins { face: "4S".parse().unwrap(), most: 2 });
    assert_eq!(Some(error.span().start), third.rfind("4S"));
}
