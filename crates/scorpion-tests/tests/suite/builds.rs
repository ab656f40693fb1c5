//! One suit, two suits and alternating colours.

mod search;

use scorpion_core::{
    BuildRule, Card, CardSet, Event, Game, IllegalMove, Layout, LayoutError, Move, ParseRulesError,
    Position, Rules, Status, Suit, View,
};
use scorpion_tests::checks::serde_round_trips;
use scorpion_tests::{mv, position};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn rule_sets_are_read_in_every_spelling() {
    for (text, canonical) in [
        ("wasp-ii+keep-runs+any-suit", "wasp-ii+any-suit+keep-runs"),
        ("scorpion + One-Suit", "scorpion+any-suit"),
        ("wasp+two-suits+same-colour", "wasp+same-color"),
        ("Scorpion-Tail+late-reserve", "scorpion+alternate-color+late-reserve"),
        ("scorpion-ii+alternate-COLOUR", "scorpion-ii+alternate-color"),
        ("scorpion+four-suits", "scorpion"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap().to_string(), canonical);
    }
    for text in
        ["scorpion+any-suit+same-color", "scorpion-tail+one-suit", "wasp+same-suit+any-suit"]
    {
        assert_eq!(text.parse::<Rules>(), Err(ParseRulesError::TwoBuildRules));
    }
}

#[test]
fn targets_fitting_cards_and_faces_agree() {
    for (&build, (targets, faces)) in
        BuildRule::ALL.iter().zip([(1, 52), (2, 26), (4, 13), (2, 52)])
    {
        assert_eq!(build.targets(card("6D")).len(), targets);
        assert_eq!(
            CardSet::ALL.iter().map(|card| build.face(card)).collect::<CardSet>().len(),
            faces
        );
        for card in CardSet::ALL {
            for target in CardSet::ALL {
                let fits = build.fits(card, target);
                assert_eq!(build.targets(card).contains(target), fits);
                assert_eq!(build.fits(build.face(card), build.face(target)), fits);
            }
        }
    }
}

#[test]
fn refusals_name_the_real_rule() {
    let refusal = |build, text| {
        let table = Position::deal(3, Rules::SCORPION.with_build(build));
        table.after(mv(text)).unwrap_err().to_string()
    };
    assert_eq!(refusal(BuildRule::SameColor, "4D-5C"), "4D cannot go on 5C: the colours differ");
    assert!(refusal(BuildRule::AlternateColor, "4S-5C").ends_with("the colours must alternate"));
    assert!(refusal(BuildRule::AnySuit, "3H-5C").ends_with("only on a card one rank higher"));
    for &build in BuildRule::ALL {
        assert!(refusal(build, "KS-2H").ends_with("a King goes only to an empty column"));
        assert!(refusal(build, "3H-AS").ends_with("nothing goes on an Ace"));
    }
}

#[test]
fn a_card_in_the_column_of_its_target_is_told_which_way_they_lie() {
    let table = position("K..5H2H3H/4HAH/_/_/_/_/_ _");
    let explain = |refusal: Result<Move, _>| table.view().explain(refusal.unwrap_err()).to_string();
    let own_column = table.view().columns().nth(1).unwrap().id();
    assert_eq!(explain(table.view().tap(card("QH"))), "QH already lies on KH");
    assert_eq!(
        explain(table.view().tap(card("2H"))),
        "2H cannot go on 3H, which is in the same column"
    );
    assert_eq!(explain(table.view().drop_on(card("AH"), own_column)), "AH is already in column 2");
}

#[test]
fn a_tap_takes_the_longest_run_and_then_the_own_suit() {
    let tap = |table: &str, text| position(table).view().tap(card(text));
    let table = "K..5H/K..6D/5D/4D3D2DAD/4H3H2HAH/_/_ _ scorpion+same-color";
    assert_eq!(tap(table, "4D"), Ok(mv("4D-5H")));
    let table = "K..5H/K..5D/4D3D2DAD/4H3H2HAH/_/_/_ _ scorpion+same-color";
    assert_eq!((tap(table, "4D"), tap(table, "4H")), (Ok(mv("4D-5D")), Ok(mv("4H-5H"))));
    assert!(matches!(tap(table, "3H"), Err(IllegalMove::SameColumn { .. })));
    let table = "K..5HAH/K..5DAD/4D3D2D/4H3H2H/_/_/_ _ scorpion+same-color";
    assert_eq!(tap(table, "4D"), Err(IllegalMove::NoTarget { card: card("4D") }));
}

#[test]
fn a_shift_between_targets_holds_no_reserve_back_but_keeps_the_game_going() {
    let table = position("K..3H/K..4D/3DAD/_/_/_/_ 2H2DAH scorpion+same-color+late-reserve");
    assert!(table.view().check(Move::Deal).is_err());
    let table = position("K..2HAD/KDAHQ..2D/_/_/_/K..AC/K..AS _ scorpion+same-color+keep-runs");
    assert_eq!((table.view().check(mv("AD-2D")), table.status()), (Ok(()), Status::Playing));
    let table = position("K..2H/K..3D/_/_/_/_/_ 2DAHAD scorpion+same-color+late-reserve");
    assert_eq!((table.view().check(mv("2H-3D")), table.view().check(Move::Deal)), (Ok(()), Ok(())));
}

/// Clears a run of KH with cards of both red suits, while AH stays hidden.
fn after_a_mixed_run() -> Game {
    let start = position("AH:K..2D/K..2H/AD/_/_/_/_ _ scorpion+same-color");
    let mut game = Game::from_position(start);
    let events = game.play(mv("AD-2H")).unwrap();
    assert!(matches!(events[1], Event::Cleared { suit: Suit::Hearts, .. }));
    game
}

#[test]
fn a_view_knows_what_is_hidden_after_a_mixed_run() {
    let mut game = after_a_mixed_run();
    let view = *game.view();
    assert_eq!(view.hidden_cards(), card("AH").into());
    assert!(
        view.to_string().contains("+same-color cleared:AC2C") && view.score() == 36 + 48 + 11 - 3
    );
    serde_round_trips(&(view, *game.position()));

    let undone = game.undo().unwrap();
    let Event::RestoredMixed { run, .. } = undone[0] else { panic!("{undone:?}") };
    assert_eq!((run.suit(), &run.cards()[11..]), (Suit::Hearts, &[card("2H"), card("AD")][..]));
    serde_round_trips(&undone);
}

#[test]
fn cleared_cards_are_checked() {
    let view = *after_a_mixed_run().view();
    let with = |cards: Option<CardSet>| {
        let mut layout = Layout::from(&view);
        layout.cleared_cards = cards;
        layout.to_view()
    };
    let cleared = view.cleared_cards();
    assert_eq!(with(None), Err(LayoutError::ClearedCardsUnknown));
    assert_eq!(
        with(Some(cleared | card("2D").into())),
        Err(LayoutError::ClearedCardOnTable { card: card("2D") })
    );
    let cards = cleared ^ card("AH").into() ^ card("AC").into();
    assert_eq!(with(Some(cards)), Err(LayoutError::ClearedCardsNotRuns { cards }));

    let mut misnamed = Layout::from(&view);
    misnamed.cleared = Some(vec![Suit::Clubs]);
    assert_eq!(misnamed.to_view(), Err(LayoutError::ClearedCardsNotRuns { cards: cleared }));
}

#[test]
fn only_the_new_rules_extend_the_form_of_a_table() {
    let mut json = serde_json::to_value(Position::deal(3, Rules::SCORPION).view()).unwrap();
    assert_eq!(json.get("cleared_cards"), None);
    json["cleared_cards"] = serde_json::json!([]);
    assert!(serde_json::from_value::<View>(json.clone()).is_err());
    json["rules"] = "scorpion+any-suit".into();
    assert!(serde_json::from_value::<View>(json).is_ok());
}
