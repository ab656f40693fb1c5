//! Cards as the player sees them, and sentences with other names for cards.

use std::collections::HashSet;
use std::fmt::Display;

use scorpion_analysis::Analyst;
use scorpion_core::{
    BuildRule, Card, CardSet, ColumnId, IllegalMove, Knowledge, Move, Position, Refusal, Sentence,
};
use scorpion_hint::{Advisor, Effort, Reason, cautions};
use scorpion_solver::Knot;
use scorpion_tests::{for_cases, game, mv, position};

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// With other names the words must be the same, and no real card may slip through.
fn check(sentence: &(impl Sentence + Display)) {
    let renamed = sentence.with_names(|card| format!("<{}>", card.index())).to_string();
    let mut restored = renamed.clone();
    for card in CardSet::ALL {
        assert!(!renamed.contains(&card.to_string()), "{renamed}");
        restored = restored.replace(&format!("<{}>", card.index()), &card.to_string());
    }
    assert_eq!(restored, sentence.to_string());
}

#[test]
fn every_card_of_a_sentence_goes_through_the_names() {
    let mut advisor = Advisor::new(Effort::INSTANT);
    for_cases(400, |u| {
        let table: Position = u.arbitrary()?;
        let view = table.view();
        Knot::find(&table).iter().for_each(check);
        for hint in advisor.rank(view).into_iter().take(6) {
            if !matches!(hint.reason, Reason::ClearsRun { .. }) {
                check(&hint);
            }
            cautions(view, hint.mv).for_each(|caution| check(&caution));
            { table }.play(hint.mv).unwrap().iter().for_each(check);
        }
        let tried = [view.check(u.arbitrary()?), view.tap(u.arbitrary()?).map(drop)];
        let by_columns = view.move_between(u.arbitrary()?, u.arbitrary()?).map(drop);
        for rule in tried.into_iter().chain([by_columns]).filter_map(Result::err) {
            check(&rule);
            check(&view.refusal(rule));
        }
        Ok(())
    });
    let review = Analyst::new().review(&game(19, "deal"));
    check(&review);
    check(&review.outcome);
}

#[test]
fn a_suit_is_not_named_where_it_may_be_drawn_as_another() {
    let reason = Reason::ClearsRun { suit: card("KC").suit() };
    let words = reason.with_names(|card| BuildRule::AnySuit.face(card)).to_string();
    assert_eq!(words, "clears the run of KS");
}

#[test]
fn no_two_cards_in_play_have_the_same_face_and_place() {
    for_cases(300, |u| {
        let knowledge: Knowledge = u.arbitrary()?;
        let in_play = knowledge.view().face_up_cards() | knowledge.known_cards();
        let names: HashSet<_> =
            in_play.iter().map(|it| knowledge.face_of(it).to_string()).collect();
        assert_eq!(names.len(), in_play.len());
        if knowledge.view().rules().build() == BuildRule::SameSuit {
            assert!(in_play.iter().all(|card| names.contains(&card.to_string())));
        }
        Ok(())
    });
}

#[test]
fn a_place_says_no_more_than_it_must() {
    let table = position("KH:9H9D/Q..TH/8..AH/K..TD/8..4D/_/_ 3D2DAD scorpion+same-color");
    let seen = |text| table.view().face_of(card(text)).to_string();
    let known = |text| Knowledge::revealing(&table).face_of(card(text)).to_string();
    assert_eq!(["KD", "KH", "QD"].map(seen), ["KH", "KH (hidden)", "QH (column 4)"]);
    assert_eq!(["9D", "2H", "KC"].map(seen), ["9H (column 1, row 3)", "2H", "KS"]);
    assert_eq!(["KH", "2D"].map(known), ["KH (column 1)", "2H (reserve card 2)"]);
}

#[test]
fn the_three_meanings_of_the_same_column_are_told_apart() {
    let table = position("K..6H3H4H5H/2HAH/_/_/_/_/_ _");
    let (view, column) = (table.view(), ColumnId::from_number(1).unwrap());
    let refusal = |text| view.refusal(view.drop_on(card(text), column).unwrap_err());
    assert_eq!(refusal("6H"), Refusal::AlreadyOnTarget { card: card("6H"), target: card("7H") });
    let (card_3, target) = (card("3H"), card("4H"));
    assert_eq!(refusal("3H"), Refusal::TargetInSameColumn { card: card_3, target, column });
    assert_eq!(refusal("KH"), Refusal::AlreadyInColumn { card: card("KH"), column });
}

#[test]
fn two_columns_name_a_move_only_if_one_card_can_make_it() {
    let table = position("K..3H/2HAH/_/_/_/_/_ _ wasp");
    let [one, two, three] = [1, 2, 3].map(|number| ColumnId::from_number(number).unwrap());
    let between = |from, to| -> Result<Move, _> { table.view().move_between(from, to) };
    assert_eq!(between(two, one), Ok(mv("2H-3H")));
    assert_eq!(between(one, two), Err(IllegalMove::NoCardFits { from: one, to: two }));
    let words = between(two, three).unwrap_err().to_string();
    assert_eq!(words, "more than one card can go to column 3, so name it: AH, 2H");
}

#[test]
fn a_place_that_holds_no_such_card_is_refused_for_that() {
    let table = Position::deal(3, "scorpion+any-suit".parse().unwrap());
    for (text, face, number) in [("AS (column 2)-2S", "AS", 2), ("AS-2S (column 1)", "2S", 1)] {
        let (card, column) = (card(face), ColumnId::from_number(number).unwrap());
        let resolved =
            text.parse::<scorpion_notation::MoveText>().unwrap().resolve_by_faces(&table);
        assert_eq!(resolved, Err(IllegalMove::NotThere { card, column }.into()));
    }
}

#[test]
fn shown_faces_become_twins_that_are_still_hidden() {
    let table = position("_/_/_/K..2H/K..2D/K..2S/K..AC AHADAS scorpion+any-suit+keep-runs");
    let mut knowledge = Knowledge::from(*table.view());
    let shown = knowledge.cards_for_faces(Move::Deal, &[card("AS"); 3]);
    assert_eq!(shown, ["AD", "AH", "AS"].map(card));
    assert!(knowledge.play(Move::Deal, &shown).is_ok());
}
