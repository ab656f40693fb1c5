use scorpion_analysis::Analyst;
use scorpion_core::{Game, Position, Rules, Status};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{mv, position, varied_rules};

use super::{analyst_cancelled_after, analyst_with_nodes};

#[test]
fn an_open_puzzle_does_not_start_as_one() {
    let mut analyst = Analyst::new();
    let open = |name| format!("{name}+down-0000000+no-reserve").parse::<Rules>().unwrap();
    for rules in ["scorpion", "wasp", "wasp+any-suit"].map(open) {
        assert!((1..300).all(|deal| !analyst.is_formality(Position::deal(deal, rules).view())));
    }
    let mut game = Game::deal(27, open("scorpion"));
    game.play(analyst.finish(game.view()).unwrap()[0]).unwrap();
    assert!(analyst.finish(game.view()).is_ok() && !analyst.is_formality(game.view()));
}

#[test]
fn one_sensible_move_that_loses_is_too_many() {
    let mut analyst = Analyst::new();
    let choice = position("K..6H/5H3H/2HAH4H/_/_/_/_ _");
    assert!(analyst.finish(choice.view()).is_ok() && !analyst.is_formality(choice.view()));
    assert!(!analyst.is_formality(choice.after(mv("2H-3H")).unwrap().view()));
    assert!(!analyst.is_formality(position("QH:KH/J..AH/_/_/_/_/_ _").view()));
}

#[test]
fn it_comes_before_the_end_and_can_be_finished_under_all_rules() {
    let (mut analyst, mut solver) = (Analyst::new(), Solver::new());
    let (mut wins, mut moves_saved) = (0, 0);
    for rules in varied_rules() {
        for deal in 0..3 {
            let game = CasualPlayer::BuildsFirst.play(&Position::deal(deal, rules), 0);
            let positions = (0..game.moves().len()).filter_map(|moves| game.position_at(moves));
            let mut ending = positions.skip_while(|it| !analyst.is_formality(it.view()));
            wins += usize::from(game.status() == Status::Won);
            let Some(first) = ending.next() else { continue };
            assert_eq!((game.status(), solver.decide(&first)), (Status::Won, Verdict::Winnable));
            moves_saved += 1 + ending.count();
            let line = analyst.finish(first.view()).unwrap();
            let next = first.after(line[0]).unwrap();
            let last = line[1..].iter().fold(next, |position, &mv| position.after(mv).unwrap());
            assert_eq!(last.status(), Status::Won);
        }
    }
    assert!(wins > 20 && moves_saved > 4 * wins, "{moves_saved} moves in {wins} wins");
}

#[test]
fn an_analyst_that_cannot_finish_it_does_not_call_it_one() {
    let ending = position("K..9H/8..5H/4..AH/_/_/_/_ _");
    assert!(Analyst::new().is_formality(ending.view()));
    for mut analyst in [analyst_with_nodes(0), analyst_cancelled_after(0)] {
        assert!(!analyst.is_formality(ending.view()));
    }
}
