//! The calls that may take long. They take a game as text, which is how it reaches a worker.

use scorpion_analysis::Analyst;
use scorpion_bindings::{
    self as bindings, Error, PlainAnalysis, PlainCaution, PlainFairReview, PlainHint, PlainKnot,
    PlainMarkedMove, PlainRatedHint, PlainReview, PlainShortestLine, PlainSolution, PlainTally,
    limits, read_view,
};
use scorpion_core::{DealId, DealRange, Game};
use scorpion_hint::Advisor;
use scorpion_solver::{Knot, Limits, Solver};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::reply::{Reply, json};

fn read_game(text: &str) -> Result<Game, Error> {
    Ok(bindings::read_record(text, None)?.into_game())
}

#[wasm_bindgen(raw_module = "./stop.js")]
extern "C" {
    /// Every search asks this now and then. Some engines end a worker only while it is in
    /// JavaScript.
    #[wasm_bindgen(js_name = shouldStop)]
    fn should_stop() -> bool;
}

fn solver(nodes: Option<u64>, memory: Option<u64>) -> Solver {
    let mut solver = Solver::with_limits(limits(Limits::new(), nodes, memory));
    solver.cancel_when(should_stop);
    solver
}

fn analyst(nodes: Option<u64>, memory: Option<u64>) -> Analyst {
    let mut analyst = Analyst::with_limits(limits(Limits::new(), nodes, memory));
    analyst.cancel_when(should_stop);
    analyst
}

fn advisor(effort: Option<u16>, nodes: Option<u64>, memory: Option<u64>) -> Advisor {
    let mut advisor = bindings::advisor(effort, nodes, memory);
    advisor.cancel_when(should_stop);
    advisor
}

#[wasm_bindgen]
pub fn solve(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainSolution::from(&solver(nodes, memory).solve(read_game(game)?.position())))
}

#[wasm_bindgen]
pub fn analyze(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainAnalysis::find(&mut solver(nodes, memory), read_game(game)?.position()))
}

#[wasm_bindgen]
pub fn shortest(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainShortestLine::from(&solver(nodes, memory).shortest(read_game(game)?.position())))
}

#[wasm_bindgen]
pub fn knot(game: &str) -> Reply {
    json(&Knot::find(read_game(game)?.position()).as_ref().map(PlainKnot::from))
}

#[wasm_bindgen]
pub fn next_winnable(from: &str, rules: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&solver(nodes, memory).next_winnable(from.parse::<DealId>()?, rules.parse()?).ok())
}

#[wasm_bindgen]
pub fn review(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainReview::from(analyst(nodes, memory).review(&read_game(game)?).outcome))
}

#[wasm_bindgen]
pub fn fair_review(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainFairReview::from(analyst(nodes, memory).review(&read_game(game)?)))
}

#[wasm_bindgen]
pub fn marks(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    let marks = analyst(nodes, memory).marks(&read_game(game)?)?;
    json(&marks.into_iter().map(PlainMarkedMove::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn finish(view: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&bindings::finish(&mut analyst(nodes, memory), &read_view(view, None)?)?)
}

#[wasm_bindgen]
pub fn grade(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&bindings::grade(&mut analyst(nodes, memory), read_game(game)?.start())?)
}

#[wasm_bindgen]
pub fn pick(seed: u32, rules: &str, grade: &str) -> Reply {
    json(&analyst(None, None).pick(seed, rules.parse()?, grade.parse()?)?)
}

#[wasm_bindgen]
pub fn daily(date: &str, rules: &str, grade: &str) -> Reply {
    json(&analyst(None, None).daily(date.parse()?, rules.parse()?, grade.parse()?)?)
}

#[wasm_bindgen]
pub fn survey(
    deals: &str,
    rules: &str,
    question: &str,
    effort: Option<u16>,
    nodes: Option<u64>,
    memory: Option<u64>,
) -> Reply {
    let (deals, question) = (deals.parse::<DealRange>()?, bindings::question(question, effort)?);
    let tally = analyst(nodes, memory).survey(deals, rules.parse()?, question)?;
    json(&PlainTally::new(&tally, question))
}

#[wasm_bindgen]
pub fn hint(view: &str, effort: Option<u16>, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&advisor(effort, nodes, memory).hint(&read_view(view, None)?).map(PlainHint::from))
}

#[wasm_bindgen]
pub fn rate(view: &str, effort: Option<u16>, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    let rated = advisor(effort, nodes, memory).rate(&read_view(view, None)?);
    json(&rated.into_iter().map(PlainRatedHint::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn caution(
    view: &str,
    mv: &str,
    effort: Option<u16>,
    nodes: Option<u64>,
    memory: Option<u64>,
) -> Reply {
    let view = read_view(view, None)?;
    let mv = bindings::resolve(&view, mv.parse()?)?;
    json(&advisor(effort, nodes, memory).caution(&view, mv).map(PlainCaution::from))
}
