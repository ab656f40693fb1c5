//! The calls that may take long. They take a game as text, which is how it reaches a worker.

use std::cell::Cell;

use scorpion_bindings::{
    self as bindings, Advice, Drawn, Error, ErrorCode, GivenMove, PlainAnalysis, PlainCaution,
    PlainFairReview, PlainForgivingMove, PlainKnot, PlainMarkedMove, PlainReview,
    PlainShortestLine, PlainSolution, PlainTally, PlainVerdict, optional, read_view,
};
use scorpion_core::DealRange;
use scorpion_solitaire::hint::Advisor;
use scorpion_solitaire::notation::Document;
use scorpion_solitaire::{DealId, Effort, Search, Sentence, Session, Verdict};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::whole_game;
use crate::knowledge::read_known;
use crate::reply::{Reply, from_json, json};

#[wasm_bindgen(raw_module = "./stop.js")]
extern "C" {
    /// Every search asks this now and then. Some engines end a worker only while it is in
    /// JavaScript.
    #[wasm_bindgen(js_name = shouldStop)]
    fn should_stop() -> bool;
}

/// The budget of a call that takes none.
const DEFAULTS: &str = "[null, null, null]";

/// A budget is the JSON of the most nodes, the most memory and the effort of hints.
fn search(budget: &str) -> Result<Search, Error> {
    let (nodes, memory, level): (_, _, Option<i64>) =
        from_json(budget, ErrorCode::Internal, "not a budget")?;
    let effort = level.map_or(Ok(Effort::DEFAULT), bindings::effort_of)?;
    Ok(bindings::search(nodes, memory).with_effort(effort).cancel_when(should_stop))
}

/// Keeps the advisor for the next call with the same budget, since each hint speeds up the next.
fn advise<T>(budget: &str, ask: impl FnOnce(&mut Advisor) -> T) -> Result<Advice<T>, Error> {
    thread_local! {
        static LAST: Cell<Option<(String, Advisor)>> = const { Cell::new(None) };
    }
    let mut advisor = match LAST.take() {
        Some((last_budget, advisor)) if last_budget == budget => advisor,
        _ => search(budget)?.advisor(),
    };
    let advice = Advice { answer: ask(&mut advisor), interruption: advisor.interruption() };
    LAST.set(Some((budget.into(), advisor)));
    Ok(advice)
}

fn open(game: &str, budget: &str) -> Result<Session, Error> {
    let mut session: Session = game.parse()?;
    session.set_search(search(budget)?);
    Ok(session)
}

/// The reply of a call that changes its game: the record afterwards, and the answer.
fn with_record(session: &Session, answer: &impl Serialize) -> Reply {
    json(&(session.to_string(), answer))
}

#[wasm_bindgen]
pub fn verdict(game: &str, budget: &str) -> Reply {
    json(&PlainVerdict::split(open(game, budget)?.verdict()?).0)
}

#[wasm_bindgen]
pub fn solve(game: &str, budget: &str) -> Reply {
    let mut session = open(game, budget)?;
    let solution = PlainSolution::from(&session.solve()?);
    with_record(&session, &solution)
}

#[wasm_bindgen]
pub fn analyze(game: &str, budget: &str) -> Reply {
    let mut session = open(game, budget)?;
    let solution = session.solve()?;
    let is_lost = solution.verdict() == Verdict::Unwinnable;
    let knot = if is_lost { find_knot(&mut session)? } else { None };
    let (_, interruption) = PlainVerdict::split(solution.verdict());
    with_record(&session, &PlainAnalysis { solution: (&solution).into(), interruption, knot })
}

#[wasm_bindgen]
pub fn shortest(game: &str, budget: &str) -> Reply {
    let mut session = open(game, budget)?;
    if session.is_forgiving() {
        // This gives it an order in which it wins.
        session.solve()?;
    }
    let line = session.search().solver().shortest(whole_game(&session)?.position());
    line.moves().iter().for_each(|mv| session.reveal(mv.named_cards()));
    with_record(&session, &PlainShortestLine::from(&line))
}

#[wasm_bindgen]
pub fn why_lost(game: &str, budget: &str) -> Reply {
    let mut session = open(game, budget)?;
    let knot = find_knot(&mut session)?;
    with_record(&session, &knot)
}

fn find_knot(session: &mut Session) -> Result<Option<PlainKnot>, Error> {
    Ok(session.why_lost()?.map(|knot| PlainKnot::from(&knot).drawn(session)))
}

#[wasm_bindgen]
pub fn knot(game: &str) -> Reply {
    json(&find_knot(&mut open(game, DEFAULTS)?)?)
}

#[wasm_bindgen]
pub fn play_forgiving(game: &str, mv: &str, budget: &str) -> Reply {
    let mut session = open(game, budget)?.forgiving()?;
    let turn = mv.parse::<GivenMove>()?.play(&mut session, &[])?;
    with_record(&session, &PlainForgivingMove::from(turn))
}

fn first_winnable(from: &str, rules: &str, search: &Search) -> Result<DealId, Error> {
    Ok(search.solver().next_winnable(from.parse::<DealId>()?, rules.parse()?)?)
}

#[wasm_bindgen]
pub fn find_winnable(from: &str, rules: &str, budget: &str) -> Reply {
    json(&first_winnable(from, rules, &search(budget)?)?)
}

/// It gives null for the end of the series and for too many undecided deals.
#[wasm_bindgen]
pub fn next_winnable(from: &str, rules: &str, budget: &str) -> Reply {
    use ErrorCode::{MemoryLimit, NodeLimit, SeriesEnded};

    match first_winnable(from, rules, &search(budget)?) {
        Err(Error { code: SeriesEnded | NodeLimit | MemoryLimit, .. }) => json(&()),
        found => json(&found?),
    }
}

#[wasm_bindgen]
pub fn review(game: &str, budget: &str) -> Reply {
    let session = open(game, budget)?;
    let review = if session.is_forgiving() {
        session.review()?.outcome
    } else {
        session.search().solver().find_loss(&whole_game(&session)?)
    };
    json(&PlainReview { text: session.say(&review), ..review.into() })
}

#[wasm_bindgen]
pub fn fair_review(game: &str, budget: &str) -> Reply {
    let session = open(game, budget)?;
    json(&PlainFairReview::from(session.review()?).drawn(&session))
}

#[wasm_bindgen]
pub fn marks(game: &str, budget: &str) -> Reply {
    let marks = open(game, budget)?.marks()?;
    json(&marks.into_iter().map(PlainMarkedMove::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn mark_move(game: &str, number: usize, budget: &str) -> Reply {
    let session = open(game, budget)?;
    let marked = session.mark_move(number)?;
    json(&PlainMarkedMove::from(marked.ok_or_else(|| bindings::no_such_move(&session, number))?))
}

#[wasm_bindgen]
pub fn finish(view: &str, budget: &str) -> Reply {
    let moves = search(budget)?.analyst().finish(&read_view(view, None)?);
    json(&optional(moves.map_err(Error::from))?)
}

#[wasm_bindgen]
pub fn grade(game: &str, budget: &str) -> Reply {
    let grade = search(budget)?.analyst().grade(whole_game(&game.parse()?)?.start());
    json(&optional(grade.map_err(Error::from))?)
}

#[wasm_bindgen]
pub fn graded(seed: u32, rules: &str, grade: &str) -> Reply {
    let session = search(DEFAULTS)?.graded(seed, rules.parse()?, grade.parse()?)?;
    with_record(&session, &session.deal_id())
}

#[wasm_bindgen]
pub fn daily(date: &str, rules: &str, grade: &str) -> Reply {
    let session = search(DEFAULTS)?.daily(date.parse()?, rules.parse()?, grade.parse()?)?;
    with_record(&session, &session.deal_id())
}

#[wasm_bindgen]
pub fn next_game(game: &str, seed: u32) -> Reply {
    let session = open(game, DEFAULTS)?.next_game(seed)?;
    with_record(&session, &session.deal_id())
}

#[wasm_bindgen]
pub fn survey(deals: &str, rules: &str, question: &str, budget: &str) -> Reply {
    let (deals, search) = (deals.parse::<DealRange>()?, search(budget)?);
    let level = question.ends_with("hints").then(|| search.advisor().effort().level());
    let question = bindings::question(question, level)?;
    let tally = search.analyst().survey(deals, rules.parse()?, question)?;
    json(&PlainTally::new(&tally, question))
}

/// The advice as a list, in the words of its game if `known` is a record.
fn drawn<Plain: Drawn>(
    known: &str,
    advice: impl IntoIterator<Item = Plain>,
) -> Result<Vec<Plain>, Error> {
    Ok(match known.parse()? {
        record @ (Document::Record(_) | Document::Followed(_)) => {
            let session = record.into();
            advice.into_iter().map(|one| one.drawn(&session)).collect()
        }
        _ => advice.into_iter().collect(),
    })
}

#[wasm_bindgen]
pub fn hint(known: &str, is_knowledge: bool, budget: &str) -> Reply {
    let knowledge = read_known(known, is_knowledge)?;
    let advice = advise(budget, |advisor| advisor.hint(knowledge))?;
    json(&drawn(known, advice.plain())?.first())
}

#[wasm_bindgen]
pub fn rate(known: &str, is_knowledge: bool, budget: &str) -> Reply {
    let knowledge = read_known(known, is_knowledge)?;
    let advice = advise(budget, |advisor| advisor.rate(knowledge))?;
    json(&drawn(known, advice.plain())?)
}

#[wasm_bindgen]
pub fn caution(known: &str, is_knowledge: bool, mv: &str, budget: &str) -> Reply {
    let knowledge = read_known(known, is_knowledge)?;
    let mv = mv.parse::<GivenMove>()?.resolve(knowledge)?;
    let caution = search(budget)?.advisor().caution(knowledge, mv);
    json(&drawn(known, caution.map(PlainCaution::from))?.first())
}
