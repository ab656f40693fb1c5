//! The safety of ranked moves.

use scorpion_core::{Card, Position, Rules, View};
use scorpion_hint::{Advisor, Effort, RatedHint};
use scorpion_solver::{Interruption, Limits, Solver, Verdict};
use scorpion_tests::checks::serde_round_trips;
use scorpion_tests::{for_cases, game, position};

/// Every position that starts its hidden cards with `chosen`.
fn all_fillings(view: &View, chosen: &[Card]) -> Vec<Position> {
    let left = view.hidden_cards() - chosen.iter().copied().collect();
    if left.is_empty() {
        return vec![Position::from_view(view, chosen).unwrap()];
    }
    left.iter().flat_map(|card| all_fillings(view, &[chosen, &[card]].concat())).collect()
}

#[test]
fn with_few_hidden_cards_it_is_what_solving_every_filling_gives() {
    let mut solver = Solver::new();
    let mut is_winnable = |position: &Position| solver.decide(position) == Verdict::Winnable;
    let mut advisor = Advisor::new(Effort::new(2));
    let (mut exact, mut risky) = (0, 0);
    for_cases(1200, |u| {
        let view: View = u.arbitrary()?;
        if view.hidden_cards().len() > 4 || view.legal_moves().len() > 12 {
            return Ok(());
        }
        let rated = advisor.rate(view);
        // A rare endgame outlasts the searches of this effort, and its safety says so.
        if rated.iter().any(|rated| rated.safety.undecided() + rated.safety.left_out() > 0) {
            return Ok(());
        }
        let mut winnable = all_fillings(&view, &[]);
        winnable.retain(&mut is_winnable);
        for rated in rated {
            let after = winnable.iter().map(|filling| filling.after(rated.hint.mv).unwrap());
            let kept = after.filter(&mut is_winnable).count();
            let safety = rated.safety;
            assert!(safety.is_exact(), "{view}");
            let counts = [safety.kept(), safety.sample_size()].map(|count| count as usize);
            assert_eq!(counts, [kept, winnable.len()], "{} in {view}", rated.hint);
            exact += 1;
            risky += usize::from(safety.lost() > 0);
        }
        Ok(())
    });
    assert!(exact > 200 && risky > 3, "{exact}, {risky}");
}

#[test]
fn all_ranked_moves_share_one_sample() {
    let mut advisor = Advisor::new(Effort::new(2));
    let view = *Position::deal(3, Rules::SCORPION).view();
    let rated = advisor.rate(view);
    assert!(rated.iter().map(|rated| rated.hint).eq(advisor.rank(view)));
    assert!(rated.iter().all(|rated| rated.safety.sample_size() == 40 && !rated.safety.is_exact()));
    assert!(rated.iter().any(|rated| rated.safety.lost() > 0));
    assert_eq!(advisor.interruption(), None);
    serde_round_trips(&rated);
}

#[test]
fn a_lost_view_has_no_share() {
    let lost = position("KHQH2HJ..3HAH/K..2S/AS/_/_/_/_ _");
    let safety = Advisor::default().rate(lost.view())[0].safety;
    assert_eq!((safety.share(), safety.sample_size(), safety.is_exact()), (None, 0, true));
}

#[test]
fn searches_that_were_cut_short_are_owned_up_to() {
    let view = *Position::deal(3, Rules::SCORPION).view();
    let mut advisor = Advisor::with_limits(Effort::new(1), Limits::new().with_max_nodes(3));
    for rated in advisor.rate(view) {
        assert!(rated.safety.left_out() > 0 && !rated.safety.is_exact());
        assert_eq!(rated.safety.share(), None);
    }
    assert_eq!(advisor.interruption(), Some(Interruption::NodeLimit));
}

#[test]
fn the_hint_is_not_certain_to_lose_while_another_move_is_not() {
    let game = game(
        8939,
        "2S-3S 5C-6C TC-JC 4C-5C 3D-4D 8C-9C 6H-7H 9C-TC TS-JS TH-JH JC-QC JS-QS QD-KD KD-7 KC-3 \
         QS-KS AS-2S 5S-6S 7H-8H deal QH-KH 6S-7S 8S-9S 6C-7C 9H-TH",
    );
    let mut advisor = Advisor::default();
    assert_eq!(advisor.rate(&game)[0].safety.share(), Some(1.0));

    let mut traps = 0;
    for_cases(3000, |u| {
        let view: View = u.arbitrary()?;
        if !(2..=4).contains(&view.hidden_cards().len()) || view.legal_moves().len() > 12 {
            return Ok(());
        }
        let mut rated = advisor.rate(view);
        rated.retain(|rated| rated.hint.reason.is_useful());
        let is_doomed = |rated: &RatedHint| rated.safety.is_exact() && rated.safety.kept() == 0;
        if rated.iter().any(|rated| rated.safety.kept() > 0) {
            assert!(!is_doomed(&rated[0]), "{view}");
            traps += usize::from(rated.iter().any(is_doomed));
        }
        Ok(())
    });
    assert!(traps > 0, "{traps}");
}
