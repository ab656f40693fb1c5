//! Corners of the core that no game and no text reaches.

use std::collections::HashSet;

use scorpion_core::{BuildRule, Card, CardSet, Layout, LayoutError, Position, Rules, Suit};
use scorpion_tests::{all_rules, for_cases, mv};

use super::deal_3;

#[test]
fn setting_a_modifier_twice_is_as_setting_it_once() {
    for rules in all_rules() {
        for is_set in [false, true] {
            let late = rules.with_late_reserve(is_set);
            let keep = rules.with_keep_runs(is_set);
            assert_eq!((late.late_reserve(), late.keep_runs()), (is_set, rules.keep_runs()));
            assert_eq!((keep.late_reserve(), keep.keep_runs()), (rules.late_reserve(), is_set));
        }
    }
}

#[test]
fn iterators_know_what_is_left() {
    let mut builds = HashSet::new();
    for_cases(400, |u| {
        let table: Position = u.arbitrary()?;
        builds.insert(table.view().rules().build());
        let mut moves = table.view().legal_moves();
        for left in (0..=moves.clone().count()).rev() {
            assert_eq!((moves.len(), moves.is_empty()), (left, left == 0), "{table}");
            moves.next();
        }
        Ok(())
    });
    assert_eq!(builds.len(), BuildRule::ALL.len());

    let mut events = deal_3().play(mv("deal")).unwrap().into_iter();
    for left in (0..=events.clone().count()).rev() {
        assert_eq!(events.len(), left);
        events.next();
    }
}

#[test]
fn a_view_takes_back_exactly_its_hidden_cards() {
    let view = *deal_3().view();
    let hidden: Vec<Card> = view.hidden_cards().iter().collect();
    assert_eq!(*Position::from_view(&view, &hidden).unwrap().view(), view);

    let face_up: Card = "AD".parse().unwrap();
    let wrong = [&[face_up], &hidden[1..]].concat();
    let error = LayoutError::WrongCards { doubled: face_up.into(), missing: hidden[0].into() };
    assert_eq!(Position::from_view(&view, &wrong), Err(error));
}

#[test]
fn mixed_runs_are_inferred_only_from_a_whole_layout() {
    let mut layout = Layout::new(Rules::SCORPION.with_build(BuildRule::AnySuit));
    layout.columns[0].face_up = (!CardSet::of_suit(Suit::Hearts)).iter().collect();
    assert_eq!(layout.to_view().unwrap().cleared_cards(), CardSet::of_suit(Suit::Hearts));

    layout.columns[0].face_up.pop();
    assert!(matches!(layout.to_view(), Err(LayoutError::WrongCards { .. })));
    layout.columns[0].face_down.push(None);
    assert_eq!(layout.to_view(), Err(LayoutError::ClearedCardsUnknown));
}
