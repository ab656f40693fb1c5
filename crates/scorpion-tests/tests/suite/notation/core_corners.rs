//! Corners of the core that no game and no text reaches.

use std::collections::HashSet;

use scorpion_core::{BuildRule, Card, CardSet, Layout, LayoutError, Position, Rank, Rules, Suit};
use scorpion_tests::{all_rules, for_cases, game, mv, position};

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

#[test]
fn an_uncleared_run_is_named_by_its_king() {
    let mut layout = Layout::from(&position("K..2C/K..2H/AH/AC/_/_/_ _"));
    for column in [1, 2] {
        let cards = std::mem::take(&mut layout.columns[column].face_up);
        layout.columns[0].face_up.extend(cards);
    }
    let error = layout.to_position().unwrap_err();
    assert!(matches!(error, LayoutError::UnclearedRun { suit: Suit::Hearts, .. }), "{error:?}");
}

#[test]
fn absent_cards_that_make_no_run_are_missing() {
    let mut layout = Layout::new(Rules::SCORPION.with_build(BuildRule::AnySuit));
    let missing: CardSet = CardSet::of_suit(Suit::Hearts) | CardSet::of_rank(Rank::Ace);
    layout.columns[0].face_up = (!missing).iter().collect();
    let error = LayoutError::WrongCards { doubled: CardSet::EMPTY, missing };
    assert_eq!(layout.to_view(), Err(error));
}

#[test]
fn debug_forms_show_the_notation() {
    let game = game(3, "4C-5C");
    let (table, view) = (game.position(), game.view());
    let events = deal_3().play(mv("deal")).unwrap();
    for (debug, part) in [
        (format!("{game:?}"), "4C-5C".into()),
        (format!("{table:?}"), table.to_string()),
        (format!("{view:?}"), view.to_string()),
        (format!("{:?}", view.legal_moves()), "AH-2H".into()),
        (format!("{:?}", Rules::WASP_II), "wasp-ii".into()),
        (format!("{events:?}"), "TC".into()),
    ] {
        assert!(debug.contains(&part), "{debug}");
    }
    assert!((&events).into_iter().eq(events.iter()));
}
