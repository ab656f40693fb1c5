//! Hints and cautions.

use std::collections::HashSet;

use scorpion_core::{Move, Position, Rules, Status};
use scorpion_hint::{Advisor, Caution, Effort, cautions};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::checks::reshuffled;
use scorpion_tests::{all_rules, for_cases, mv, position};

/// Follows the hints to their end, which must come without any position twice.
fn follow(advisor: &mut Advisor, mut position: Position) -> Position {
    let mut seen = HashSet::new();
    while let Some(hint) = advisor.hint(position.view()) {
        assert!(seen.insert(position) && seen.len() <= 105, "{position}");
        position.play(hint.mv).unwrap();
    }
    assert_eq!(position.view().reserve_len(), 0, "{position}");
    position
}

#[test]
fn every_legal_move_is_ranked_the_same_whatever_is_hidden() {
    let mut used = Advisor::new(Effort::new(1));
    for_cases(60, |u| {
        let position: Position = u.arbitrary()?;
        let ranked = used.rank(position.view());
        assert_eq!(ranked, Advisor::new(Effort::new(1)).rank(reshuffled(&position, u)?.view()));
        assert_eq!(
            used.hint(position.view()),
            ranked.first().copied().filter(|hint| hint.reason.is_useful())
        );
        assert!(ranked.is_sorted_by_key(|hint| !hint.reason.is_useful()));

        let moves: HashSet<_> = ranked.iter().map(|hint| hint.mv).collect();
        assert_eq!(
            (moves, ranked.len()),
            (position.legal_moves().collect(), position.legal_moves().len())
        );
        Ok(())
    });
}

#[test]
fn following_hints_always_ends() {
    let mut instant = Advisor::new(Effort::INSTANT);
    for_cases(2000, |u| u.arbitrary().map(|position| _ = follow(&mut instant, position)));
    let mut sampling = Advisor::new(Effort::new(1));
    for rules in all_rules() {
        follow(&mut sampling, Position::deal(3, rules));
    }
}

#[test]
fn with_no_card_hidden_hints_win_what_can_be_won() {
    let (mut solver, mut advisor, mut instant) =
        (Solver::new(), Advisor::default(), Advisor::new(Effort::INSTANT));
    let (mut winnable, mut beyond_instant) = (0, 0);
    for_cases(400, |u| {
        // A whole deck face up is as hard as such a position gets.
        let mut layout = scorpion_core::Layout::from(
            &Position::from_deck(&u.arbitrary()?, u.arbitrary()?)
                .after(Move::Deal)
                .unwrap_or(position("_/_/_/_/_/_/_ _")),
        );
        for column in &mut layout.columns {
            column.face_up.splice(..0, column.face_down.drain(..).flatten());
        }
        let open = layout.to_position().unwrap();
        if open.status() == Status::Playing && solver.decide(&open) == Verdict::Winnable {
            assert_eq!(follow(&mut advisor, open).status(), Status::Won, "{open}");
            winnable += 1;
            beyond_instant += usize::from(follow(&mut instant, open).status() != Status::Won);
        }
        Ok(())
    });
    assert!(winnable > 50 && beyond_instant > 3, "{winnable}, {beyond_instant}");
}

#[test]
fn reasons() {
    let mut advisor = Advisor::new(Effort::INSTANT);
    let mut sentences = std::collections::BTreeSet::new();
    for text in [
        "KS:Q..6H/_/5H4H3HQ..2SKH/_/_/_/_ AS2HAH",
        "KS:Q..6H/KH/5H4H3H2HAH/Q..4SAS/2S3S/_/_ _",
        "K..3H/2HAH/K..4SAS2S/3S/_/_/_ _ wasp",
        "K..2H/AH/_/_/_/_/_ _",
        "K..6H/AH5H/4H/2H3H/_/_/_ _",
        "K..4H/_/_/_/_/_/_ AH2H3H",
    ] {
        let mut kinds = HashSet::new();
        let ranked = advisor.rank(position(text).view());
        let first_of_each =
            ranked.iter().filter(|hint| kinds.insert(std::mem::discriminant(&hint.reason)));
        sentences.extend(first_of_each.map(ToString::to_string));
    }
    insta::assert_snapshot!(Vec::from_iter(sentences).join("\n"));
}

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
