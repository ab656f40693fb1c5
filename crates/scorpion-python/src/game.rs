use std::borrow::Cow;
use std::iter;

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyString};
use scorpion_analysis::{Date, Grade};
use scorpion_bindings::{
    ErrorCode, GivenMove, game_from_secret, go_to, legal_mask, no_such_move, observation, resolve,
};
use scorpion_core::{DealId, Event, Events, FollowedGame, Game, Move, Rules, Status};
use scorpion_solitaire::{NoAnswer, Session, Standing, Turn};

use crate::argument::{Arg, FromPython, grade_name, text};
use crate::error::{Failure, Result};
use crate::held::Held;
use crate::knowledge::PyKnowledge;
use crate::moves::legal_moves;
use crate::notebook;
use crate::position::PyPosition;
use crate::reply::{Object, Recipe, Reply};
use crate::rules::or_scorpion;
use crate::text;
use crate::view::PyView;
use crate::watch::{Limit, Watch};

/// A game as a player has it: its moves, its kind, what they have seen, and its `x-` keys.
///
/// `Game(position)` starts one from any position. A call that raises plays nothing.
#[pyclass(name = "Game", module = "scorpion_solitaire", frozen, subclass)]
pub(crate) struct PyGame(pub(crate) Held);

impl PyGame {
    pub(crate) fn holding(session: impl Into<Session>) -> Self {
        Self(Held::new(session.into()))
    }
}

/// A game on another table, whose hidden cards are learnt as its moves show them.
///
/// It starts from what is known, or is read from a board or its own record. A call that needs an
/// unknown card raises `InputError`.
#[pyclass(name = "FollowedGame", module = "scorpion_solitaire", frozen, extends = PyGame)]
pub(crate) struct PyFollowedGame;

impl PyFollowedGame {
    pub(crate) fn holding(session: Session) -> PyClassInitializer<Self> {
        PyClassInitializer::from(PyGame::holding(session)).add_subclass(Self)
    }
}

/// An object of the class that suits a session.
fn game_of(py: Python<'_>, session: Session) -> PyResult<Bound<'_, PyGame>> {
    match session.followed() {
        Some(_) => Ok(Bound::new(py, PyFollowedGame::holding(session))?.into_super()),
        None => Bound::new(py, PyGame::holding(session)),
    }
}

/// The game with every card, unless another table has some that are unknown.
pub(crate) fn whole(session: &Session) -> std::result::Result<Cow<'_, Game>, NoAnswer> {
    let followed = || session.followed().and_then(FollowedGame::to_game).map(Cow::Owned);
    session.game().map(Cow::Borrowed).or_else(followed).ok_or(NoAnswer::UnknownCards)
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

    /// Starts a winnable deal of a grade. Pass a random seed, from 0 to 2**32 - 1.
    #[staticmethod]
    #[pyo3(signature = (seed, grade="medium", rules=None, *, cancel=None))]
    fn graded(
        py: Python<'_>,
        seed: Arg<u32>,
        #[pyo3(from_py_with = grade_name)] grade: &str,
        rules: Option<Arg<Rules>>,
        cancel: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (grade, watch) = (grade.parse()?, Watch::new(py, None, None, cancel)?);
        Ok(Self::holding(watch.run(|search| search.graded(seed.0, or_scorpion(rules), grade))??))
    }

    /// Starts the winnable deal of a day, the same for everyone.
    #[staticmethod]
    #[pyo3(signature = (day, grade="medium", rules=None, *, cancel=None))]
    fn daily(
        py: Python<'_>,
        day: Arg<Date>,
        #[pyo3(from_py_with = grade_name)] grade: &str,
        rules: Option<Arg<Rules>>,
        cancel: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let (grade, watch) = (grade.parse()?, Watch::new(py, None, None, cancel)?);
        Ok(Self::holding(watch.run(|search| search.daily(day.0, or_scorpion(rules), grade))??))
    }

    /// A new game from a random seed, with this one's rules, grade, faces and forgiving.
    #[pyo3(signature = (seed, *, cancel=None))]
    fn next_game(
        &self,
        py: Python<'_>,
        seed: Arg<u32>,
        cancel: Option<Bound<'_, PyAny>>,
    ) -> Result<Self> {
        let watch = Watch::new(py, None, None, cancel)?;
        Ok(Self::holding(self.0.ask(&watch, |session| session.next_game(seed.0))??))
    }

    /// Reads a record, deal id, position or board. `rules` are for a text that names none.
    ///
    /// A text with an `XX`, or the record of a `FollowedGame`, gives a `FollowedGame`.
    #[staticmethod]
    #[pyo3(signature = (text, rules=None))]
    fn from_record<'py>(
        text: &Bound<'py, PyAny>,
        rules: Option<Arg<Rules>>,
    ) -> Result<Bound<'py, Self>> {
        Ok(game_of(text.py(), text::read(text, rules)?.into())?)
    }

    /// The whole game as a text to store. It gives the hidden cards away.
    pub(crate) fn to_record(&self) -> String {
        self.0.lock().to_string()
    }

    /// The deal of its cards. None after a position, a secret or a forgiven move.
    #[getter]
    fn deal_id(&self) -> Reply<Option<DealId>> {
        Reply(self.0.lock().game().and_then(Game::deal_id))
    }

    /// The deal that the game began as, even if forgiving has moved its cards since.
    #[getter]
    fn original_deal(&self) -> Reply<Option<DealId>> {
        Reply(self.0.lock().deal_id())
    }

    /// The grade that the deal was picked for.
    #[getter]
    fn grade(&self) -> Reply<Option<Grade>> {
        Reply(self.0.lock().grade())
    }

    /// The day whose deal it is.
    #[getter]
    fn day(&self) -> Reply<Option<Date>> {
        Reply(self.0.lock().day())
    }

    /// The fewest moves in which it was won. Undo and restart leave that as it is.
    #[getter]
    fn best_win(&self) -> Option<usize> {
        self.0.lock().best_win()
    }

    /// Whether its sentences and `play_typed` name cards as `Rules.face` draws them.
    #[getter]
    fn has_faces(&self) -> bool {
        self.0.lock().has_faces()
    }

    #[setter]
    fn set_has_faces(&self, faces: bool) {
        self.0.lock().session.set_faces(faces);
    }

    /// Makes it a game in which a guess does not lose. It is not for contests or daily deals.
    ///
    /// If a move would lose, the unseen cards first take an order that keeps the game winnable,
    /// where there is one.
    fn make_forgiving(&self) -> Result<()> {
        let mut state = self.0.lock();
        state.session = state.session.clone().forgiving()?;
        Ok(())
    }

    /// Whether the game forgives.
    #[getter]
    fn is_forgiving(&self) -> bool {
        self.0.lock().is_forgiving()
    }

    /// Whether the move that was just played was forgiven. Tell the player if so.
    #[getter]
    fn last_move_forgiven(&self) -> bool {
        self.0.lock().last_move_forgiven
    }

    /// The position before the first move.
    #[getter]
    pub(crate) fn start(&self) -> Result<PyPosition> {
        Ok(PyPosition(*whole(&self.0.lock())?.start()))
    }

    /// The position now, hidden cards included.
    #[getter]
    pub(crate) fn position(&self) -> Result<PyPosition> {
        Ok(PyPosition(*whole(&self.0.lock())?.position()))
    }

    /// What the player sees now.
    #[getter]
    pub(crate) fn view(&self) -> PyView {
        PyView(*self.0.lock().view())
    }

    /// Short for `view.rules`.
    #[getter]
    fn rules(&self) -> Reply<Rules> {
        Reply(self.0.lock().rules())
    }

    /// Short for `view.status`.
    #[getter]
    fn status(&self) -> Reply<Status> {
        Reply(self.0.lock().view().status())
    }

    /// How the game stands, by what the player can see.
    #[getter]
    fn standing(&self, py: Python<'_>) -> Reply<Standing> {
        let session = self.0.copy();
        Reply(py.detach(|| session.standing()))
    }

    /// Short for `view.score`.
    #[getter]
    fn score(&self) -> u32 {
        self.0.lock().view().score()
    }

    /// The moves played, from the first.
    #[getter]
    fn moves(&self) -> Reply<Vec<Move>> {
        Reply(self.0.lock().moves().into())
    }

    /// The moves that `redo` would play, in that order.
    #[getter]
    fn undone(&self) -> Reply<Vec<Move>> {
        Reply(self.0.lock().undone().into())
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

    /// Plays a move or its text, forgiving it if the game forgives, and returns what happened.
    ///
    /// It forgets the undone moves, unless it is the first of them. Raises `IllegalMoveError` if
    /// the move breaks a rule.
    fn play(&self, py: Python<'_>, r#move: Arg<GivenMove>) -> Result<Reply<Events>> {
        Ok(Reply(self.0.play(py, |session| r#move.0.play(session, &[]))?.events))
    }

    /// Plays a written list of moves, or several moves: all of them, or none.
    fn play_moves(&self, py: Python<'_>, moves: &Bound<'_, PyAny>) -> Result<()> {
        if moves.is_instance_of::<PyString>() {
            let list = text(moves, "a str", ErrorCode::BadText)?;
            return self.0.play(py, |session| Ok(session.play_moves(list)?)).map(drop);
        }
        let moves = Vec::<GivenMove>::from_python(moves)?;
        let play = |it: &mut Session| moves.iter().map(|mv| mv.play(it, &[])).collect();
        self.0.play::<Vec<Turn>>(py, |session| session.all_or_nothing(play)).map(drop)
    }

    /// Plays the move or the moves that a player typed, with the cards as they are drawn.
    fn play_typed(&self, py: Python<'_>, text: &Bound<'_, PyAny>) -> Result<Reply<Vec<Turn>>> {
        let typed = self::text(text, "a str", ErrorCode::BadText)?;
        Ok(Reply(self.0.play(py, |session| Ok(session.play_typed(typed)?))?))
    }

    /// Makes the game forgiving, and plays a move within limits.
    #[pyo3(signature = (r#move, *, max_nodes=None, max_memory=None, cancel=None))]
    fn play_forgiving(
        &self,
        py: Python<'_>,
        r#move: Arg<GivenMove>,
        max_nodes: Limit,
        max_memory: Limit,
        cancel: Option<Bound<'_, PyAny>>,
    ) -> Result<Reply<Turn>> {
        let watch = Watch::new(py, max_nodes, max_memory, cancel)?;
        Ok(Reply(self.0.play_forgiving(&watch, |session| r#move.0.play(session, &[]))?))
    }

    /// Takes the last move back, if there is one, and returns the events that reverse it.
    fn undo(&self) -> Reply<Vec<Event>> {
        Reply(self.0.travel(Session::undo).into_iter().flatten().collect())
    }

    /// Plays the last undone move again, if there is one, and returns its events.
    fn redo(&self) -> Reply<Vec<Event>> {
        Reply(self.0.travel(Session::redo).into_iter().flatten().collect())
    }

    /// Undoes every move. They can be redone until another is played.
    fn restart(&self) {
        self.0.travel(Session::restart);
    }

    /// As `restart`, and returns the events that a client needs to follow it.
    fn undo_all(&self) -> Reply<Vec<Event>> {
        Reply(self.0.travel(|session| iter::from_fn(|| session.undo()).flatten().collect()))
    }

    /// Undoes or redoes moves until so many are played.
    fn go_to(&self, moves: Arg<usize>) -> Result<()> {
        Ok(self.0.travel(|session| go_to(session, moves.0))?)
    }

    /// What the player knows now, with every card that they saw before an undo or a restart.
    #[getter]
    pub(crate) fn knowledge(&self) -> PyKnowledge {
        PyKnowledge(self.0.lock().knowledge())
    }

    /// What the player knew when they chose the move of a number, from 1.
    fn knowledge_before(&self, number: Arg<usize>) -> Result<PyKnowledge> {
        let state = self.0.lock();
        let known = state.knowledge_before(number.0);
        Ok(PyKnowledge(known.ok_or_else(|| no_such_move(&state, number.0))?))
    }

    /// An equal game that changes on its own.
    fn copy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        game_of(py, self.0.copy())
    }

    /// A copy, undone or redone until so many moves are played.
    fn at<'py>(&self, py: Python<'py>, moves: Arg<usize>) -> Result<Bound<'py, Self>> {
        let mut copy = self.0.copy();
        go_to(&mut copy, moves.0)?;
        Ok(game_of(py, copy)?)
    }

    fn _extra_keys(&self) -> Vec<String> {
        self.0.lock().extras().into_iter().map(|(key, _)| key.into()).collect()
    }

    fn _extra(&self, key: &Bound<'_, PyAny>) -> Option<String> {
        let key = extra_text(key).ok()?;
        self.0.lock().extra(key).map(Into::into)
    }

    fn _set_extra(&self, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> Result<()> {
        let (key, value) = (extra_text(key)?, extra_text(value)?);
        Ok(self.0.lock().session.set_extra(key, value)?)
    }

    fn _remove_extra(&self, key: &Bound<'_, PyAny>) -> Option<String> {
        let key = extra_text(key).ok()?;
        self.0.lock().session.remove_extra(key)
    }

    fn __eq__(&self, other: &Self) -> bool {
        // One lock at a time: the two may be the same game.
        let own = self.0.copy();
        own == other.0.lock().session
    }

    fn __repr__(&self) -> String {
        let state = self.0.lock();
        let start = match (state.followed(), state.deal_id()) {
            (Some(_), _) => "FollowedGame".into(),
            (_, Some(id)) => format!("Game deal {id},"),
            _ => "Game from a position,".into(),
        };
        let (view, moves) = (state.view(), state.moves().len());
        format!("<{start} {}, move {moves}, {}>", view.rules(), view.status())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        notebook::draw(py, self.view().0)
    }

    fn __copy__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, Self>> {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        Ok((py.get_type::<Self>().getattr("from_record")?, (self.to_record(),)))
    }
}

/// An `x-` key or its value. What is no text cannot be set, so a look-up finds nothing under it.
fn extra_text<'a>(object: &'a Bound<'_, PyAny>) -> Result<&'a str> {
    text(object, "a str", ErrorCode::BadExtra)
}
