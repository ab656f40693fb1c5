//! The functions that go by what the player has seen, and by no other card.

use pyo3::prelude::*;
use scorpion_bindings::{
    self as bindings, Advice, Described, Drawn, GivenMove, PlainCaution, PlainHint, PlainRatedHint,
    optional,
};
use scorpion_core::{Knowledge, Move, View};
use scorpion_hint::Advisor;
use scorpion_solitaire::Session;

use crate::argument::{Arg, FromPython, given};
use crate::error::Result;
use crate::game::PyGame;
use crate::reply::Reply;
use crate::watch::{Limit, Watch};

/// What advice goes by, and the game whose faces it names, if it is asked of one.
pub(crate) struct Seen {
    known: Knowledge,
    game: Option<Session>,
}

impl FromPython for Seen {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let game = object.cast::<PyGame>().ok().map(|game| game.get().0.copy());
        let known = match &game {
            Some(game) => game.knowledge(),
            None => Knowledge::from_python(object)?,
        };
        Ok(Self { known, game })
    }
}

impl Seen {
    fn drawn<T: Drawn>(&self, value: T) -> T {
        match &self.game {
            Some(game) => value.drawn(game),
            None => value,
        }
    }

    fn resolve(&self, mv: GivenMove) -> Result<Move> {
        Ok(mv.resolve(self.known).map_err(|mut refusal| {
            let words = Described { kind: (), text: refusal.message, parts: refusal.parts.clone() };
            refusal.message = self.drawn(words).text;
            refusal
        })?)
    }
}

fn advise<T: Send>(
    watch: &Watch<'_>,
    effort: Option<Arg<u16>>,
    ask: impl FnOnce(&mut Advisor) -> T + Send,
) -> PyResult<Advice<T>> {
    let effort = bindings::effort(given(effort));
    watch.run(|search| Advice::of(&search.clone().with_effort(effort), ask))
}

/// The move to suggest, from what the player sees or knows. None if no move makes progress.
#[pyfunction]
#[pyo3(signature = (view, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn hint(
    py: Python<'_>,
    view: Arg<Seen>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<PlainHint>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let hint = advise(&watch, effort, |it| it.hint(view.0.known))?.plain();
    Ok(Reply(hint.map(|hint| view.0.drawn(hint))))
}

/// Every legal move, the best first, with what it does and how safe it is.
#[pyfunction]
#[pyo3(signature = (view, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn rank_moves(
    py: Python<'_>,
    view: Arg<Seen>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Vec<PlainRatedHint>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let ranking = advise(&watch, effort, |it| it.rate(view.0.known))?.plain();
    Ok(Reply(ranking.into_iter().map(|rated| view.0.drawn(rated)).collect()))
}

/// The classic mistakes that a legal move makes. This takes no search.
#[pyfunction]
#[pyo3(signature = (view, r#move, /))]
pub(crate) fn cautions(
    view: Arg<Seen>,
    r#move: Arg<GivenMove>,
) -> Result<Reply<Vec<PlainCaution>>> {
    let cautions = bindings::cautions(view.0.known.view(), view.0.resolve(r#move.0)?.into())?;
    Ok(Reply(cautions.into_iter().map(|caution| view.0.drawn(caution)).collect()))
}

/// The first of a legal move's cautions, unless the move is the hint.
#[pyfunction]
#[pyo3(signature = (view, r#move, /, *, effort=None, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn caution(
    py: Python<'_>,
    view: Arg<Seen>,
    r#move: Arg<GivenMove>,
    effort: Option<Arg<u16>>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<PlainCaution>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    let mv = view.0.resolve(r#move.0)?;
    let caution = advise(&watch, effort, |it| it.caution(view.0.known, mv))?.answer;
    Ok(Reply(caution.map(|caution| view.0.drawn(caution.into()))))
}

/// The moves that win once no card is hidden. None if a card is hidden, or no line wins.
#[pyfunction]
#[pyo3(signature = (view, /, *, max_nodes=None, max_memory=None, cancel=None))]
pub(crate) fn finish(
    py: Python<'_>,
    view: Arg<View>,
    max_nodes: Limit,
    max_memory: Limit,
    cancel: Option<Bound<'_, PyAny>>,
) -> Result<Reply<Option<Vec<Move>>>> {
    let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
    Ok(Reply(watch.run(|search| optional(search.analyst().finish(&view.0).map_err(Into::into)))??))
}
