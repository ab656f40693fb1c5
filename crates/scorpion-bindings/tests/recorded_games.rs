//! Writes `recorded-games.json`, and fails while it is stale.
//!
//! A game has a start, and steps to take in order. A step is a `call` with its arguments, and then
//! Rust's results or the code of its `error`. Words are left out, as they may change.

use expect_test::expect_file;
use scorpion_analysis::{Analyst, Grade, is_stuck};
use scorpion_bindings::{
    Error, PlainAnalysis, PlainFairReview, PlainHint, PlainView, advisor, game_from_secret, grade,
    plain_events, play, read_record,
};
use scorpion_core::{BuildRule, Card, Events, Game, Layout, Rank, Rules, Suit};
use scorpion_solver::Solver;
use serde_json::{Value, json};

/// The JSON of one game, with a line for each step.
fn record(start: &Value, mut game: Game, script: &str) -> String {
    let steps: Vec<_> = script.split(", ").map(|step| take(&mut game, step)).collect();
    let (start, end) = (sorted(start), json!(game.position().to_string()));
    format!("  {{\"start\": {start}, \"steps\": [\n{}\n  ], \"end\": {end}}}", lines(&steps))
}

fn lines(values: &[Value]) -> String {
    let lines: Vec<_> = values.iter().map(|value| format!("    {}", sorted(value))).collect();
    lines.join(",\n")
}

/// The order of keys would otherwise depend on which features other crates give `serde_json`.
fn sorted(value: &Value) -> Value {
    let mut value = value.clone();
    value.sort_all_objects();
    value
}

fn take(game: &mut Game, step: &str) -> Value {
    let (call, argument) = step.split_once(' ').unwrap_or((step, ""));
    let mut step = match call {
        "play" => {
            let played = argument.parse().map_err(Error::from).and_then(|mv| play(game, mv));
            let mut step = match played {
                Ok(events) => changes(Some(events), game),
                Err(error) => json!({ "error": error.code }),
            };
            step["move"] = argument.into();
            step
        }
        "undo" => changes(game.undo(), game),
        "redo" => changes(game.redo(), game),
        "view" => json!({
            "view": PlainView::from(game.view()),
            "legal": game.view().legal_moves().collect::<Vec<_>>(),
            "stuck": is_stuck(game.view()),
        }),
        "solve" => {
            let analysis = PlainAnalysis::find(&mut Solver::new(), game.position());
            let knot = analysis.knot.map(|knot| knot.cards);
            json!({ "verdict": analysis.solution.verdict, "knot": knot })
        }
        "hint" => {
            let effort = argument.parse().unwrap();
            let hint =
                PlainHint::from(advisor(Some(effort), None, None).hint(game.view()).unwrap());
            json!({ "effort": effort, "move": hint.mv, "reason": hint.reason.name() })
        }
        "grade" => json!({ "grade": grade(&mut Analyst::new(), game.start()).unwrap() }),
        "fair-review" => {
            let review = PlainFairReview::from(Analyst::new().review(game));
            json!({ "outcome": review.outcome.kind, "blame": review.blame, "lostBy": review.lost_by })
        }
        _ => panic!("`{call}` is no call"),
    };
    step["call"] = call.into();
    step
}

fn changes(events: Option<Events>, game: &Game) -> Value {
    let kinds = |events: Events| -> Vec<_> {
        plain_events(&events).into_iter().map(|event| event.kind).collect()
    };
    json!({ "events": events.map(kinds), "view": game.view().to_string() })
}

fn deal(id: &str, rules: &str, script: &str) -> String {
    let game = read_record(id, Some(rules.parse().unwrap())).unwrap().into_game();
    record(&json!({ "deal": id, "rules": rules }), game, script)
}

/// Four runs that lack only their Aces. From one rank to the next, a run goes `stride` suits on.
fn ending(build: BuildRule, stride: usize) -> String {
    const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
    let mut layout = Layout::new(Rules::SCORPION.with_build(build));
    for run in 0..4 {
        for (place, rank) in Rank::ALL.into_iter().rev().enumerate() {
            let column = if rank == Rank::Ace { 4 + run.min(2) } else { run };
            layout.columns[column].face_up.push(Card::new(rank, SUITS[(run + stride * place) % 4]));
        }
    }
    let position = layout.to_position().unwrap();
    let script = "play AC, undo, redo, view, hint 1, play AD, play AH, play AS, play deal";
    record(&json!({ "position": position.to_string() }), Game::from_position(position), script)
}

fn secret() -> String {
    let secret: Vec<u8> = (1..=32).collect();
    let game = game_from_secret(&secret, Rules::WASP_II).unwrap();
    record(&json!({ "secret": secret, "rules": "wasp-ii" }), game, "play deal, undo")
}

fn daily(date: &str, rules: &str, grade: Grade) -> Value {
    let deal = Analyst::new().daily(date.parse().unwrap(), rules.parse().unwrap(), grade).unwrap();
    json!({ "date": date, "rules": rules, "grade": grade, "deal": deal.to_string() })
}

#[test]
fn the_recorded_games_are_fresh() {
    let games = [
        deal(
            "3",
            "scorpion",
            "view, undo, grade, solve, hint 0, hint 1, play 6H-7S, play KD, play QH, play 4C-2, \
             play 6H-8H, play nonsense, play 4c on 5c, play 8C, play AH, play 5H, undo, redo, redo",
        ),
        deal("3", "scorpion", "play deal, play deal, solve, fair-review, undo, fair-review"),
        deal("2", "scorpion", "solve, grade, fair-review"),
        deal("pysol:123", "wasp+late-reserve", "view, play deal, solve"),
        deal("3", "scorpion+same-color", "view, play 6H-7S, play 4C-5C, solve, hint 1, grade"),
        deal("3", "scorpion+any-suit", "play 4C, solve, hint 0, grade"),
        deal("3", "scorpion+alternate-color", "play 4C-5C, play 4C, solve, hint 0"),
        ending(BuildRule::SameSuit, 0),
        ending(BuildRule::SameColor, 2),
        ending(BuildRule::AnySuit, 3),
        ending(BuildRule::AlternateColor, 1),
        secret(),
    ];
    let dailies = [
        daily("2027-01-31", "scorpion", Grade::Easy),
        daily("2028-02-29", "scorpion", Grade::Hard),
        daily("2027-01-31", "scorpion+same-color", Grade::Medium),
    ];
    let (games, dailies) = (games.join(",\n"), lines(&dailies));
    let recorded = format!("{{\"games\": [\n{games}\n], \"daily\": [\n{dailies}\n]}}\n");
    expect_file!["recorded-games.json"].assert_eq(&recorded);
}
