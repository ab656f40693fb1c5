//! Writes the Python package's enums from Rust's, and fails while they are stale.

use std::fmt::{Display, Write};

use expect_test::expect_file;
use scorpion_analysis::{Blame, Grade, Mark};
use scorpion_bindings::{CautionKind, ErrorCode, ReasonKind, WaitKind};
use scorpion_core::{BuildRule, Color, Rank, Status, Suit};
use scorpion_solver::{Interruption, Review, Verdict};
use serde_aux::serde_introspection::serde_introspect;
use strum::VariantNames;

const HEADER: &str = r#"# Written from Rust's enums by `UPDATE_EXPECT=1 cargo test -p scorpion-python`.

from enum import Enum, IntEnum


class _Word(str, Enum):
    """An enum whose members equal their words, and print as them."""

    def __str__(self) -> str:
        return str(self.value)
"#;

/// The codes from this number on are those of the other languages' bindings.
const FIRST_FOREIGN_CODE: i32 = ErrorCode::Freed.number();

#[test]
fn the_python_enums_are_fresh() {
    let ranks = Rank::ALL.map(|rank| (format!("{rank:?}"), rank.number()));
    let suits = Suit::ALL.map(|suit| (suit.name().to_owned(), format!("\"{suit}\"")));
    let codes = ErrorCode::ALL.iter().filter(|code| code.number() < FIRST_FOREIGN_CODE);
    let codes: Vec<_> = codes.map(|code| code.name()).collect();
    let python = [
        HEADER.to_owned(),
        class("Rank(IntEnum)", "A rank, from the Ace to the King.", ranks),
        class("Suit(_Word)", "A suit, whose value is its letter.", suits),
        words("Color", "The colour of a suit.", serde_introspect::<Color>()),
        words("BuildRule", "Which cards one rank higher fit.", serde_introspect::<BuildRule>()),
        words("Status", "Whether a game is over.", serde_introspect::<Status>()),
        words("Verdict", "Whether a game can be won.", serde_introspect::<Verdict>()),
        words("Interruption", "Why a search stopped early.", serde_introspect::<Interruption>()),
        words(
            "Grade",
            "How hard a winnable deal is for a fixed model player.",
            serde_introspect::<Grade>(),
        ),
        words(
            "Blame",
            "Whether a losing move was the player's fault.",
            serde_introspect::<Blame>(),
        ),
        words("Mark", "How good a move was.", serde_introspect::<Mark>()),
        words("ReviewKind", "Whether a game was thrown away.", serde_introspect::<Review>()),
        words("ReasonKind", "What a move achieves.", ReasonKind::VARIANTS),
        words("CautionKind", "A classic mistake.", CautionKind::VARIANTS),
        words("WaitKind", "What holds a card of a knot.", WaitKind::VARIANTS),
        words("ErrorCode", "The cause of a failure, the same in every language.", &codes),
    ];
    expect_file!["../python/scorpion_solitaire/_enums.py"].assert_eq(&python.join("\n\n"));
}

fn words(name: &str, doc: &str, words: &[&str]) -> String {
    let members = words.iter().map(|word| (word.replace('-', "_"), format!("{word:?}")));
    class(&format!("{name}(_Word)"), doc, members)
}

fn class(
    head: &str,
    doc: &str,
    members: impl IntoIterator<Item = (String, impl Display)>,
) -> String {
    let mut class = format!("class {head}:\n    \"\"\"{doc}\"\"\"\n\n");
    for (name, value) in members {
        writeln!(class, "    {} = {value}", name.to_uppercase()).unwrap();
    }
    class
}
