//! Texts with some cards as `XX`, moves that name cards, and records that remember.

use scorpion_core::{Game, Knowledge, LayoutError, Rules, ShowError};
use scorpion_notation::{
    Board, Document, FollowedRecord, MoveList, MoveText, ParseErrorKind, Record, parse_knowledge,
    parse_position, play_moves,
};
use scorpion_tests::{DEAL_3_WIN, mv};

use super::{deal_3, read, refusal};

fn followed() -> FollowedRecord {
    Document::View(*deal_3().view()).into_followed()
}

fn show_error(kind: ParseErrorKind) -> (usize, String) {
    let ParseErrorKind::ShownCard { number, reason } = kind else { panic!("{kind:?}") };
    (number, reason.to_string())
}

#[test]
fn named_cards_stay_in_their_places() {
    let text = deal_3().to_string().replace("KD4H", "XX4H").replace("TCQC", "TCXX");
    let knowledge = read(&text).knowledge();
    assert_eq!(knowledge.to_string(), text);
    let board = Board::from(knowledge);
    assert!(board.to_string().starts_with("1: (XX 4H JH) AD"));
    assert_eq!(parse_knowledge(&board.to_string()), Ok(knowledge));
    assert_eq!(serde_json::from_value::<Board>(serde_json::json!(board)).unwrap(), board);
    assert_eq!(read(&text).into_record(), Err(LayoutError::UnknownCards));
}

#[test]
fn one_unknown_card_is_no_secret() {
    let text = deal_3().to_string().replace("TCQC2S", "TC XX 2S");
    assert_eq!(parse_position(&text), Ok(deal_3()));
    assert_eq!(read(&text).into_record().unwrap().game().position(), &deal_3());
    let record: Record = format!("position: {text}\nmoves: 4C-5C").parse().unwrap();
    assert_eq!((record.game().start(), record.game().moves().len()), (&deal_3(), 1));
}

#[test]
fn a_whole_game_gives_a_hint_no_hidden_card() {
    for text in ["3", "deal: 3", &deal_3().to_string(), &Board::from(deal_3()).to_string()] {
        assert_eq!(read(text).knowledge(), Knowledge::from(*deal_3().view()), "{text}");
    }
}

#[test]
fn names_in_every_spelling() {
    for text in ["deal=TCQC2S", "Reserve = 10♣\u{FE0F}q♣2♠", "deal=tc, qc 2s"] {
        assert_eq!(text.parse::<MoveText>().unwrap().to_string(), "deal=TCQC2S");
    }
    for (text, clean) in [("ad 2d=2c", "AD-2D=2C"), ("ks-e =2c", "KS-5=2C"), ("ad=2c", "AD=2C")] {
        assert_eq!(text.parse::<MoveText>().unwrap().to_string(), clean);
    }
    let list: MoveList = "1. AD-2D = 2C 2. 4C-5C deal=QH4D8D".parse().unwrap();
    assert_eq!(list.to_string(), "AD-2D=2C 4C-5C deal=QH4D8D");
    for text in ["deal=", "deal=XX", "deal=2", "deal=2C3", "deal=2C3C4C5C6C7C8C"] {
        assert_eq!(text.parse::<MoveText>().unwrap_err().kind(), ParseErrorKind::Names, "{text}");
    }
}

#[test]
fn names_are_checked_in_a_whole_game() {
    let mut game = Game::deal(3, Rules::SCORPION);
    let wrong = play_moves(&mut game, "4C-5C deal=TC2SQC").unwrap_err().kind();
    let expected = "2S cannot be the card that the move shows in column 2";
    assert_eq!(show_error(wrong), (2, expected.into()));
    assert!(game.moves().is_empty());
    assert_eq!(refusal("deal: 3\nmoves: 4C-5C\nundone: deal=TC2SQC"), wrong);
    let too_many = "4C-5C=KD".parse::<MoveText>().unwrap().resolve_checked(&deal_3());
    assert!(matches!(too_many, Err(ShowError::NotShown { .. })));
    play_moves(&mut game, "4C-5C deal=TCQC2S").unwrap();
}

#[test]
fn an_unnamed_card_is_refused_with_its_column() {
    let mut record = followed();
    let error = record.play_moves("5H-6H deal=TCQC").unwrap_err();
    let expected = "the move shows a card in column 3, and must name it";
    assert_eq!(show_error(error.kind()), (2, expected.into()));
    assert_eq!(record, followed());
}

#[test]
fn a_followed_game_is_saved_at_every_move() {
    let (mut record, mut table) = (followed(), deal_3());
    record.set_extra("x-table", "kitchen").unwrap();
    for text in DEAL_3_WIN.split(' ') {
        let hidden = table.view().hidden_cards();
        let dealt = table.peek_reserve().to_vec();
        table.play(mv(text)).unwrap();
        let turned_up = (hidden - table.view().hidden_cards()).iter().collect();
        record.game_mut().play(mv(text), &if text == "deal" { dealt } else { turned_up }).unwrap();

        let mut restarted = record.clone();
        restarted.game_mut().restart();
        restarted.play_moves("5H-6H").unwrap();
        for record in [&record, &restarted] {
            assert_eq!(record.to_string().parse().as_ref(), Ok(record));
            assert_eq!(&read(record.to_string()).knowledge(), record.game().knowledge());
        }
    }
    assert!(matches!(read(record.to_string()), Document::Record(_)));
}

#[test]
fn a_record_remembers_only_what_its_moves_do_not_show() {
    let mut record: Record = "deal: 3\nundone: deal".parse().unwrap();
    let knowledge = record.knowledge().unwrap();
    record.set_knowledge(&knowledge).unwrap();
    assert_eq!(record.extras().len(), 0);
    record.game_mut().play(mv("4C-5C")).unwrap();
    record.set_knowledge(&knowledge).unwrap();
    assert_eq!(read(record.to_string()).knowledge().known_cards(), knowledge.known_cards());

    let mut other: Record = record.to_string().replace("3\nmoves: 4C-5C", "4").parse().unwrap();
    assert_eq!(other.knowledge().unwrap_err().kind(), ParseErrorKind::SeenInOtherGame);
    assert!(other.set_knowledge(&knowledge).is_err());
}
