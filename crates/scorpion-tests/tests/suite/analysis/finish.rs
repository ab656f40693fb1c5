use scorpion_analysis::{Analyst, NoFinish};
use scorpion_core::{Position, Rules, Status};
use scorpion_solver::{Interruption, Solver};
use scorpion_tests::casual::CasualPlayer;
use scorpion_tests::{position, varied_rules};

use super::{analyst_cancelled_after, analyst_with_nodes};

#[test]
fn an_open_game_is_finished_under_all_rules() {
    let mut analyst = Analyst::new();
    for rules in varied_rules() {
        let games = (0..).map(|deal| CasualPlayer::Random.play(&Position::deal(deal, rules), 0));
        let mut won = games.filter(|game| game.status() == Status::Won);
        let game = won.next().unwrap();
        let mut positions = (0..).map_while(|moves| game.position_at(moves));
        let mut open = positions
            .find(|position| analyst.finish(position.view()) != Err(NoFinish::CardsHidden))
            .unwrap();
        assert!(open.view().hidden_cards().is_empty());
        for mv in analyst.finish(open.view()).unwrap() {
            open.play(mv).unwrap();
        }
        assert_eq!((open.status(), analyst.finish(open.view())), (Status::Won, Ok(vec![])));
    }
}

#[test]
fn finish_tells_why_not() {
    let finish = |start: Position, nodes| analyst_with_nodes(nodes).finish(start.view());
    assert_eq!(finish(Position::deal(3, Rules::WASP), 1000), Err(NoFinish::CardsHidden));
    assert_eq!(finish(position("KHAHQ..2H/_/_/_/_/_/_ _"), 1000), Err(NoFinish::Unwinnable));
    assert_eq!(
        finish(position("K..9H/8..5H/4..AH/_/_/_/_ _"), 0),
        Err(NoFinish::Interrupted(Interruption::NodeLimit))
    );
}

#[test]
fn a_perfect_game_is_finished_on_par() {
    let mut position = Position::deal(4, Rules::SCORPION);
    let mut lengths = Vec::new();
    for &mv in Solver::new().shortest(&position).moves() {
        lengths.extend(Analyst::new().finish(position.view()).map(|line| line.len()));
        position.play(mv).unwrap();
    }
    assert_eq!(lengths, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn cancelling_never_changes_a_finish_into_another() {
    let start = Position::deal(1, "wasp+any-suit+down-0000000+no-reserve".parse().unwrap());
    let finish = |mut analyst: Analyst| analyst.finish(start.view());
    let (whole, cancelled) =
        (finish(Analyst::new()), NoFinish::Interrupted(Interruption::Cancelled));
    assert!(whole.is_ok());
    assert_eq!(finish(analyst_cancelled_after(1000)), whole);
    for questions in [0, 1, 10] {
        assert_eq!(finish(analyst_cancelled_after(questions)), Err(cancelled));
    }
}
