//! Writes the Python package's enums from Rust's, and fails while they are stale.

use std::fmt::{Display, Write};

use expect_test::expect_file;
use scorpion_analysis::{Blame, Grade, Mark};
use scorpion_bindings::{CautionKind, ErrorCode, ReasonKind, WaitKind};
use scorpion_core::{BuildRule, Color, Rank, Status, Suit};
use scorpion_solitaire::Standing;
use scorpion_solver::{Interruption, Review, Verdict};
use serde_aux::serde_introspection::serde_introspect;
use strum::VariantNames;

const HEADER: &str = r#"# Written from Rust's enums by `UPDATE_EXPECT=1 cargo test -p scorpion-python`.

from enum import Enum, IntEnum

from ._native import Card


class _Word(str, Enum):
    """An enum whose members equal their words, and print as them."""

    def __str__(self) -> str:
        return str(self.value)
"#;

/// `functools.total_ordering` would keep the operators of `str`.
const GRADE_ORDER: &str = r#"
    def _steps_above(self, other: str) -> int:
        grades: list[str] = list(Grade)
        if other not in grades:
            raise TypeError(f"a grade is ordered only among grades, and {other!r} is none")
        return grades.index(self) - grades.index(other)

    def __lt__(self, other: str) -> bool:
        return self._steps_above(other) < 0

    def __le__(self, other: str) -> bool:
        return self._steps_above(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._steps_above(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._steps_above(other) >= 0
"#;

fn suit_properties() -> String {
    let symbols = String::from_iter(Suit::ALL.map(Suit::symbol));
    format!(
        r#"
    @property
    def color(self) -> "Color":
        """The colour of the suit."""
        return Card(Rank.ACE, self).color

    @property
    def symbol(self) -> str:
        """One of ♣, ♦, ♥ and ♠."""
        return "{symbols}"[list(Suit).index(self)]
"#
    )
}

/// Lets `Rank` and `Suit` read each spelling that `Card` does.
fn reader(name: &str, card: &str) -> String {
    let field = name.to_lowercase();
    format!(
        r#"
    @classmethod
    def _missing_(cls, value: object) -> "{name} | None":
        return {card}.{field} if isinstance(value, str) else None
"#
    )
}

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
        class("Rank(IntEnum)", "A rank, from the Ace to the King.", ranks)
            + &reader("Rank", "Card(value, Suit.CLUBS)"),
        class("Suit(_Word)", "A suit, whose value is its letter.", suits)
            + &suit_properties()
            + &reader("Suit", "Card(Rank.ACE, value)"),
        words("Color", "The colour of a suit.", serde_introspect::<Color>()),
        words("BuildRule", "Which cards one rank higher fit.", serde_introspect::<BuildRule>()),
        words("Status", "Whether a game is over.", serde_introspect::<Status>()),
        words("Standing", "How a game stands for its player.", serde_introspect::<Standing>()),
        words("Verdict", "Whether a game can be won.", serde_introspect::<Verdict>()),
        words("Interruption", "Why a search stopped early.", serde_introspect::<Interruption>()),
        words(
            "Grade",
            "How hard a winnable deal is for a fixed model player. Grades sort from easy to expert.",
            serde_introspect::<Grade>(),
        ) + GRADE_ORDER,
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
