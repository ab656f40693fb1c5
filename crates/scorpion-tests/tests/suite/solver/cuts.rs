//! The boards of `docs/internals/solver.md` show what it says that they do.

use scorpion_core::{Move, Position, Status};
use scorpion_solver::{Solver, Verdict};
use scorpion_tests::{mv, position, unpruned};

const PAGE: &str = include_str!("../../../../../docs/internals/solver.md");

/// The first board under a heading.
fn board(heading: &str) -> Position {
    let (_, section) = PAGE.split_once(&format!("# {heading}\n")).unwrap();
    let text = section.split("```").nth(1).unwrap();
    let field = |name: &str, default: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or(default).replace([' ', '('], "").replace(')', ":")
    };
    let columns = ["1", "2", "3", "4", "5", "6", "7"].map(|number| field(number, "_")).join("/");
    position(&format!("{columns} {} {}", field("reserve", "_"), field("rules", "scorpion")))
}

fn after(start: Position, moves: &str) -> Position {
    moves.split(' ').fold(start, |position, text| position.after(mv(text)).unwrap())
}

/// What the solver says, which the unpruned search must not contradict.
fn is_winnable(position: Position) -> bool {
    let is_winnable = Solver::new().decide(&position) == Verdict::Winnable;
    assert_ne!(unpruned::can_win(&position, 2000), Some(!is_winnable), "{position}");
    is_winnable
}

#[test]
fn the_words_fit_their_board() {
    let onto_cards = board("Words").legal_moves().filter(|mv| mv.to_string().ends_with('H'));
    assert_eq!(onto_cards.collect::<Vec<_>>(), [mv("6H-7H")]);
}

#[test]
fn a_deadlock_takes_no_search() {
    let start = board("The deadlock test");
    let mut solver = Solver::new();
    assert_eq!((solver.decide(&start), solver.nodes()), (Verdict::Unwinnable, 1));
    assert!(!is_winnable(after(start, "6H-7H")));
}

#[test]
fn a_safe_build_is_played_first() {
    let start = board("Safe builds");
    assert_eq!(Solver::new().solve(&start).moves(), [mv("6H-7H"), mv("3H-4H")]);
}

#[test]
fn a_conflict_loses_wherever_the_other_cards_are() {
    let start = board("Conflicts");
    assert!(is_winnable(after(start, "5S-6S")));
    for moves in ["5H-6H", "5H-6H 9C-TC", "5H-6H 4C-5C"] {
        assert!(!is_winnable(after(start, moves)), "{moves}");
    }
    assert_eq!(after(start, "5H-6H 9C-TC 4C-5C").status(), Status::Lost);
}

#[test]
fn an_idle_move_saves_the_deal() {
    let start = board("Floating columns");
    assert!(is_winnable(start) && is_winnable(after(start, "KH-4 deal")));
    assert!(!is_winnable(after(start, "deal")));
}

#[test]
fn the_order_of_moves_decides_which_columns_float() {
    let start = board("Why they are in the key");
    assert_eq!(after(start, "KC-6 KD-7 5S-6S"), after(start, "KD-7 5S-6S KC-6"));
    assert!(!is_winnable(after(start, "KC-6 KD-7 5S-6S")));
    assert!(is_winnable(start));
}

#[test]
fn a_game_can_be_won_in_hand_and_lost_for_real() {
    assert!(!is_winnable(board("The deal in a conflict")));
    assert!(is_winnable(board("The reserve in hand")));
}

#[test]
fn a_ring_unrolls_from_either_cut() {
    let start = board("No unbuilding after the deal");
    for (cut, last) in [("2H-3 4H-5H", "2H-3H"), ("4H-3", "4H-5H")] {
        let end = after(start, &format!("{cut} 7H-8H 6H-7H 5H-6H {last}"));
        assert_eq!(end.status(), Status::Won);
    }
}

#[test]
fn wasp_takes_a_run_apart_where_the_deal_needs_it() {
    let start = board("Unbuilding before the deal");
    assert!(is_winnable(start) && is_winnable(after(start, "4H-3 deal 4H-5H")));
    let built = start.view().built_cards();
    for other in start.legal_moves().filter(|mv| !mv.card().is_some_and(|c| built.contains(c))) {
        assert!(!is_winnable(after(start, &deal_after(other))), "{other}");
    }
}

fn deal_after(mv: Move) -> String {
    if mv == Move::Deal { mv.to_string() } else { format!("{mv} deal") }
}

#[test]
fn par_counts_on_the_deal_to_build_cards() {
    let start = board("The shortest line");
    assert_eq!(after(start, "deal 9H-TH 3H-4H AH-2H").status(), Status::Won);
    let mut solver = Solver::new();
    assert!(solver.solve(&start).moves().len() > 4);
    let shortest = solver.shortest(&start);
    assert_eq!((shortest.moves().len(), shortest.is_proved()), (4, true));
}
