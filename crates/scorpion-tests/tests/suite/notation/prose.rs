//! Finding moves in what people write.

use scorpion_notation::{MoveText, find_moves};
use scorpion_tests::DEAL_3_WIN;

fn found(text: &str) -> Vec<&str> {
    let checked = find_moves(text).map(|(mv, span)| {
        assert_eq!(text[span.clone()].parse::<MoveText>(), Ok(mv));
        &text[span]
    });
    checked.collect()
}

#[test]
fn each_move_is_found_with_its_span() {
    for (text, moves) in [
        ("Try **4c-5c**, then `8♣ on 9♣`. After AH-2H!", &["4c-5c", "8♣ on 9♣", "AH-2H"][..]),
        ("(10h -> jh) or \"KS-5\"; ks–7, KD to 3.", &["10h -> jh", "KS-5", "ks–7", "KD to 3"]),
        ("Ärger: 6H-7S is illegal, 6h onto 7h is not", &["6H-7S", "6h onto 7h"]),
        ("9S (column 3)-TS (a twin), AD-2D=2C", &["9S (column 3)-TS", "AD-2D=2C"]),
        ("Now `deal`, or deal=QH4D8D.", &["deal", "deal=QH4D8D"]),
        (
            "1. deal 2. 4C-5C\nLater AH-2H, deal. Deal 3 is easy.",
            &["deal", "4C-5C", "AH-2H", "deal"],
        ),
        (
            "Moves:\n- deal\n- 4C-5C!\n- deal\nThen qh to kh.",
            &["deal", "4C-5C", "deal", "qh to kh"],
        ),
        ("After AH-2H deal with the rest. In this deal, 4C-5C wins.", &["AH-2H", "4C-5C"]),
    ] {
        assert_eq!(found(text), moves, "{text}");
    }
    assert_eq!(found(DEAL_3_WIN), DEAL_3_WIN.split(' ').collect::<Vec<_>>());
}

#[test]
fn ordinary_english_has_none() {
    let text = "A 6 or a 7, as ever. Deal with it in 1-2 days, as-is or ad-hoc. As to ad revenue, \
                as on 2 May, it was a good deal. Ah - 2 more! Wait 2h to 3h, 10s-5s, or 5s - 1 try. \
                Id 9f-4c-5c, x4C-5C, 4C-5Cs. A-B tests, from 2D to 3D, plan a to b, the 5th-6th, AS to 7 reserve.\n\
                4C-\n5C";
    assert_eq!(found(text), [""; 0]);
}

#[test]
fn a_long_text_of_near_misses_is_searched_to_its_end() {
    for unit in ["4C (", "4C ", "deal ", "1 ", "-", "♣"] {
        assert_eq!(found(&format!("{}? AH-2H", unit.repeat(50_000))), ["AH-2H"]);
    }
}
