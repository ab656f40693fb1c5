use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyString};
use scorpion_analysis::ForgivingMove;
use scorpion_bindings::{
    ErrorCode, GivenMove, adopt_forgiving, game_at, game_from_secret, knowledge, legal_mask,
    observation, play, remember, resolve,
};
use scorpion_core::{DealId, Event, Events, Game, Move, Position, Rules, Status};
use scorpion_notation::{Record, play_moves};

use crate::argument::{Arg, FromPython, text};
use crate::error::{Failure, Result};
use crate::knowledge::PyKnowledge;
use crate::moves::legal_moves;
use crate::notebook;
use crate::position::PyPosition;
use crate::reply::{Object, Recipe, Reply, ToPython, dataclass};
use crate::rules::or_scorpion;
use crate::text;
use crate::view::PyView;
use crate::watch::{Limit, Watch};

/// A game in progress: its start, the moves played, the moves undone, and its `x-` keys.
///
/// `Game(position)` starts one from any position. A call that raises leaves the game as it was.
#[pyclass(name = "Game", module = "scorpion_solitaire", frozen)]
pub(crate) struct PyGame(Mutex<Record>);

impl PyGame {
    pub(crate) fn holding(record: impl Into<Record>) -> Self {
        Self(Mutex::new(record.into()))
    }

    /// No Python code may run under this lock: it could hand the GIL to a thread that waits here.
    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (start, /))]
    fn new(start: &Bound<'_, PyAny>) -> Result<Self> {
        let start = start
            .cast::<PyPosition>()
            .map_err(|_| Failure::wrong_type("a Position (see also Game.deal)", start))?;
        Ok(Self::holding(Game::from_position(start.get().0)))
    }

    /// Starts a game from a deal id.
    #[staticmethod]
    #[pyo3(signature = (deal, rules=None))]
    fn deal(deal: Arg<DealId>, rules: Option<Arg<Rules>>) -> Self {
        Self::holding(Game::deal(deal.0, or_scorpion(rules)))
    }

    /// Starts a game that no player can work out from the view, from 32 random bytes.
    #[staticmethod]
    #[pyo3(signature = (secret, rules=None))]
    fn from_secret(secret: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        let secret = match (secret.cast::<PyBytes>(), secret.cast::<PyByteArray>()) {
            (Ok(bytes), _) => bytes.as_bytes().to_vec(),
            (_, Ok(array)) => array.to_vec(),
            _ => return Err(Failure::wrong_type("bytes", secret)),
        };
        Ok(Self::holding(game_from_secret(&secret, or_scorpion(rules))?))
    }

    /// Reads a record, deal id, position or board. `rules` are for a text that names none.
    #[staticmethod]
    #[pyo3(signature = (text, rules=None))]
    fn from_record(text: &Bound<'_, PyAny>, rules: Option<Arg<Rules>>) -> Result<Self> {
        Ok(Self::holding(text::read(text, rules)?.into_record()?))
    }

    /// The whole game as a text to store. It gives the hidden cards away.
    fn to_record(&self) -> String {
        self.record().to_string()
    }

    /// The deal that the game started from, unless it started from a position or a secret.
    #[getter]
    fn deal_id(&self) -> Reply<Option<DealId>> {
        Reply(self.record().game().deal_id())
    }

    /// The position before the first move.
    #[getter]
    pub(crate) fn start(&self) -> PyPosition {
        PyPosition(*self.record().game().start())
    }

    /// The position now, hidden cards included.
    #[getter]
    pub(crate) fn position(&self) -> PyPosition {
        PyPosition(*self.record().game().position())
    }

    /// What the player sees now.
    #[getter]
    pub(crate) fn view(&self) -> PyView {
        PyView(*self.record().game().view())
    }

    /// Short for `view.rules`.
    #[getter]
    fn rules(&self) -> Reply<Rules> {
        Reply(self.record().game().rules())
    }

    /// Short for `view.status`.
    #[getter]
    fn status(&self) -> Reply<Status> {
        Reply(self.record().game().status())
    }

    /// Short for `view.score`.
    #[getter]
    fn score(&self) -> u32 {
        self.record().game().view().score()
    }

    /// The moves played, from the first.
    #[getter]
    fn moves(&self) -> Reply<Vec<Move>> {
        Reply(self.record().game().moves().into())
    }

    /// The moves that `redo` would play, in that order.
    #[getter]
    fn undone(&self) -> Reply<Vec<Move>> {
        Reply(self.record().game().undone().into())
    }

    /// Your own data in the record, under keys such as `x-seconds`. Changes go to the game.
    #[getter]
    fn extras<'py>(slf: &Bound<'py, Self>) -> Object<'py> {
        slf.py().import("scorpion_solitaire._extras")?.call_method1("Extras", (slf,))
    }

    /// Short for `view.legal_moves()`.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        legal_moves(py, &self.view().0)
    }

    /// Short for `view.is_legal(move)`.
    fn is_legal(&self, r#move: Arg<GivenMove>) -> bool {
        resolve(&self.view().0, r#move.0).is_ok()
    }

    /// Short for `view.legal_mask()`.
    fn legal_mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &legal_mask(&self.view().0))
    }

    /// Short for `view.observation()`.
    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        PyByteArray::new(py, &observation(&self.view().0))
    }

    /// Plays a move or its text, forgets the undone moves, and returns what happened.
    ///
    /// Raises `IllegalMoveError` if the move breaks a rule.
    fn play(&self, r#move: Arg<GivenMove>) -> Result<Reply<Events>> {
        Ok(Reply(play(self.record().game_mut(), r#move.0)?))
    }

    /// Plays a written list of moves, or several moves: all of them, or none.
    fn play_moves(&self, moves: &Bound<'_, PyAny>) -> Result<()> {
        if moves.is_instance_of::<PyString>() {
            let list = text(moves, "a str", ErrorCode::BadText)?;
            return Ok(play_moves(self.record().game_mut(), list)?);
        }
        let moves = Vec::<GivenMove>::from_python(moves)?;
        let mut record = self.record();
        let mut game = record.game().clone();
        for mv in moves {
            play(&mut game, mv)?;
        }
        *record.game_mut() = game;
        Ok(())
    }

    /// Takes the last move back, if there is one, and returns the events that reverse it.
    fn undo(&self) -> Reply<Vec<Event>> {
        Reply(self.record().game_mut().undo().into_iter().flatten().collect())
    }

    /// Plays the last undone move again, if there is one, and returns its events.
    fn redo(&self) -> Reply<Vec<Event>> {
        Reply(self.record().game_mut().redo().into_iter().flatten().collect())
    }

    /// Undoes every move. They can be redone until another is played.
    fn restart(&self) {
        self.record().game_mut().restart();
    }

    /// What the player knows now: all that `remember` kept, and that the game's moves show.
    #[getter]
    fn knowledge(&self) -> Result<PyKnowledge> {
        Ok(PyKnowledge(knowledge(&self.record())?))
    }

    /// Keeps what the player knows in the record's key `x-seen`.
    ///
    /// Call it after every change: a new move drops the undone ones, and what they showed.
    fn remember(&self) -> Result<()> {
        Ok(remember(&mut self.record())?)
    }

    /// Plays a move of a forgiving game, and does what `remember` does.
    ///
    /// If the move would lose, the unseen cards first take an order that keeps the game winnable,
    /// where there is one. Tell the player whenever it is `forgiven`. It is not for contests or
    /// daily deals.
    #[pyo3(signature = (r#move, *, max_nodes=None, max_memory=None, cancel=None))]
    fn play_forgiving(
        &self,
        py: Python<'_>,
        r#move: Arg<GivenMove>,
        max_nodes: Limit,
        max_memory: Limit,
        cancel: Option<Bound<'_, PyAny>>,
    ) -> Result<Reply<ForgivingMove>> {
        let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
        // On a copy, as `cancel` is Python code.
        let before = self.record().clone();
        let mut after = before.clone();
        let played = watch.run(|search| search.play_forgiving(&mut after, r#move.0))??;
        adopt_forgiving(&mut self.record(), &before, after)?;
        Ok(Reply(played))
    }

    /// As `restart`, and returns the events that a client needs to follow it.
    fn undo_all(&self) -> Reply<Vec<Event>> {
        Reply(self.record().game_mut().undo_all())
    }

    /// An equal game that changes on its own.
    fn copy(&self) -> Self {
        Self::holding(self.record().clone())
    }

    /// A copy, undone or redone until so many moves are played.
    fn at(&self, moves: Arg<usize>) -> Result<Self> {
        let mut record = self.record().clone();
        *record.game_mut() = game_at(record.game(), moves.0)?;
        Ok(Self::holding(record))
    }

    fn _extra_keys(&self) -> Vec<String> {
        self.record().extras().map(|(key, _)| key.into()).collect()
    }

    fn _extra(&self, key: &Bound<'_, PyAny>) -> Option<String> {
        let key = extra_text(key).ok()?;
        self.record().extra(key).map(Into::into)
    }

    fn _set_extra(&self, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> Result<()> {
        let (key, value) = (extra_text(key)?, extra_text(value)?);
        Ok(self.record().set_extra(key, value)?)
    }

    fn _remove_extra(&self, key: &Bound<'_, PyAny>) -> Option<String> {
        let key = extra_text(key).ok()?;
        self.record().remove_extra(key)
    }

    fn __eq__(&self, other: &Self) -> bool {
        // One lock at a time: the two may be the same game.
        let own = self.record().clone();
        own == *other.record()
    }

    fn __repr__(&self) -> String {
        let record = self.record();
        let game = record.game();
        let start = game.deal_id().map_or("from a position".into(), |id| format!("deal {id}"));
        format!("<Game {start}, {}, move {}, {}>", game.rules(), game.moves().len(), game.status())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, self.view().0)
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.to_record(),)))
    }
}

/// An `x-` key or its value. What is no text cannot be set, so a look-up finds nothing under it.
fn extra_text<'a>(object: &'a Bound<'_, PyAny>) -> Result<&'a str> {
    text(object, "a str", ErrorCode::BadExtra)
}

/// A copy, so that other threads can play on while it is searched.
impl FromPython for Game {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        let game = object.cast::<PyGame>().map_err(|_| Failure::wrong_type("a Game", object))?;
        Ok(game.get().record().game().clone())
    }
}

/// The position that a game started from, or a position itself.
pub(crate) struct Start(pub(crate) Position);

impl FromPython for Start {
    fn from_python(object: &Bound<'_, PyAny>) -> Result<Self> {
        match object.cast::<PyGame>() {
            Ok(game) => Ok(Self(game.get().start().0)),
            Err(_) => Position::from_python(object).map(Self),
        }
    }
}

impl ToPython for ForgivingMove {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        dataclass(py, "ForgivingMove", &[("events", &self.events), ("forgiven", &self.forgiven)])
    }
}
