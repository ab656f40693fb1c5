//! A title is dropped only if that leaves the game the same.

use scorpion_core::{Position, Rules};
use scorpion_notation::{Board, Document, ParseErrorKind, has_remarks};

use super::{deal_3, read, refusal};

#[test]
fn a_title_that_names_rules_is_refused_with_them() {
    let line = deal_3().to_string().replace(" scorpion", "");
    let board = Board::from(deal_3()).to_string().replace("rules: scorpion\n", "");
    for (title, rules) in [
        ("Wasp #3", "wasp"),
        ("=== WASP ===", "wasp"),
        ("Wasp, not Scorpion", "wasp"),
        ("Wasp #2", "wasp"),
        ("Wasp 2/12/2026", "wasp"),
        ("My Scorpion II game", "scorpion-ii"),
        ("Scorpion 2", "scorpion-ii"),
        ("scorpion_two", "scorpion-ii"),
        ("ScorpionII", "scorpion-ii"),
        ("Scorpion Solitaire (II)", "scorpion-ii"),
        ("Wasp Ⅱ", "wasp-ii"),
        ("wasp2.txt", "wasp-ii"),
        ("Scorpion Tail #7", "scorpion+alternate-color"),
        ("Scorpion's tail", "scorpion+alternate-color"),
        ("scorpion-tail", "scorpion+alternate-color"),
        ("In alternating colours", "scorpion+alternate-color"),
        ("Scorpion red on black", "scorpion+alternate-color"),
        ("Scorpion 2 Suits", "scorpion+same-color"),
        ("A two-suited game", "scorpion+same-color"),
        ("Scorpion (1 suit)", "scorpion+any-suit"),
        ("Wasp II, four suits", "wasp-ii"),
        ("With a late reserve", "scorpion+late-reserve"),
        ("wasp-ii+one-suit+keep-runs", "wasp-ii+any-suit+keep-runs"),
    ] {
        for game in ["3", "deal: 3", "scorpion-record 1\ndeal: 3", &line, &board] {
            let error = format!("{title}\n{game}").parse::<Document>().unwrap_err();
            assert_eq!(error.kind(), ParseErrorKind::AmbiguousTitle, "{title}\n{game}");
            assert!(error.message().contains(&format!("the rules {rules},")), "{error}");
        }
        let position = Position::deal(3, rules.parse().unwrap());
        assert_eq!(read(format!("{title}\n{position}")), Document::Position(position));
        let given = crate::notation::read_under(&format!("{title}\n3"), position.view().rules());
        assert_eq!(given.unwrap().view(), *position.view());
    }
}

#[test]
fn any_other_title_is_dropped() {
    let board = Board::from(deal_3());
    for title in [
        "Scorpion #2",
        "Scorpion, 2 tries",
        "Scorpion 2026-12-25",
        "Scorpion 2.1.2026",
        "Scorpion (4 suits)",
        "A waspish deal",
        "World War II",
        "A sting in the tail",
        "The deal as I saw it",
        "Stock market",
        "Rules of thumb",
        "3",
        "-",
        "XX",
        "{draft}",
    ] {
        for game in ["deal: 3", &board.to_string().replace("rules: scorpion\n", "")] {
            let text = format!("{title}\n{game}");
            assert_eq!((read(&text).view(), has_remarks(&text)), (*board.view(), true), "{title}");
        }
    }
}

#[test]
fn a_title_of_another_game_or_another_numbering_is_refused() {
    for title in [
        "Scorpion Head #3",
        "Three Blind Mice",
        "DoubleScorpion",
        "Scorpion (two colours)",
        "Scorpion, one colour",
        "Scorpion - 2 decks",
    ] {
        assert_eq!(refusal(&format!("{title}\ndeal: 3")), ParseErrorKind::OtherGame);
    }
    for text in
        ["PySolFC - Scorpion\n3", "From pysol\ndeal: 3", "Game #00000000000000054321\n54321"]
    {
        assert_eq!(refusal(text), ParseErrorKind::PysolTitle);
    }
    assert_eq!(read("PySolFC\npysol:3"), read("pysol:3"));
    assert_eq!(read("PySolFC\nscorpion-record 1\ndeal: 3"), read("deal: 3"));
}

#[test]
fn a_rules_line_may_name_them_as_a_title_does() {
    let rules = |name: &str| {
        let document = format!("rules: {name}\ndeal: 3").parse::<Document>();
        document.ok().map(|document| document.view().rules())
    };
    assert_eq!(rules("Wasp II"), Some(Rules::WASP_II));
    assert_eq!(rules("Scorpion Tail"), "scorpion+alternate-color".parse().ok());
    assert_eq!(rules("Wasp Solitaire (two suits)"), "wasp+same-color".parse().ok());
    for name in ["", "+", "not wasp", "scorpion wasp", "wasp+one-suit+two-suits", "Scorpion Head"] {
        assert_eq!(rules(name), None, "{name}");
    }
}

#[test]
fn a_first_line_of_moves_is_no_title() {
    for moves in ["4C-5C", "4C–5C", "4C→5C", "4C>5C", "as-1"] {
        assert_eq!(refusal(&format!("{moves}\ndeal: 3")), ParseErrorKind::MissingKey, "{moves}");
    }
}
