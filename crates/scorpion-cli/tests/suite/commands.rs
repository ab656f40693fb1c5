//! The commands that answer and exit.

use std::fmt::Write as _;
use std::io::{Read, Write};

use scorpion_solitaire::{Position, Rules};
use scorpion_tests::DEAL_3_WIN;
use serde_json::json;

use crate::scorpion::{command, run, run_in, run_with};

fn transcripts(commands: &[&[&str]]) -> String {
    commands.iter().fold(String::new(), |mut all, args| {
        let words: Vec<_> = args.iter().map(|arg| arg.escape_debug().to_string()).collect();
        writeln!(all, "$ scorpion {}\n{}", words.join(" "), run(args).transcript()).unwrap();
        all
    })
}

#[test]
fn help() {
    let each = ["play", "pick", "show", "solve", "review", "hint", "survey", "completions"]
        .map(|name| [name, "--help"]);
    let commands: Vec<&[&str]> =
        [&["--help"][..]].into_iter().chain(each.iter().map(|args| &args[..])).collect();
    assert_snapshot!(transcripts(&commands));
}

#[test]
fn opening_boards() {
    assert_snapshot!(transcripts(&[
        &["show", "3"],
        &["show", "pysol:1", "--rules", "wasp-ii", "--reveal"],
        &["show", "3", "--board"],
        &["show", "3", "--board", "--reveal"],
        &["show", "3", "4c-5c", "deal", "--record"],
        &["show", "3", "--json", "--reveal"],
    ]));
}

#[test]
fn a_whole_won_game() {
    assert_snapshot!(run(&["show", "3", DEAL_3_WIN, "--steps", "--json"]).transcript());
}

#[test]
fn failures() {
    let view = Position::deal(3, Rules::SCORPION).view().to_string();
    assert_snapshot!(transcripts(&[
        &["show", "3", "4C-5C", "6H-7S", "deal"],
        &["show", "3", "4C-5C\x1b]0;title\x07"],
        &["show", "game.txt"],
        &["show", "."],
        &["show", "-"],
        &["show", "pysol:0"],
        &["show", &view, "--rules", "wasp"],
        &["show", &view, "4C-5C", "deal"],
        &["show", &view, "--reveal"],
        &["solve", &view],
        &["play", &view, "--forgiving"],
        &["survey", "9..1"],
        &["show", "3", "--rules", "\x1b[31m\x07spider"],
        &["show", "3", "--record", "--json"],
        &["show"],
    ]));
}

#[test]
fn faults_in_files_are_underlined() {
    let board = run(&["show", "3", "--board", "--reveal"]).stdout;
    let inputs = [
        b"deal: 3\r\nmoves: 4C-5C\r\n\t1. AH-2H, 5\xE2\x99\xA5-7\xE2\x99\xA5 deal\r\n".to_vec(),
        board.replace("6S", "6H").replace("9C", "9S").into(),
        board.replace(" 6S", "").into(),
        board.replace("5: TH 4C 9D 7D JD 6D 2H\n", "").into(),
        format!("deal: 3\nmoves: {}KS-8 {}", "deal ".repeat(500), "deal ".repeat(500)).into(),
        run(&["show", "3"]).stdout.into(),
        b"Caf\xE9\ndeal: 3".to_vec(),
        b"\x7FELF\x02\x01\0".to_vec(),
    ];
    assert_snapshot!(inputs.map(|input| run_with(&["show", "-"], input).transcript()).join("\n"));
}

#[test]
fn a_deal_id_wins_over_a_file_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("3"), "deal: 4").unwrap();
    let shown = |game| run_in(folder.path(), &["show", game, "--record"], "").stdout;
    assert!(shown("3").contains("deal: 3\n") && shown("./3").contains("deal: 4\n"));
}

#[test]
fn endless_input_is_refused() {
    for args in [["show", "-"], ["play", "3"]] {
        let mut child = command(&std::env::temp_dir(), &args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let written = (0..1024).take_while(|_| stdin.write_all(&[b' '; 16_384]).is_ok()).count();
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        assert!(written < 1024 && String::from_utf8_lossy(&output.stderr).contains("1 MiB"));
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child =
        command(&std::env::temp_dir(), &["survey", "1..99999999999", "--each"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let colored = |variables: &[&str]| {
        let mut show = command(&std::env::temp_dir(), &["show", "3"]);
        show.envs(variables.iter().map(|name| (name, "1"))).output().unwrap().stdout.contains(&0x1B)
    };
    assert_eq!(
        [colored(&[]), colored(&["CLICOLOR_FORCE"]), colored(&["CLICOLOR_FORCE", "NO_COLOR"])],
        [false, true, false]
    );
}

#[test]
fn solve_gives_a_line_that_show_accepts() {
    let solved = run(&["solve", "3", "4C-5C", "--json"]).json();
    let line = solved["moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
    let args: Vec<_> = ["show", "--json", "3", "4C-5C"].into_iter().chain(line).collect();
    assert_eq!(
        (&solved["verdict"], &run(&args).json()["status"]),
        (&json!("winnable"), &json!("won"))
    );
    assert_eq!(run(&["solve", "1", "--json"]).json()["verdict"], "unwinnable");
    assert_eq!(
        run(&["solve", "3", "--max-nodes", "5", "--json"]).json(),
        json!({
            "verdict": "unknown",
            "moves": [],
            "nodes": 5,
            "interruption": "node-limit",
            "knot": null,
        })
    );
}

#[test]
fn review_tells_the_outcomes_apart() {
    let review = |args: &[&str]| run(&[&["review", "--json"], args].concat()).json();
    assert_eq!(
        review(&["1"]),
        json!({
            "outcome": "never-winnable",
            "losing_move": null,
            "better": null,
            "blame": null,
            "lost_by": 0,
        })
    );
    assert_eq!(review(&["3", "4C-5C"])["outcome"], "still-winnable");
    assert_eq!(review(&["3", "--max-nodes", "1"])["outcome"], "unknown");
    let thrown = review(&["19", "deal"]);
    assert_eq!((&thrown["outcome"], &thrown["losing_move"]), (&json!("thrown-away"), &json!(1)));
    assert_eq!(review(&["19", thrown["better"].as_str().unwrap()])["outcome"], "still-winnable");
}

#[test]
fn hint_takes_a_typed_view_and_never_says_lost() {
    let board = run(&["show", "3", "--board"]).stdout;
    assert_eq!(
        run_with(&["hint", "-", "--json"], board).json(),
        run(&["hint", "3", "--json"]).json()
    );
    let stuck = "_/_/_/KHAHQHJHTH9H8H7H6H5H4H3H2H/_/_/_ _";
    assert_eq!(run(&["hint", stuck]).stdout, "No hint: no useful move is left\n");
    assert_eq!(run(&["hint", stuck, "--json"]).json()["move"], json!(null));
}

#[test]
fn surveys_add_up_on_any_number_of_threads() {
    let survey = |range, threads| run(&["survey", range, "--threads", threads, "--json"]).json();
    let (whole, first, second) =
        (survey("1..600", "1"), survey("1..250", "2"), survey("251..600", "5"));
    assert_eq!((&whole, &whole["winnable"]), (&survey("1..600", "3"), &json!(77)));
    for key in ["deals", "winnable", "unwinnable", "unknown", "nodes"] {
        assert_eq!(whole[key], first[key].as_u64().unwrap() + second[key].as_u64().unwrap());
    }
    let each = |threads| run(&["survey", "1..600", "--each", "--threads", threads]).stdout;
    assert!(
        each("1") == each("4")
            && each("2").starts_with("1\tunwinnable\n2\tunwinnable\n3\twinnable\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_survey_starts_no_more_threads_than_can_help() {
    // The stacks of 65,535 threads would take 128 GiB.
    let script = r#"ulimit -v 4000000; exec "$0" survey 1..10 --threads 65535 --json"#;
    assert_eq!(crate::scorpion::run_script(&std::env::temp_dir(), script, "").json()["deals"], 10);
}

#[test]
fn a_piped_record_keeps_its_text_and_no_control_character() {
    let record = "deal: 3\nx-a: \x1b[2Jb\u{9B}\nx-b: é\t\u{A0}\u{2067}c\n";
    let shown = run_with(&["show", "-", "--record"], record).stdout;
    assert!(shown.ends_with("x-a: \u{FFFD}[2Jb\u{FFFD}\nx-b: é\t\u{A0}\u{2067}c\n"), "{shown:?}");
}

#[test]
fn the_player_survey_counts_its_own_lines() {
    let args = ["survey", "1..200", "--player", "--effort", "instant"];
    let lines = run(&[&args[..], &["--each"]].concat()).stdout;
    let won = lines.matches("\twon\n").count();
    assert!(won > 0 && won + lines.matches("\tlost\n").count() == 200);
    assert_eq!(run(&[&args[..], &["--json"]].concat()).json()["won"], won);
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).stdout.contains("max-nodes"));
    }
}

#[test]
fn the_readme_shows_the_real_board() {
    let board = run(&["show", "3"]).stdout;
    assert!(include_str!("../../../../README.md").contains(&board), "README.md needs:\n{board}");
}
