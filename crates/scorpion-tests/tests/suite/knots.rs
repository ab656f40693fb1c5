//! A knot is a proof, and what it says is true on the table.

use std::fmt::Write;

use scorpion_core::{BuildRule, Card, Position, Rank, Rules, Sentence};
use scorpion_solver::{Knot, Limits, Solver, Verdict, Wait};
use scorpion_tests::checks::serde_round_trips;
use scorpion_tests::{for_cases, position, unpruned, varied_rules};

fn piles(position: &Position) -> Vec<Vec<Card>> {
    let columns = position.view().columns();
    columns
        .map(|column| [position.peek_face_down(column.id()), column.face_up()].concat())
        .collect()
}

fn assert_is_true(knot: &Knot, position: &Position) {
    let (piles, view) = (piles(position), position.view());
    let lies_under =
        |card, cover| piles.iter().any(|pile| pile.windows(2).any(|pair| pair == [card, cover]));
    let fits = |card, target| view.rules().build().fits(card, target);
    for &wait in knot.waits() {
        let is_true = match wait {
            Wait::FaceDown { card, cover } => {
                view.hidden_cards().contains(card) && lies_under(card, cover)
            }
            Wait::TargetCovered { card, target, cover } => {
                fits(card, target) && lies_under(target, cover)
            }
            Wait::TargetShared { cards, target, cover } => {
                cards.iter().all(|card| fits(card, target)) && lies_under(target, cover)
            }
            Wait::TargetOnTop { card, target } => {
                let on_card =
                    piles.iter().flat_map(|pile| pile.iter().skip_while(|&&it| it != card));
                fits(card, target) && on_card.into_iter().any(|&other| other == target)
            }
            Wait::EmptyColumn { card } => card.rank() == Rank::King,
            Wait::NoColumnEmpties => piles
                .iter()
                .all(|pile| knot.cards().contains(pile[0]) || pile[0].rank() == Rank::King),
            _ => false,
        };
        assert!(is_true, "{wait} in {position}");
    }
}

#[test]
fn a_position_with_a_knot_cannot_be_won() {
    let (mut found, mut confirmed) = (0, 0);
    let mut solver = Solver::with_limits(Limits::new().with_max_nodes(2000));
    let mut check = |position: Position| {
        if let Some(knot) = Knot::find(&position) {
            assert_is_true(&knot, &position);
            serde_round_trips(&knot);
            assert_ne!(solver.decide(&position), Verdict::Winnable, "{position}: {knot}");
            let reference = unpruned::can_win(&position, 500);
            assert_ne!(reference, Some(true), "{position}: {knot}");
            found += 1;
            confirmed += usize::from(reference.is_some());
        }
    };
    for_cases(2000, |u| u.arbitrary().map(&mut check));
    for (rules, first) in varied_rules().zip((1..).step_by(10)) {
        (first..first + 10).for_each(|deal| check(Position::deal(deal, rules)));
    }
    assert!(found > 400 && confirmed > 150, "{found} found, {confirmed} confirmed");
}

#[test]
fn nearly_every_lost_scorpion_deal_has_a_small_knot() {
    let mut solver = Solver::new();
    let deals = (1..=300).map(|deal| Position::deal(deal, Rules::SCORPION));
    let lost: Vec<_> = deals.filter(|deal| solver.decide(deal) == Verdict::Unwinnable).collect();
    let mut sizes: Vec<_> =
        lost.iter().filter_map(Knot::find).map(|knot| knot.cards().len()).collect();
    sizes.sort_unstable();
    assert!(100 * sizes.len() >= 97 * lost.len() && sizes[sizes.len() / 2] <= 3, "{sizes:?}");
}

#[test]
fn the_first_sentence_is_short_and_the_whole_names_every_card() {
    for rules in ["scorpion", "wasp", "scorpion+same-color"] {
        let deals = (1..=300).map(|deal| Position::deal(deal, rules.parse().unwrap()));
        let mut lengths = Vec::new();
        for knot in deals.filter_map(|deal| Knot::find(&deal)) {
            let (summary, whole) = (knot.summary().to_string(), knot.to_string());
            assert_eq!(whole.split(". ").next(), Some(summary.as_str()));
            assert!((knot.cards() - knot.named_cards()).is_empty(), "{knot}");
            assert!((knot.summary().named_cards() - knot.named_cards()).is_empty(), "{knot}");
            lengths.push(summary.len());
        }
        lengths.sort_unstable();
        assert!(
            lengths[lengths.len() / 2] <= 110 && lengths[lengths.len() - 1] <= 150,
            "{lengths:?}"
        );
    }
}

#[test]
fn sentences() {
    let two_suits = Rules::SCORPION.with_build(BuildRule::SameColor);
    let mut report = String::new();
    for table in [
        Position::deal(1, Rules::SCORPION),
        Position::deal(5, Rules::SCORPION),
        Position::deal(5, two_suits),
        Position::deal(67, two_suits),
        Position::deal(85, two_suits),
        Position::deal(1, Rules::WASP),
        position("K..4HAH3H2H/_/_/_/_/_/_ _"),
    ] {
        let knot = Knot::find(&table).unwrap();
        assert_is_true(&knot, &table);
        writeln!(report, "{table}\n{knot}\n").unwrap();
    }
    insta::assert_snapshot!(report);
}

#[test]
fn the_docs_show_real_knots() {
    let page = include_str!("../../../../docs/internals/knots.md");
    for (deal, build) in [(2, BuildRule::SameSuit), (67, BuildRule::SameColor)] {
        let knot = Knot::find(&Position::deal(deal, Rules::SCORPION.with_build(build))).unwrap();
        assert!(
            page.replace("\n> ", " ").contains(&knot.to_string()),
            "docs/internals/knots.md needs: {knot}"
        );
    }
}
