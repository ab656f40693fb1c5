//! Grades, blame, knots and stuck games on the command line.

use scorpion_solitaire::analysis::{Analyst, Grade};
use scorpion_solitaire::solver::Solver;
use scorpion_solitaire::{BuildRule, Position, Rules, Status};
use scorpion_tests::casual::CasualPlayer;
use serde_json::json;

#[cfg(unix)]
use crate::scorpion::command;
use crate::scorpion::{run, run_with};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The deals that a session drew, in order.
fn deals_in(output: &str) -> Vec<u64> {
    let headings = output.lines().filter_map(|line| line.strip_prefix("Deal ")?.split_once(','));
    headings.map(|(id, _)| id.parse().unwrap()).collect()
}

#[test]
fn pick_prints_a_deal_of_the_grade() {
    let pick = |line| run(&words(line)).stdout;
    assert_eq!(pick("pick --daily 2027-01-01"), "202701010003\n");
    assert_eq!(pick("pick --grade easy --seed 1"), "10010\n");
    let deals =
        [(); 2].map(|()| pick("pick --grade hard --rules wasp").trim().parse::<u64>().unwrap());
    assert_ne!(deals[0], deals[1]);
    assert_eq!(Analyst::new().grade(&Position::deal(deals[0], Rules::WASP)), Ok(Grade::Hard));
    for line in ["pick --daily 2027-02-29", "pick --grade simple", "play 3 --grade easy"] {
        assert_eq!(run(&words(line)).code, 2, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn today_is_the_local_date() {
    // These zones are 26 hours apart, so their dates always differ.
    let [west, east] = ["WEST12", "EAST-14"].map(|zone| {
        let mut pick = command(&std::env::temp_dir(), &["pick", "--daily"]);
        let printed = String::from_utf8(pick.env("TZ", zone).output().unwrap().stdout).unwrap();
        printed.trim().parse::<u64>().unwrap() / 10_000
    });
    assert!(west < east, "{west} and {east}");
}

#[test]
fn new_keeps_the_grade_and_tells_that_of_a_named_deal() {
    let output =
        run_with(&words("play --daily 2027-01-01 --grade easy"), "new\nnew 1\nnew 3").stdout;
    let [daily, random, 1, 3] = deals_in(&output)[..] else { panic!("{output}") };
    assert!(daily == 202_701_010_071 && random != daily);
    assert_eq!(Analyst::new().grade(&Position::deal(random, Rules::SCORPION)), Ok(Grade::Easy));
    assert!(output.contains("This deal cannot be won.") && output.contains("its grade is medium"));
}

#[test]
fn a_winnable_deal_is_played_to_the_win_under_each_build_rule() {
    for &build in BuildRule::ALL {
        let rules = Rules::SCORPION.with_build(build);
        let play = |input: &str| {
            run_with(&["play", "1", "--winnable", "--rules", &rules.to_string()], input).stdout
        };
        let start = Position::deal(deals_in(&play(""))[0], rules);
        let line: Vec<_> =
            Solver::new().solve(&start).moves().iter().map(ToString::to_string).collect();
        assert!(play(&line.join(" ")).contains("You won!"), "{rules}");
    }
}

#[test]
fn a_survey_counts_the_grades_that_it_lists() {
    let lines = run(&words("survey 1..200 --grades --each")).stdout;
    assert!(lines.starts_with("1\tunwinnable\n2\tunwinnable\n3\tmedium\n"));
    let counted = run(&words("survey 1..200 --grades --json")).json();
    for grade in Grade::ALL {
        let listed = lines.matches(&format!("\t{grade}\n")).count();
        assert!(listed > 0 && counted["grades"][grade.to_string()] == listed, "{counted}");
    }
    assert_eq!(run(&words("survey 1..1 --grades --each --max-nodes 0")).stdout, "1\tunknown\n");
}

#[test]
fn review_gives_blame_and_marks() {
    let review = run(&words("review 19 deal --json --marks")).json();
    assert_eq!((&review["blame"], &review["lost_by"]), (&json!("mistake"), &json!(1)));
    assert_eq!(
        review["marks"],
        json!([{"move": "deal", "mark": "mistake", "better": review["better"]}])
    );
    let sentence = run(&words("review 19 deal")).stdout;
    assert!(sentence.contains("mistake") && sentence.contains(review["better"].as_str().unwrap()));
}

#[test]
fn each_ranked_hint_has_its_safety() {
    let hint = run(&words("hint 19 --json --effort 2")).json();
    let ranked = hint["ranked"].as_array().unwrap();
    let deal = ranked.iter().find(|ranked| ranked["move"] == "deal").unwrap();
    assert!(deal["safety"].as_f64().unwrap() < hint["safety"].as_f64().unwrap());
    assert!(hint["sample"].as_u64().unwrap() > 0);
    assert!(ranked.iter().all(|ranked| ranked["sample"] == hint["sample"]));
}

#[test]
fn solve_names_the_knot() {
    let knot = &run(&words("solve 2 --json")).json()["knot"];
    assert!(!knot["cards"].as_array().unwrap().is_empty());
    assert!(run(&words("solve 2")).stdout.contains(knot["text"].as_str().unwrap()));
    assert_eq!(run(&words("solve 3 --json")).json()["knot"], json!(null));
}

#[test]
fn the_shortest_line_wins_and_says_if_it_is_proved() {
    let shortest = run(&words("solve 3 --shortest --json")).json();
    let line: Vec<String> = serde_json::from_value(shortest["moves"].clone()).unwrap();
    assert_eq!(run(&["show", "3", &line.join(" "), "--json"]).json()["status"], "won");
    let expected = Solver::new().shortest(&Position::deal(3, Rules::SCORPION));
    assert_eq!((line.len(), &shortest["proved"]), (expected.moves().len(), &json!(true)));
    assert!(run(&words("solve 3 --shortest")).stdout.ends_with(", proved shortest\n"));
    let lost = run(&words("solve 2 --shortest --json")).json();
    assert!(lost["proved"] == false && lost["knot"].is_object());
}

#[test]
fn a_stuck_game_is_told_though_it_has_moves() {
    let mut games = (1..).map(|deal| {
        let rules = Rules::SCORPION.with_build(BuildRule::SameColor);
        CasualPlayer::Random.play(&Position::deal(deal, rules), 0)
    });
    let game = games.find(|game| {
        game.status() == Status::Playing && scorpion_solitaire::View::is_stuck(game.view())
    });
    let game = game.unwrap().position().to_string();
    let shown = run(&["show", &game, "--json"]).json();
    assert_eq!((&shown["status"], &shown["stuck"]), (&json!("playing"), &json!(true)));
    assert!(run(&["show", &game]).stdout.contains("Status: playing, but stuck"));
    assert!(run(&["play", &game]).stdout.contains("You are stuck"));
    assert_eq!(run(&words("show 3 --json")).json()["stuck"], false);
}

#[test]
fn finish_plays_the_rest_once_nothing_is_hidden() {
    let input = "finish\nkh\nqh\nfinish\nfinish\nundo";
    let output = run_with(&["play", "QH:KH/JHTH9H8H7H6H5H4H3H2HAH/_/_/_/_/_ _"], input);
    assert!(output.stdout.contains("`finish` plays the rest"));
    assert_eq!(output.stdout.matches("You won!").count(), 1);
    assert_eq!(output.stdout.matches(", move 2,").count(), 2);
    assert!(output.stderr.contains("still hidden") && output.stderr.contains("already won"));
}

#[test]
fn a_refusal_says_what_the_table_shows() {
    assert!(run_with(&["play", "3"], "qh").stderr.contains("KH, which is in the same column"));
}
