//! The stored forms: how they look, what they refuse, and the files that every release must open.

mod pins;

use scorpion_core::{Deck, Game, Position, Rules, View};
use scorpion_notation::Record;
use scorpion_solitaire::Session;
use scorpion_solver::{Solution, Solver};
use scorpion_tests::{all_rules, position};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn stored_game() -> Game {
    let mut game = Game::deal(
        "pysol:80567108240766533632".parse::<scorpion_core::DealId>().unwrap(),
        Rules::WASP_II,
    );
    scorpion_notation::play_moves(&mut game, "3C-4C deal").unwrap();
    game.undo();
    game
}

fn stored_endgame() -> Game {
    let mut game = Game::from_position(position(
        "KS:Q..6H/_/5H4H3HQ..2SKH/_/_/_/_ AS2HAH scorpion+late-reserve",
    ));
    scorpion_notation::play_moves(&mut game, "KH-5 5H-6H QH-KH").unwrap();
    game.undo();
    game
}

/// The fixtures are permanent. A later release adds files beside them, and changes none.
#[test]
fn version_1_files_open_whole() {
    let record: Record = include_str!("../fixtures/record-v1.txt").parse().unwrap();
    assert_eq!((record.game(), record.extra("x-seconds")), (&stored_game(), Some("95")));
    let endgame: Record = include_str!("../fixtures/record-v1-position.txt").parse().unwrap();
    assert_eq!(endgame.into_game(), stored_endgame());

    let games = [stored_game(), stored_endgame()];
    let from_json: [Game; 2] =
        serde_json::from_str(include_str!("../fixtures/games-v1.json")).unwrap();
    let from_postcard: [Game; 2] =
        postcard::from_bytes(include_bytes!("../fixtures/games-v1.postcard")).unwrap();
    assert_eq!((&from_json, &from_postcard), (&games, &games));
}

#[test]
fn records_that_remember_open_whole() {
    for (text, is_followed) in [
        (include_str!("../fixtures/record-v1-seen.txt"), false),
        (include_str!("../fixtures/record-v1-forgiven.txt"), false),
        (include_str!("../fixtures/record-v1-followed.txt"), true),
    ] {
        let (session, notices) = Session::open(text, None).unwrap();
        assert_eq!((session.to_string().as_str(), &notices[..]), (text, &[][..]));
        assert_eq!(session.followed().is_some(), is_followed);
        let known = [session.knowledge(), session.knowledge_before(1).unwrap()];
        assert_eq!(known.map(|it| it.known_cards().len()), [3, 0]);
    }
}

#[test]
fn a_record_with_its_memory_among_the_keys_opens_whole() {
    let text = include_str!("../fixtures/record-v1-seen.txt");
    let extras = [("x-seen", text.split_once("x-seen: ").unwrap().1.trim())];
    let game = scorpion_tests::game(3, "4C-5C");
    let bytes = postcard::to_allocvec(&(&game, &extras[..])).unwrap();
    let expected = text.parse::<Record>().ok();
    assert_eq!(postcard::from_bytes(&bytes).ok(), expected);
    assert_eq!(serde_json::from_value(json!({ "game": game, "extras": extras })).ok(), expected);
}

fn refusal<T: Serialize + DeserializeOwned>(valid: &T, path: &str, forged: Value) -> String {
    let mut json = serde_json::to_value(valid).unwrap();
    *json.pointer_mut(path).unwrap() = forged;
    format!("{path}: {}", serde_json::from_value::<T>(json).err().unwrap())
}

#[test]
fn forgeries_are_refused() {
    let table = Position::deal(3, Rules::SCORPION);
    let mut record = Record::new(stored_game());
    record.set_extra("x-a", "1").unwrap();
    let solution: Solution<'static> = Solver::new().solve(&table).into_owned();
    let refusals = [
        refusal(&Deck::new(), "/0", json!("KS")),
        refusal(&table, "/columns/0/face_up/0", json!("KS")),
        refusal(&table, "/reserve/0", json!(null)),
        refusal(&table, "/rules", json!("scorpion-ii")),
        refusal::<View>(table.view(), "/columns/0/face_down", json!([null])),
        refusal::<View>(table.view(), "/cleared", json!(["H"])),
        refusal(&stored_game(), "/version", json!(3)),
        refusal(&stored_game(), "/origin/deal", json!(3)),
        refusal(&stored_game(), "/moves/0", json!("KS-1")),
        refusal(&stored_game(), "/undone", json!(["deal", "deal"])),
        refusal(&stored_endgame(), "/rules", json!("wasp")),
        refusal(&record, "/extras/0/1", json!("1\nmoves: deal")),
        refusal(&solution, "/verdict", json!("unwinnable")),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

/// Unlike JSON and postcard, CBOR writes down how many fields a struct has.
#[test]
fn a_table_comes_back_from_a_format_that_counts_fields() {
    for rules in all_rules() {
        let (table, mut bytes) = (Position::deal(3, rules), Vec::new());
        ciborium::into_writer(&table, &mut bytes).unwrap();
        assert_eq!(ciborium::from_reader::<Position, _>(&bytes[..]).unwrap(), table);
    }
}
