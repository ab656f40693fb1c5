//! `+down-…` and `+no-reserve`, the table of modifiers, and settling a layout.

use scorpion_core::{
    Column, Deck, Event, IllegalMove, Layout, LayoutError, Modifier, Move, ParseRulesError,
    Position, Rules,
};
use scorpion_tests::model::Model;
use scorpion_tests::{all_rules, for_cases, position};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

#[test]
fn a_rule_set_is_its_game_with_its_modifiers() {
    let check = |rules: Rules| {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert!(Rules::NAMED.contains(&rules.without_modifiers()));
        assert_eq!(rules.modifiers().fold(rules.without_modifiers(), Rules::with), rules);
    };
    all_rules().for_each(check);
    for_cases(300, |u| u.arbitrary().map(check));
    assert_eq!(all_rules().count(), 6 * 4 * 3 * 2);
}

#[test]
fn each_rule_set_has_one_text() {
    for (typed, written) in [
        ("scorpion+down-3330000", "scorpion-ii"),
        ("wasp-ii+down-3333000", "wasp"),
        ("scorpion-ii+down-0002222", "scorpion+down-0002222"),
        ("Wasp + No-Reserve + DOWN-0000000 + keep-runs", "wasp+keep-runs+down-0000000+no-reserve"),
        ("scorpion+down-0600060+down-0600060", "scorpion+down-0600060"),
    ] {
        assert_eq!(rules(typed).to_string(), written);
    }
}

#[test]
fn impossible_layouts_are_refused() {
    let refusal = |modifiers| format!("scorpion+{modifiers}").parse::<Rules>().unwrap_err();
    for bad in ["down", "down-444", "down-44400000", "down-7000000", "down-1200000", "down-4444000"]
        .into_iter()
        .chain(["down-2222222", "down-444000x", "down-444000/", "down4440000", "down-é44000"])
    {
        assert_eq!(refusal(bad), ParseRulesError::BadFaceDownPattern, "{bad}");
    }
    assert_eq!(refusal("down-3333000+down-1111111"), ParseRulesError::TwoFaceDownPatterns);
    assert_eq!(refusal("no-reserve+late-reserve"), ParseRulesError::TwoReserveRules);
    assert_eq!(rules("wasp+late-reserve").with(Modifier::NoReserve), rules("wasp+no-reserve"));
    assert_eq!(rules("wasp+no-reserve").with_late_reserve(false), rules("wasp+no-reserve"));
}

#[test]
fn every_layout_is_dealt_as_the_plain_model_deals_it() {
    for_cases(300, |u| {
        let (deck, rules): (Deck, Rules) = u.arbitrary()?;
        let dealt = Position::from_deck(&deck, rules);
        assert_eq!(Model::new(&dealt), Model::deal(&deck, rules));
        assert_eq!(Layout::from(&dealt).to_position(), Ok(dealt));
        Ok(())
    });
}

#[test]
fn without_a_reserve_nothing_is_dealt() {
    let open = Position::deal(3, rules("scorpion+down-0000000+no-reserve"));
    assert!(open.view().hidden_cards().is_empty());
    assert_eq!(open.view().check(Move::Deal), Err(IllegalMove::ReserveAlreadyDealt));
    let words = open.view().explain(IllegalMove::ReserveAlreadyDealt).to_string();
    assert_eq!(words, "there is no reserve under +no-reserve");

    let mut layout = Layout::from(&Position::deal(3, Rules::SCORPION));
    layout.rules = rules("scorpion+no-reserve");
    assert_eq!(layout.to_view(), Err(LayoutError::ReserveSize { found: 3, expected: 0 }));
}

#[test]
fn distinct_moves_drop_only_what_the_order_of_columns_changes() {
    for_cases(300, |u| {
        let position: Position = u.arbitrary()?;
        let view = position.view();
        let leftmost = view.columns().find(|column| column.is_empty()).map(Column::id);
        let expected = view.legal_moves().filter(|&mv| match mv {
            Move::ToEmpty { column, .. } if view.reserve_len() == 0 => {
                Some(column) == leftmost && !view.is_idle(mv)
            }
            _ => true,
        });
        assert_eq!(view.distinct_moves().collect::<Vec<_>>(), expected.collect::<Vec<_>>());

        let (mut moves, kept) = (view.legal_moves(), u.arbitrary()?);
        moves.nth(u.int_in_range(0..=20)?);
        let goes_elsewhere =
            |mv: &Move| matches!(*mv, Move::ToEmpty { column, .. } if column != kept);
        let expected: Vec<_> = moves.clone().filter(|mv| !goes_elsewhere(mv)).collect();
        let narrowed = moves.only_to(kept);
        assert_eq!((narrowed.len(), narrowed.collect()), (expected.len(), expected));
        Ok(())
    });
}

#[test]
fn settling_a_layout_does_what_a_move_would() {
    for_cases(500, |u| {
        let before: Position = u.arbitrary()?;
        for mv in before.view().distinct_moves().take(4) {
            let mut after = before;
            let events = after.play(mv).unwrap();
            let Event::Moved { count, from, to, .. } = events[0] else { continue };
            let mut layout = Layout::from(&before);
            let source = &mut layout.columns[from.index()].face_up;
            let pile = source.split_off(source.len() - usize::from(count));
            layout.columns[to.index()].face_up.extend(pile);

            let settled = layout.settle().unwrap();
            assert_eq!((layout.to_position(), settled.len()), (Ok(after), events.len() - 1));
            assert!(settled.iter().all(|event| events.contains(event)));
        }
        Ok(())
    });
}

#[test]
fn an_unknown_card_cannot_be_turned_up() {
    let mut layout = Layout::from(position("KH:Q..2H/AH/_/_/_/_/_ _").view());
    let pile = std::mem::take(&mut layout.columns[0].face_up);
    layout.columns[1].face_up.extend(pile);
    let before = layout.clone();
    assert!(matches!(layout.settle(), Err(LayoutError::EndsFaceDown { .. })));
    assert_eq!(layout, before);
}
