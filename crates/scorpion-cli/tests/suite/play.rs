//! `scorpion play` with its moves piped in.

#[cfg(unix)]
mod terminal;

use scorpion_tests::DEAL_3_WIN;

use crate::scorpion::{run, run_with};

#[test]
fn deal_3_is_played_to_a_win() {
    for input in [DEAL_3_WIN.replace(' ', "\r\n"), DEAL_3_WIN.into()] {
        let output = run_with(&["play", "3", "--effort", "instant"], input);
        assert_eq!((output.code, output.stderr.as_str()), (0, ""));
        assert!(output.stdout.contains("You won!") && output.stdout.is_ascii());
    }
}

#[test]
fn a_session_with_mistakes() {
    let input = "help\nmoves\n6h 7s\nfly\nks-9\nundo\n4c\nundo\nredo\nredo\nsave\nundo 2\nundo x\nnew x\nrestart\nnew 1\nreview\nquit\ndeal";
    assert_snapshot!(run_with(&["play", "3"], input).transcript());
}

#[test]
fn a_loss_is_announced() {
    let output = run_with(&["play", "KHAHQHJHTH9H8H7H6H5H4H/3H2H/_/_/_/_/_ _"], "3h");
    assert_eq!(output.stdout.matches("The game is lost").count(), 1);
}

#[test]
fn the_way_back_to_an_unsaved_game_works() {
    let output = run_with(&["play", "3", "--rules", "wasp"], "4c\ndeal\n").stdout;
    let words: Vec<_> = output.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(words, ["scorpion", "play", "3", "--rules", "wasp", "4C-5C", "deal"]);
    assert!(run(&words[1..]).stdout.contains("Deal 3, wasp, move 2,"));
}

#[test]
fn a_bare_play_tells_about_winnable_deals() {
    assert!(run(&["play"]).stdout.contains("--winnable"));
    assert!(run(&["play", "5", "--winnable"]).stdout.contains("Deal 17,"));
    let twice = run_with(&["play", "--winnable"], "solve\nnew\nsolve").stdout;
    assert_eq!(twice.matches("\nwinnable (").count(), 2);
}

#[test]
fn a_named_deal_is_winnable_too_and_a_change_is_told() {
    let output = run_with(&["play", "17", "--winnable"], "new 1\nnew 17").stdout;
    assert!(output.contains("passes over deal 1;") && output.contains("Deal 3,"));
    assert_eq!(output.matches("passes over").count(), 1);
    assert!(run_with(&["play", "17"], "new 1").stdout.contains("Deal 1,"));
}

#[test]
fn cautions_can_be_turned_off() {
    assert!(run_with(&["play", "19"], "deal").stdout.contains("Caution: deal "));
    assert!(!run_with(&["play", "19", "--no-cautions"], "deal").stdout.contains("Caution"));
}

#[test]
fn a_house_layout_is_drawn_and_described() {
    let rules = "wasp+down-0000006+no-reserve";
    let output = run_with(&["play", "3", "--rules", rules], "deal\nhelp");
    assert_snapshot!(output.transcript());
}
