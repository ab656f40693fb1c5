//! Feeds the recorded games to a program in C or C#, and compares its answers with Rust's.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value};
use xshell::{Cmd, Shell};

use crate::root;

type Object = Map<String, Value>;

#[derive(Deserialize)]
struct Recording {
    games: Vec<RecordedGame>,
    daily: Vec<Object>,
}

#[derive(Deserialize)]
struct RecordedGame {
    start: Object,
    steps: Vec<Object>,
    end: String,
}

/// A line for the program, and the answer that it must give.
struct Exchange {
    line: String,
    answer: Object,
}

impl Exchange {
    /// Takes the arguments out of a recorded object, which leaves its results.
    fn new(call: &str, mut recorded: Object, arguments: &[&str]) -> Self {
        let mut words = vec![call.to_owned()];
        words.extend(arguments.iter().filter_map(|&name| recorded.remove(name)).map(word));
        Self { line: words.join("\t") + "\n", answer: recorded }
    }
}

fn word(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}

fn exchanges(recording: Recording) -> Vec<Exchange> {
    let mut exchanges = Vec::new();
    for RecordedGame { start, steps, end } in recording.games {
        let call = if start.contains_key("secret") { "secret" } else { "start" };
        exchanges.push(Exchange::new(call, start, &["deal", "position", "secret", "rules"]));
        for mut step in steps {
            let call = step.remove("call").map(word).unwrap_or_default();
            let argument = if call == "play" { "move" } else { "effort" };
            exchanges.push(Exchange::new(&call, step, &[argument, "argument"]));
        }
        exchanges.push(Exchange::new("end", Object::from_iter([("end".into(), end.into())]), &[]));
    }
    for daily in recording.daily {
        exchanges.push(Exchange::new("daily", daily, &["date", "rules", "grade"]));
    }
    exchanges
}

pub fn check(sh: &Shell, replay: Cmd) -> Result<()> {
    let json = sh.read_file(root().join("crates/scorpion-bindings/tests/recorded-games.json"))?;
    let exchanges = exchanges(serde_json::from_str(&json)?);
    let lines: String = exchanges.iter().map(|exchange| exchange.line.as_str()).collect();
    let answers = replay.stdin(lines).read()?;
    ensure!(
        answers.lines().count() == exchanges.len(),
        "the program did not answer every recorded step"
    );
    for (Exchange { line, answer }, given) in exchanges.into_iter().zip(answers.lines()) {
        let from_rust = Value::Object(answer);
        let is_same = serde_json::from_str::<Value>(given)? == from_rust;
        ensure!(is_same, "{line}It gives   {given}\nRust gives {from_rust}");
    }
    println!("{} recorded steps give Rust's results", answers.lines().count());
    Ok(())
}
