//! A command that promises not to look says the same for every order of the unseen cards.

use scorpion_solitaire::{Game, Move, Rules, Session};

use crate::scorpion::run_in;

const PROMPT: &str =
    "hint\nmoves\nfinish\nks-1\nkh-kd\nundo\nboard\nhint\nredo\nrestart\nforget 2c";

/// A game that has seen its reserve, with its other hidden cards rotated.
fn record(id: u64, rules: Rules, rotation: usize) -> String {
    let mut game = Game::from_position(*Game::deal(id, rules).start());
    game.play(Move::Deal).unwrap();
    let mut hidden: Vec<_> = game.position().peek_hidden().collect();
    hidden.rotate_left(rotation);
    game.set_hidden_cards(&hidden).unwrap();
    Session::from(game).to_string()
}

fn outputs(record: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    // A title keeps `play` from saving there, so it must tell another way back.
    std::fs::write(folder.path().join("titled"), format!("My game\n{record}")).unwrap();
    std::fs::write(folder.path().join("game"), record).unwrap();
    [
        "show game",
        "show game --board --steps --faces",
        "show game --json",
        "show game KH-KD",
        "hint game --effort 2",
        "hint game --effort 2 --json",
        "play titled --effort 2",
        "play titled --effort 2 --forgiving",
        "play game --effort 2",
    ]
    .map(|line| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), PROMPT).transcript())
    .into()
}

#[test]
fn the_order_of_the_unseen_cards_changes_no_output() {
    for (id, rules) in [(3, "scorpion"), (19, "wasp"), (5, "scorpion+two-suits")] {
        let [first, others @ ..] = [0, 1, 5].map(|by| record(id, rules.parse().unwrap(), by));
        let expected = outputs(&first);
        assert_eq!(expected.iter().filter(|text| text.ends_with("[exit 0]\n")).count(), 8);
        for other in others {
            assert_ne!(other, first);
            assert_eq!(outputs(&other), expected);
        }
    }
}
