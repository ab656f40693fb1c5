//! What the reasons say, and that it is true.

use scorpion_core::{CardSet, Move, Position};
use scorpion_hint::{Advisor, Effort, Reason};
use scorpion_tests::{for_cases, position};

#[test]
fn each_reason_has_its_sentence() {
    let tables: [(&str, &[&str]); _] = [
        (
            "KS:Q..6H/_/5H4H3HQ..2SKH/_/_/_/_ AS2HAH",
            &[
                "5H-6H empties column 3",
                "KH-7 puts an empty column to use",
                "deal brings in the reserve ahead of the moves that are left",
            ],
        ),
        (
            "KS:Q..6H/KH/5H4H3H2HAH/Q..4SAS/2S3S/_/_ _",
            &["QH-KH turns up a card in column 1", "KH-6 only shifts a whole column"],
        ),
        (
            "K..3H/2HAH/K..4SAS2S/3S/_/_/_ _ wasp",
            &[
                "2H-3H clears the hearts",
                "2S-3S builds a run of 2 cards",
                "AS-7 uncovers 4S for 3S",
                "AH-5 takes a run apart",
            ],
        ),
        ("K..2H/AH/_/_/_/_/_ _", &["AH-2H wins the game"]),
        ("K..4H/_/_/_/_/_/_ AH2H3H", &["deal brings in the reserve, as no other move helps"]),
        (
            "KSQHJ..2S/AH/K..2C/K..2D/KHQSJ..2H/AC/ADAS _ scorpion+any-suit",
            &["AH-2S clears the run of KS", "AH-2C clears the run of KC", "AC-2C clears the clubs"],
        ),
        (
            "K..5S4..2H/4..2SK..5H/K..2C/K..2D/AC/AD/AHAS _ scorpion+any-suit",
            &[
                "4H-5H rearranges cards to make way for a later move",
                "4C-5H rearranges cards to make way for a later move",
            ],
        ),
        (
            "K..5S/K..6H/4..2S/5..2H/K..2CAHAS/K..2D/ACAD _ scorpion+any-suit",
            &["5S-6H only shifts a run to another card that it fits"],
        ),
    ];
    for (table, sentences) in tables {
        let ranked = Advisor::new(Effort::INSTANT).rank(position(table).view());
        let said: Vec<_> = ranked.iter().map(ToString::to_string).collect();
        for sentence in sentences {
            assert!(said.iter().any(|other| other == sentence), "{sentence} not in {said:#?}");
        }
    }
}

#[test]
fn reasons_are_true_under_all_rules() {
    let mut advisor = Advisor::new(Effort::INSTANT);
    let mut mixed_runs = 0;
    for_cases(150, |u| {
        let mut before: Position = u.arbitrary()?;
        while let Some(best) = advisor.hint(before.view()) {
            for hint in advisor.rank(before.view()).into_iter().take(4) {
                assert!(is_true(hint.reason, &before, hint.mv), "{hint} in {before}");
                mixed_runs += usize::from(matches!(hint.reason, Reason::ClearsMixedRun { .. }));
            }
            before.play(best.mv).unwrap();
        }
        Ok(())
    });
    assert!(mixed_runs > 20, "{mixed_runs}");
}

fn is_true(reason: Reason, before: &Position, mv: Move) -> bool {
    let (before, after) = (before.view(), *before.after(mv).unwrap().view());
    let cleared = after.cleared_cards() - before.cleared_cards();
    let has_cleared = |suit| (CardSet::of_suit(suit) - cleared).is_empty();
    match reason {
        Reason::Wins => after.score() == 100,
        Reason::ClearsRun { suit } => has_cleared(suit),
        Reason::ClearsMixedRun { king } => cleared.contains(king) && !has_cleared(king.suit()),
        Reason::TurnsUp { column } => {
            after.column(column).face_down() < before.column(column).face_down()
        }
        Reason::EmptiesColumn { column } => after.column(column).is_empty(),
        Reason::Uncovers { card, next } => {
            let follows = Move::OntoCard { card: next, target: card };
            after.check(follows).is_ok() && before.check(follows).is_err()
        }
        Reason::BuildsRun { length } => after.columns().any(|column| {
            let fits = |under: &_, card: &_| after.rules().build().fits(*card, *under);
            let mut runs = column.face_up().chunk_by(fits);
            runs.any(|run| run.len() == length && run.contains(&mv.card().unwrap()))
        }),
        Reason::StartsColumn => matches!(mv, Move::ToEmpty { .. }),
        Reason::Idle => before.is_idle(mv),
        Reason::BreaksRun => after.built_cards().len() < before.built_cards().len(),
        Reason::ShiftsRun => after.built_cards() == before.built_cards(),
        Reason::MakesWay => before.built_cards().contains(mv.card().unwrap()),
        Reason::DealsEarly | Reason::DealsLast => mv == Move::Deal,
        _ => false,
    }
}
