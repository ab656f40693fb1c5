//! Each caution, and the moves that it spares.

use scorpion_core::{Move, Position, Rules};
use scorpion_hint::{Advisor, Caution, Effort, cautions};
use scorpion_tests::{mv, position};

fn flagged(table: &str, text: &str) -> Vec<Caution> {
    let table = position(table);
    table.view().check(mv(text)).unwrap();
    cautions(table.view(), mv(text)).collect()
}

#[test]
fn dealing_while_a_card_can_go_onto_a_card() {
    assert!(matches!(
        flagged("K..6H/5H4H/_/_/_/_/_ AH2H3H", "deal")[..],
        [Caution::EarlyDeal { .. }]
    ));
    assert_eq!(flagged("4HK..5H/_/_/_/_/_/_ AH2H3H", "deal"), []);
}

#[test]
fn burying_a_long_run_under_a_mismatched_tail() {
    assert!(matches!(
        flagged("K..TH/9H8HAH/7..2H/_/_/_/_ _", "9H-TH")[..],
        [Caution::BuriesRun { length: 6, .. }]
    ));
    assert_eq!(flagged("K..TH/9H8H/AH7..2H/_/_/_/_ _", "9H-TH"), [], "no tail");
    assert_eq!(flagged("K..JH/TH9H8HAH/7..2H/_/_/_/_ _", "TH-JH"), [], "a short run");
}

#[test]
fn moving_a_king_that_heads_its_column() {
    assert!(matches!(flagged("K..2H/AH/_/_/_/_/_ _", "KH-3")[..], [Caution::IdleKing]));
    assert_eq!(flagged("AHK..2H/_/_/_/_/_/_ _", "KH-3"), []);
    assert_eq!(flagged("AH:K..2H/_/_/_/_/_/_ _", "KH-3"), []);
}

#[test]
fn passing_over_a_move_that_turns_up_a_card() {
    let table = "AH:7..4H/K..8H/2H/3H/_/_/_ _";
    assert!(
        matches!(flagged(table, "2H-3H")[..], [Caution::NeglectsFaceDown { instead, .. }] if instead == mv("7H-8H"))
    );
    assert_eq!(flagged(table, "7H-8H"), []);
    assert_eq!(flagged("AH:7..4H/8HK..9H/2H/3H/_/_/_ _", "2H-3H"), [], "no move turns one up");
    assert_eq!(flagged("AS:K..2H/AH/2S:9..3S/K..TS/_/_/_ _", "AH-2H"), [], "clearing turns one up");
}

#[test]
fn an_illegal_move_gets_no_caution() {
    assert_eq!(cautions(position("K..2H/AH/_/_/_/_/_ _").view(), Move::Deal).count(), 0);
}

#[test]
fn an_advisor_does_not_caution_against_its_own_hint() {
    let mut advisor = Advisor::new(Effort::INSTANT);
    let mut spared = 0;
    for deal in 1..50 {
        let mut position = Position::deal(deal, Rules::SCORPION);
        while let Some(hint) = advisor.hint(position.view()) {
            spared += cautions(position.view(), hint.mv).count();
            assert_eq!(advisor.caution(position.view(), hint.mv), None);
            position.play(hint.mv).unwrap();
        }
    }
    assert!(spared > 10);
}

#[test]
fn a_mere_shift_is_no_reason_to_hold_the_reserve() {
    let table = "K..3SAS2SAH/K..5H/K..2C2HAC/K..3DAD/_/_/_ 4H3H2D scorpion+same-color";
    assert_eq!(position(table).view().check(mv("4D-5H")), Ok(()));
    assert_eq!(flagged(table, "deal"), []);
}
