//! The calls that may take long. They take a game as text, which is how it reaches a worker.

use scorpion_bindings::{
    self as bindings, Error, ErrorCode, PlainAnalysis, PlainFairReview, PlainForgivingMove,
    PlainHint, PlainMarkedMove, PlainRatedHint, PlainReview, PlainShortestLine, PlainSolution,
    PlainTally, Search, optional, read_view,
};
use scorpion_core::{DealRange, Game};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::knowledge::read_known;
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

fn search(nodes: Option<u64>, memory: Option<u64>) -> Search {
    Search::new(nodes, memory).cancel_when(should_stop)
}

#[wasm_bindgen]
pub fn solve(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainSolution::from(&search(nodes, memory).solve(read_game(game)?.position())))
}

#[wasm_bindgen]
pub fn analyze(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    let position = *read_game(game)?.position();
    json(&PlainAnalysis::new(&search(nodes, memory).solve(&position), &position))
}

#[wasm_bindgen]
pub fn shortest(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainShortestLine::from(&search(nodes, memory).shortest(read_game(game)?.position())))
}

#[wasm_bindgen]
pub fn knot(game: &str) -> Reply {
    json(&Search::knot(read_game(game)?.position()))
}

#[wasm_bindgen]
pub fn find_winnable(from: &str, rules: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&search(nodes, memory).next_winnable(from.parse()?, rules.parse()?)?)
}

/// As released, it gives null for the end of the series and for too many undecided deals.
#[wasm_bindgen]
pub fn next_winnable(from: &str, rules: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    use ErrorCode::{MemoryLimit, NodeLimit, SeriesEnded};

    match search(nodes, memory).next_winnable(from.parse()?, rules.parse()?) {
        Err(Error { code: SeriesEnded | NodeLimit | MemoryLimit, .. }) => json(&()),
        found => json(&found?),
    }
}

#[wasm_bindgen]
pub fn review(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainReview::from(search(nodes, memory).review(&read_game(game)?)))
}

#[wasm_bindgen]
pub fn fair_review(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainFairReview::from(search(nodes, memory).fair_review(&read_game(game)?)))
}

#[wasm_bindgen]
pub fn marks(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    let marks = search(nodes, memory).marks(&read_game(game)?)?;
    json(&marks.into_iter().map(PlainMarkedMove::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn mark_move(game: &str, number: usize, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&PlainMarkedMove::from(search(nodes, memory).mark_move(&read_game(game)?, number)?))
}

#[wasm_bindgen]
pub fn finish(view: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&optional(search(nodes, memory).finish(&read_view(view, None)?))?)
}

#[wasm_bindgen]
pub fn grade(game: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    json(&optional(search(nodes, memory).grade(read_game(game)?.start()))?)
}

#[wasm_bindgen]
pub fn pick(seed: u32, rules: &str, grade: &str) -> Reply {
    json(&search(None, None).pick(seed, rules.parse()?, grade.parse()?)?)
}

#[wasm_bindgen]
pub fn daily(date: &str, rules: &str, grade: &str) -> Reply {
    json(&search(None, None).daily(date.parse()?, rules.parse()?, grade.parse()?)?)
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
    let tally = search(nodes, memory).survey(deals, rules.parse()?, question)?;
    json(&PlainTally::new(&tally, question))
}

#[wasm_bindgen]
pub fn hint(
    known: &str,
    is_knowledge: bool,
    effort: Option<u16>,
    nodes: Option<u64>,
    memory: Option<u64>,
) -> Reply {
    let known = read_known(known, is_knowledge)?;
    let hint = search(nodes, memory).hint(&known, bindings::effort(effort));
    json(&hint.answer.map(PlainHint::from))
}

#[wasm_bindgen]
pub fn rate(
    known: &str,
    is_knowledge: bool,
    effort: Option<u16>,
    nodes: Option<u64>,
    memory: Option<u64>,
) -> Reply {
    let known = read_known(known, is_knowledge)?;
    let rated = search(nodes, memory).rate(&known, bindings::effort(effort));
    json(&rated.answer.into_iter().map(PlainRatedHint::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn caution(
    known: &str,
    is_knowledge: bool,
    mv: &str,
    effort: Option<u16>,
    nodes: Option<u64>,
    memory: Option<u64>,
) -> Reply {
    let known = read_known(known, is_knowledge)?;
    json(&search(nodes, memory).caution(&known, mv.parse()?, bindings::effort(effort))?)
}

/// The record after the move, and what happened.
#[wasm_bindgen]
pub fn play_forgiving(game: &str, mv: &str, nodes: Option<u64>, memory: Option<u64>) -> Reply {
    let mut record = bindings::read_record(game, None)?;
    let played = search(nodes, memory).play_forgiving(&mut record, mv.parse()?)?;
    json(&(record.to_string(), PlainForgivingMove::from(played)))
}
