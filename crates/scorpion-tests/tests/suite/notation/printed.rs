//! Whatever is printed is read back as it was.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use arbitrary::Arbitrary;
use scorpion_core::{
    Card, DealId, DealRange, FaceDownPattern, FollowedGame, Game, Knowledge, Move, Position, Rank,
    Rules, Suit, View,
};
use scorpion_notation::{
    Board, FollowedRecord, MoveList, MoveText, Record, parse_knowledge, parse_position, parse_view,
};
use scorpion_solitaire::{Date, Grade, Session};
use scorpion_tests::for_cases;

fn reads_back<T: Display + FromStr<Err: Debug> + PartialEq + Debug>(value: &T) {
    let text = value.to_string();
    assert_eq!(&text.parse::<T>().unwrap_or_else(|why| panic!("{text}: {why:?}")), value);
}

fn any_reads_back<T: for<'a> Arbitrary<'a> + Display + FromStr<Err: Debug> + PartialEq + Debug>() {
    for_cases(300, |u| u.arbitrary::<T>().map(|value| reads_back(&value)));
}

#[test]
fn every_type_with_a_parser_reads_its_own_text() {
    any_reads_back::<Rank>();
    any_reads_back::<Suit>();
    any_reads_back::<Card>();
    any_reads_back::<DealId>();
    any_reads_back::<FaceDownPattern>();
    any_reads_back::<Rules>();
    any_reads_back::<Move>();
    any_reads_back::<MoveText>();
    any_reads_back::<MoveList>();
    any_reads_back::<Board>();
    any_reads_back::<Record>();
    Grade::ALL.iter().for_each(reads_back);
    for_cases(300, |u| {
        let (position, view, known): (Position, View, Knowledge) = u.arbitrary()?;
        assert_eq!(parse_position(&position.to_string()), Ok(position));
        assert_eq!(parse_view(&view.to_string()), Ok(view));
        assert_eq!(parse_knowledge(&known.to_string()), Ok(known));
        reads_back(&FollowedRecord::new(FollowedGame::new(known)));
        reads_back(&Session::from(u.arbitrary::<Game>()?));
        let (month, day) = (u.int_in_range(1..=12)?, u.int_in_range(1..=28)?);
        reads_back(&Date::new(u.int_in_range(1..=9999)?, month, day).unwrap());
        let first = u64::from(u.arbitrary::<u32>()?);
        reads_back(&DealRange::new(first, first + u64::from(u.arbitrary::<u16>()?)).unwrap());
        Ok(())
    });
}

#[test]
fn a_list_with_a_lone_card_reads_back_from_text_and_from_json() {
    let list: MoveList = "4C-5C\nAH\n5 1\n9S (column 3)-TS\ndeal=QH4D8D".parse().unwrap();
    reads_back(&list);
    assert_eq!(serde_json::from_value(serde_json::json!(list)).ok(), Some(list));
}
