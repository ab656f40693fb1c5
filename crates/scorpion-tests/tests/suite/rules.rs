//! Named corners of the rules.

use scorpion_core::{Game, IllegalMove, Layout, Move, Position, Rules, Status};
use scorpion_notation::Record;
use scorpion_tests::{DEAL_3_WIN, game, long_game, mv, position};

fn play(position: &mut Position, text: &str) -> Vec<String> {
    position.play(mv(text)).unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn a_face_down_king_under_queen_to_ace_is_no_run() {
    let mut table = position("KH:Q..2H/AH/_/_/_/_/_ _");
    assert_eq!(play(&mut table, "AH-2H"), ["AH moves from column 2 to 1"]);
    assert_eq!((table.status(), table.score()), (Status::Lost, 36 + 48 - 3 + 11));
}

#[test]
fn the_deal_finishes_three_runs_at_once_and_wins() {
    let mut table = position("K..2C/K..2D/K..2H/_/_/_/_ ACADAH");
    assert_eq!(
        play(&mut table, "deal"),
        [
            "AC is dealt to column 1",
            "AD is dealt to column 2",
            "AH is dealt to column 3",
            "KC and its run are cleared from column 1",
            "KD and its run are cleared from column 2",
            "KH and its run are cleared from column 3",
        ]
    );
    assert_eq!((table.status(), table.score(), table.legal_moves().len()), (Status::Won, 100, 0));
}

#[test]
fn moving_a_card_away_uncovers_a_finished_run() {
    let mut table = position("K..AC2D/K..3D/AD/_/_/_/_ _");
    assert_eq!(
        play(&mut table, "2D-3D"),
        ["2D moves from column 1 to 2", "KC and its run are cleared from column 1"]
    );
}

#[test]
fn one_clearing_exposes_another_and_the_card_under_it_turns_up() {
    let mut table = position("2S:K..ACK..2D/AD/K..3S/AS/_/_/_ _");
    assert_eq!(
        play(&mut table, "AD-2D")[1..],
        [
            "KD and its run are cleared from column 1",
            "KC and its run are cleared from column 1",
            "2S turns up in column 1"
        ]
    );
}

#[test]
fn the_reserve_lands_on_empty_columns() {
    let mut table = position("_/_/_/K..4H/_/_/_ 3H2HAH");
    play(&mut table, "deal");
    assert_eq!(table, position("3H/2H/AH/K..4H/_/_/_ _"));
}

#[test]
fn with_only_idle_moves_left_the_reserve_decides_the_status() {
    for (text, status) in [
        ("_/_/_/KHAHQ..2H/_/_/_ _", Status::Lost),
        ("_/_/_/KHAHQ..5H/_/_/_ 4H3H2H", Status::Playing),
        ("_/_/_/KHAHQ..5H/_/_/_ 4H3H2H scorpion+late-reserve", Status::Playing),
    ] {
        let table = position(text);
        let (idle, other): (Vec<_>, Vec<_>) =
            table.legal_moves().partition(|&mv| table.view().is_idle(mv));
        assert_eq!((table.status(), idle.len()), (status, 6));
        assert_eq!(other, [Move::Deal][..usize::from(status == Status::Playing)]);
    }
}

#[test]
fn a_late_reserve_waits_for_kings_but_not_for_other_cards_in_wasp() {
    let king_can_move = position("AHK..5H/_/_/_/_/_/_ 4H3H2H wasp+late-reserve");
    assert_eq!(
        king_can_move.view().check(Move::Deal),
        Err(IllegalMove::ReserveTooEarly { waiting: mv("KH-2") })
    );
    assert_eq!(
        position("K..5HAH/_/_/_/_/_/_ 4H3H2H wasp+late-reserve").view().check(Move::Deal),
        Ok(())
    );
}

#[test]
fn kept_runs_win_only_in_columns_of_their_own() {
    let mut table = position("K..ACK..AD/K..AH/K..AS/_/_/_/_ _ scorpion+keep-runs");
    assert_eq!((table.status(), table.score()), (Status::Playing, 92));
    play(&mut table, "KD-7");
    assert_eq!((table.status(), table.score()), (Status::Won, 100));
    assert_eq!(table.view().check(mv("KD-6")), Err(IllegalMove::AlreadyWon));
}

#[test]
fn one_column_holds_all_52_cards_and_wasp_lists_312_moves() {
    let mut table = position("_/_/_/_/_/_/ACK..2CADK..2DAHK..2HASK..2S _ wasp");
    assert_eq!((table.legal_moves().len(), table.legal_moves().count()), (312, 312));
    assert_eq!(play(&mut table, "AC-1"), ["AC and 51 more move from column 7 to 1"]);
}

#[test]
fn deal_undo_deal_gives_the_same_cards() {
    let mut game = game(3, "4C-5C");
    let (before, events) = (*game.position(), game.play(Move::Deal).unwrap());
    let after = *game.position();
    game.undo().unwrap();
    assert_eq!(*game.position(), before);
    assert_eq!((game.play(Move::Deal), *game.position()), (Ok(events), after));
}

#[test]
fn save_load_restart_keeps_the_origin_and_the_moves() {
    let won = game(3, DEAL_3_WIN);
    let mut loaded = Record::new(won.clone()).to_string().parse::<Record>().unwrap().into_game();
    assert_eq!(loaded.view().status(), Status::Won);
    loaded.restart();
    assert_eq!(*loaded.position(), Position::deal(3, Rules::SCORPION));
    assert_eq!((loaded.undo(), loaded.position_at(1)), (None, None));
    while loaded.redo().is_some() {}
    assert_eq!(loaded, won);
}

#[test]
fn a_game_takes_no_more_moves_than_a_record_holds() {
    let mut game = long_game(Game::MAX_MOVES);
    assert_eq!(game.play(mv("AD-3")), Err(IllegalMove::TooManyMoves));
    let mut record = Record::new(game);
    record.set_extra("x-notes", &"n".repeat(383 << 10)).unwrap();
    assert_eq!(record.to_string().parse(), Ok(record));
}

#[test]
fn a_layout_of_any_size_is_refused_without_panic() {
    let mut layout = Layout::from(&Position::deal(3, Rules::SCORPION));
    layout.columns[0].face_down = vec![None; 300];
    assert!(layout.to_view().is_err());
    layout.columns.clear();
    assert!(layout.to_position().is_err());
}
