//! The solver and the hints. They take a game as text, which is how it reaches a worker.

use scorpion_core::DealId;
use scorpion_hint::{Advisor, Effort};
use scorpion_notation::Document;
use scorpion_solver::{Limits, Review, Solver};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::read_record;
use crate::reply::{Reply, described, parse};

fn solver(max_nodes: Option<u64>) -> Solver {
    Solver::with_limits(
        max_nodes.map_or(Limits::new(), |nodes| Limits::new().with_max_nodes(nodes)),
    )
}

#[wasm_bindgen]
pub fn solve(game: &str, max_nodes: Option<u64>) -> Reply {
    let mut solver = solver(max_nodes);
    let solution = solver.solve(read_record(game)?.game().position());
    let verdict = solution.verdict().to_string();
    Ok(json!({ "verdict": verdict, "moves": solution.moves(), "nodes": solution.nodes() })
        .to_string())
}

#[wasm_bindgen]
pub fn next_winnable(from: &str, rules: &str, max_nodes: Option<u64>) -> Reply {
    let (from, rules) = (parse::<DealId>(from, "bad-deal-id")?, parse(rules, "bad-rules")?);
    Ok(json!(solver(max_nodes).next_winnable(from, rules).ok()).to_string())
}

#[wasm_bindgen]
pub fn review(game: &str, max_nodes: Option<u64>) -> Reply {
    let json = match solver(max_nodes).review(read_record(game)?.game()) {
        Review::Unknown(why) => json!({ "type": "unknown", "text": why.to_string() }),
        review => described(&review),
    };
    Ok(json.to_string())
}

#[wasm_bindgen]
pub fn hint(game: &str, effort: Option<u16>) -> Reply {
    let view = game.parse::<Document>()?.view();
    let hint = Advisor::new(effort.map_or(Effort::DEFAULT, Effort::new)).hint(&view);
    let json = hint.map(|hint| {
        json!({ "move": hint.mv, "card": hint.mv.card(), "reason": described(&hint.reason) })
    });
    Ok(json!(json).to_string())
}
