//! Texts with some cards as `XX`, moves that name cards, and records that remember.

use scorpion_core::{Game, Knowledge, LayoutError, Rules, ShowError};
use scorpion_notation::{
    Board, Document, ExtraError, FollowedRecord, MoveList, MoveText, Notice, ParseErrorKind,
    Record, parse_knowledge, parse_position, play_moves,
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
    let too_many = play_moves(&mut game, "4C-5C=KD").unwrap_err().kind();
    assert!(matches!(
        too_many,
        ParseErrorKind::ShownCard { reason: ShowError::NotShown { .. }, .. }
    ));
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
    assert!(matches!(read(record.to_string()), Document::Followed(_)));
    assert_eq!(record.to_string().parse::<Record>().unwrap().game().position(), &table);
}

#[test]
fn a_record_remembers_only_what_its_moves_do_not_show() {
    let mut record: Record = "deal: 3\nundone: deal".parse().unwrap();
    assert!(!record.to_string().contains("x-seen"));
    record.game_mut().play(mv("4C-5C")).unwrap();
    assert!(record.to_string().ends_with(" TCQC2S scorpion\nx-seen-from: 1=TCQC2S\n"));
    assert_eq!(record.extras().len(), 0);
    assert_eq!(record.set_extra("X-Seen", ""), Err(ExtraError::Reserved));
    assert_eq!(read(record.to_string()).knowledge().known_cards().len(), 3);
}

#[test]
fn a_memory_without_a_time_counts_against_no_move_and_a_damaged_one_is_dropped() {
    let mut game = scorpion_tests::game(3, "deal");
    game.undo();
    game.play(mv("4C-5C")).unwrap();
    let whole = Record::new(game).to_string();
    let open = |text: &str| {
        let (document, notices) = Document::parse_with_notices(text, None).unwrap();
        let record = document.into_record().unwrap();
        assert_eq!(record.extras().len(), 0);
        let known = [record.game().knowledge(), record.game().knowledge_before(1).unwrap()];
        (known.map(|it| it.known_cards().len()), notices == [Notice::MemoryDamaged])
    };
    let without_time = whole.split("x-seen-from").next().unwrap();
    assert_eq!(open(&whole), ([3, 3], false));
    assert_eq!(open(without_time), ([3, 0], false));
    assert_eq!(open(&without_time[..without_time.len() - 30]), ([0, 0], true));
    assert_eq!(open(&whole.replacen("TCQC2S", "QCTC2S", 1)), ([0, 0], true));
    for time in ["2=TC", "1=KD", "1=T", "soon"] {
        assert_eq!(open(&format!("{without_time}x-seen-from: {time}")), ([3, 0], true), "{time}");
    }
}
