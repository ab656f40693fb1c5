//! The docs show what the product does.

use std::fmt::Write;

use scorpion_notation::Board;
use scorpion_tests::{mv, position};

#[test]
fn the_worked_example_comes_from_the_engine() {
    let mut table = position("KS:Q..6H/_/5H4H3HQ..2SKH/_/_/_/_ AS2HAH");
    let start = Board::from(table).to_string();
    let mut steps = String::new();
    for (number, text) in (1..).zip(["KH-5", "5H-6H", "QH-KH", "QS-KS", "deal", "2H-3H", "AH-2H"]) {
        let events: Vec<_> =
            table.play(mv(text)).unwrap().iter().map(ToString::to_string).collect();
        let (events, score, status) = (events.join("; "), table.score(), table.status());
        writeln!(steps, "| {number} | `{text}` | {events} | {score} | {status} |").unwrap();
    }
    let rules = include_str!("../../../../docs/rules.md");
    assert!(
        rules.contains(&start) && rules.contains(&steps),
        "docs/rules.md needs:\n{start}\n{steps}"
    );
}
