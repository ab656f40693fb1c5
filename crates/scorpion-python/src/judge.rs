//! The functions that see every card. The session judges a game as its kind asks.

use pyo3::prelude::*;
use scorpion_analysis::MarkedMove;
use scorpion_bindings::{Drawn, PlainFairReview, PlainKnot, PlainVerdict, no_such_move};
use scorpion_core::{Position, Sentence};
use scorpion_solitaire::{NoAnswer, Session};
use scorpion_solver::{Knot, Review, ShortestLine, Solution, Verdict};

use crate::answers::{OrStopped, Outcome};
use crate::argument::{Arg, FromPython};
use crate::error::{Failure, Result};
use crate::game::{PyGame, whole};
use crate::reply::Reply;
use crate::watch::{Limit, Watch};

type GameRef = Py<PyGame>;

impl FromPython for GameRef {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let game = object.cast::<PyGame>().map_err(|_| Failure::wrong_type("a Game", object))?;
        Ok(game.clone().unbind())
    }
}

/// A game, or a position, which has neither a memory nor faces.
pub(crate) enum Judged {
    Game(GameRef),
    Position(Position),
}

impl FromPython for Judged {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        if object.is_instance_of::<PyGame>() {
            return GameRef::from_python(object).map(Self::Game);
        }
        Position::from_python(object).map(Self::Position)
    }
}

fn or_stopped<T>(answer: std::result::Result<T, NoAnswer>) -> Result<OrStopped<T>> {
    match answer {
        Err(NoAnswer::Interrupted(why)) => Ok(Err(why)),
        answer => Ok(Ok(answer?)),
    }
}

/// Whether a player who sees every card can win from here, and with which moves.
///
/// In a game, the hidden cards that the moves name then count as seen.
#[pyfunction]
#[pyo3(signature = (position, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn solve(
    py: Python<'_>,
    position: Arg<Judged>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<OrStopped<Solution<'static>>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(match position.0 {
        Judged::Game(game) => or_stopped(game.get().0.ask(&watch, Session::solve)?)?,
        Judged::Position(start) => Ok(watch.run(|it| it.solver().solve(&start).into_owned())?),
    }))
}

/// The winning line with the fewest moves, or the best that the limits let it find.
#[pyfunction]
#[pyo3(signature = (position, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn shortest(
    py: Python<'_>,
    position: Arg<Judged>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<OrStopped<ShortestLine>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(match position.0 {
        Judged::Game(game) => or_stopped(game.get().0.ask(&watch, shortest_line)?)?,
        Judged::Position(start) => Ok(watch.run(|search| search.solver().shortest(&start))?),
    }))
}

fn shortest_line(session: &mut Session) -> std::result::Result<ShortestLine, NoAnswer> {
    if session.is_forgiving() {
        // This takes an order of the unseen cards that can be won.
        session.solve()?;
    }
    let line = session.search().solver().shortest(whole(session)?.position());
    line.moves().iter().for_each(|mv| session.reveal(mv.named_cards()));
    Ok(line)
}

/// Whether a game can still be won. It names no card.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn verdict(
    py: Python<'_>,
    game: Arg<GameRef>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<PlainVerdict>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let verdict = or_stopped(game.0.get().0.ask(&watch, |it| it.verdict())?)?;
    Ok(Reply(PlainVerdict::split(verdict.unwrap_or_else(Verdict::Unknown)).0))
}

/// A few cards that wait for each other and so prove the game lost, if there are such.
#[pyfunction]
#[pyo3(signature = (position, /))]
pub(crate) fn knot(py: Python<'_>, position: Arg<Judged>) -> Result<Reply<Option<PlainKnot>>> {
    match position.0 {
        Judged::Game(game) => why_lost(py, Arg(game), None, None, None),
        Judged::Position(start) => {
            Ok(Reply(py.detach(|| Knot::find(&start)).as_ref().map(Into::into)))
        }
    }
}

/// The knot of a game. The hidden cards that it names then count as seen.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn why_lost(
    py: Python<'_>,
    game: Arg<GameRef>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<PlainKnot>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let explain = |session: &mut Session| {
        session.why_lost().map(|knot| knot.map(|knot| PlainKnot::from(&knot).drawn(session)))
    };
    Ok(Reply(game.0.get().0.ask(&watch, explain)??))
}

/// Where a game was lost, as a player who sees every card would say.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn review(
    py: Python<'_>,
    game: Arg<GameRef>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Outcome>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let review = |session: &mut Session| -> Result<Outcome> {
        let review = if session.is_forgiving() {
            or_stopped(session.review())?.map_or_else(Review::Unknown, |fair| fair.outcome)
        } else {
            session.search().solver().find_loss(&*whole(session)?)
        };
        let mut outcome = Outcome::from(review);
        outcome.0.text = session.say(&review);
        Ok(outcome)
    };
    Ok(Reply(game.0.get().0.ask(&watch, review)??))
}

/// Where a game was lost, and whether by a mistake or by bad luck, given what the player saw.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn fair_review(
    py: Python<'_>,
    game: Arg<GameRef>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<OrStopped<PlainFairReview>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let review = |it: &mut Session| it.review().map(|fair| PlainFairReview::from(fair).drawn(it));
    Ok(Reply(or_stopped(game.0.get().0.ask(&watch, review)?)?))
}

/// Every move of a game, with how good it was by what the player could see.
#[pyfunction]
#[pyo3(signature = (game, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn marks(
    py: Python<'_>,
    game: Arg<GameRef>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Vec<MarkedMove>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(game.0.get().0.ask(&watch, |session| session.marks())??))
}

/// The move of a number, from 1, with the mark that `marks` would give it.
#[pyfunction]
#[pyo3(signature = (game, number, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn mark_move(
    py: Python<'_>,
    game: Arg<GameRef>,
    number: Arg<u32>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<MarkedMove>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let number = number.0 as usize;
    let mark = |it: &mut Session| it.mark_move(number)?.ok_or_else(|| no_such_move(it, number));
    Ok(Reply(game.0.get().0.ask(&watch, mark)??))
}
