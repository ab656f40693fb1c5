use alloc::vec::Vec;
use core::ops::ControlFlow;

use scorpion_core::{Knowledge, Move, View};
use scorpion_solver::{Interruption, Limits, Solver};

use crate::candidates::{representative, representatives};
use crate::fillings::any_position;
use crate::indexed_view::IndexedView;
use crate::limited_solver::LimitedSolver;
use crate::memo::{self, Memo};
use crate::{Caution, Effort, Hint, RatedHint, Reason, Safety};
use crate::{cautions, certain_loss, detour, instant, open_game, race, rating, safest};

/// How far a table with no useful move is searched for shifts that lead to one.
const POSITIONS_TO_GET_UNSTUCK: usize = 256;

/// Gives advice from what the player has seen. No answer depends on an earlier one, or on the platform.
///
/// Keep one for a whole game: it reuses the playouts of one hint for the next.
///
/// Following its hints never goes in a circle, under any rules and from any position.
///
/// ```
/// use scorpion_core::{Position, Rules};
/// use scorpion_hint::Advisor;
///
/// let view = *Position::deal(3, Rules::SCORPION).view();
/// let ranked = Advisor::default().rank(&view);
/// assert_eq!(ranked.len(), view.legal_moves().len());
/// ```
#[derive(Debug, Default)]
pub struct Advisor {
    effort: Effort,
    solver: LimitedSolver,
    memo: Memo,
}

/// # Settings
impl Advisor {
    /// An advisor that looks this hard, within the default [`Limits`].
    pub fn new(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    /// An advisor that holds at most the limits' memory, and whose searches each visit at most
    /// their number of positions. It needs up to 32 KiB whatever they say, for its lists of moves.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_hint::{Advisor, Effort, Limits};
    ///
    /// let mut advisor = Advisor::with_limits(Effort::DEFAULT, Limits::new().with_max_memory(64 << 10));
    /// assert!(advisor.hint(Position::deal(3, Rules::WASP).view()).is_some());
    /// ```
    pub fn with_limits(effort: Effort, limits: Limits) -> Self {
        let mut advisor = Self::new(effort);
        advisor.set_limits(limits);
        advisor
    }

    /// An advisor that takes over a solver, with its limits and its cancel check.
    pub fn with_solver(effort: Effort, solver: Solver) -> Self {
        let limits = solver.limits();
        Self {
            effort,
            solver: LimitedSolver { solver, limits, interruption: None },
            memo: Memo::default(),
        }
    }

    /// Gives the solver back, with the advisor's limits.
    pub fn into_solver(self) -> Solver {
        let LimitedSolver { mut solver, limits, .. } = self.solver;
        solver.set_limits(limits);
        solver
    }

    /// How hard it looks.
    pub const fn effort(&self) -> Effort {
        self.effort
    }

    /// What it may spend.
    pub const fn limits(&self) -> Limits {
        self.solver.limits
    }

    /// Changes what it may spend on later answers.
    pub const fn set_limits(&mut self, limits: Limits) {
        self.solver.limits = limits;
    }

    /// Sets a check that it calls about once a millisecond while it searches. On `true` it gives
    /// the best answer that it has, which is at worst the [instant](Effort::INSTANT) one.
    ///
    /// The check stays until another is set, so set a new deadline for each answer.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_hint::{Advisor, Interruption};
    ///
    /// let mut advisor = Advisor::default();
    /// advisor.cancel_when(|| true);
    /// assert!(advisor.hint(Position::deal(3, Rules::SCORPION).view()).is_some());
    /// assert_eq!(advisor.interruption(), Some(Interruption::Cancelled));
    /// ```
    pub fn cancel_when(&mut self, should_cancel: impl FnMut() -> bool + Send + Sync + 'static) {
        self.solver.solver.cancel_when(should_cancel);
    }

    /// What cut the last answer short of its effort, if the limits or cancelling did.
    pub const fn interruption(&self) -> Option<Interruption> {
        self.solver.interruption
    }
}

/// # Advice
///
/// Each of these takes a game, a view or [`Knowledge`], and uses the hidden cards that the player
/// has seen, and no others. While any is known, they search even at instant effort, as level 1 would.
impl Advisor {
    /// The best move, or `None` if no [useful](Reason::is_useful) one is left, as in a game that is
    /// [stuck](View::is_stuck). It steers clear of a loss that the player has seen before.
    ///
    /// With no card hidden and more than instant effort, the hints win a game that can be won,
    /// unless the search for the win takes over 200,000 positions for each level of effort.
    ///
    /// ```
    /// use scorpion_core::{Game, Move, Rules};
    /// use scorpion_hint::Advisor;
    ///
    /// let mut game = Game::deal(19, Rules::SCORPION);
    /// game.play(Move::Deal)?;
    /// game.undo();
    /// assert!(Advisor::default().hint(&game).is_some_and(|hint| hint.mv != Move::Deal));
    /// # Ok::<(), scorpion_core::IllegalMove>(())
    /// ```
    pub fn hint(&mut self, known: impl Into<Knowledge>) -> Option<Hint> {
        let knowledge = &known.into();
        let index = IndexedView::new(knowledge.view());
        let mv = *self.useful_moves(&index, knowledge).first()?;
        Some(Hint { mv, reason: Reason::of(&index, mv, true) })
    }

    /// Every legal move, from best to worst. The first is the [hint](Advisor::hint), if it is
    /// [useful](Reason::is_useful).
    pub fn rank(&mut self, known: impl Into<Knowledge>) -> Vec<Hint> {
        let knowledge = &known.into();
        let (view, index) = (knowledge.view(), IndexedView::new(knowledge.view()));
        let useful = self.useful_moves(&index, knowledge);
        let mut ranked = Vec::with_capacity(view.legal_moves().len());
        for &best in &useful {
            let reason = Reason::of(&index, best, true);
            ranked.push(Hint { mv: best, reason });
            let is_twin = |&mv: &Move| mv != best && representative(knowledge, mv) == best;
            ranked.extend(view.legal_moves().filter(is_twin).map(|mv| Hint { mv, reason }));
        }
        for mv in view.legal_moves() {
            if !useful.contains(&representative(knowledge, mv)) {
                ranked.push(Hint { mv, reason: Reason::of(&index, mv, false) });
            }
        }
        ranked
    }

    /// The [ranked](Advisor::rank) moves, each with its [`Safety`].
    ///
    /// The sample has up to 20 winnable fillings for each level of effort, and instant effort
    /// counts as level 1. The hint need not be the safest move: safety is for a player who will see
    /// every card, and the hint for one who will not.
    ///
    /// ```
    /// use scorpion_core::{Game, Rules};
    /// use scorpion_hint::{Advisor, Effort};
    ///
    /// for rated in Advisor::new(Effort::new(2)).rate(&Game::deal(3, Rules::SCORPION)) {
    ///     let (kept, sample) = (rated.safety.kept(), rated.safety.sample_size());
    ///     println!("{}, and keeps {kept} of {sample} games winnable", rated.hint);
    /// }
    /// ```
    pub fn rate(&mut self, known: impl Into<Knowledge>) -> Vec<RatedHint> {
        let knowledge = &known.into();
        let ranked = self.rank(knowledge);
        let (index, level) = (IndexedView::new(knowledge.view()), self.effort.level().max(1));
        let rated = rating::rate_moves(&index, knowledge, level.into(), &mut self.solver);
        let with_safety = |hint: Hint| {
            let twin = rated.iter().find(|&&(mv, _)| mv == representative(knowledge, hint.mv));
            RatedHint { hint, safety: twin.map_or(Safety::UNKNOWN, |&(_, safety)| safety) }
        };
        ranked.into_iter().map(with_safety).collect()
    }

    /// The first of a move's [`cautions`], unless the move is this advisor's own hint.
    pub fn caution(&mut self, known: impl Into<Knowledge>, mv: Move) -> Option<Caution> {
        let knowledge = &known.into();
        self.solver.interruption = None;
        let caution = cautions(knowledge.view(), mv).next()?;
        let hint = self.hint(knowledge).map(|hint| hint.mv);
        (hint != Some(representative(knowledge, mv))).then_some(caution)
    }

    /// The [`representatives`] that it sees a use for, with the best first.
    fn useful_moves(&mut self, index: &IndexedView<'_>, knowledge: &Knowledge) -> Vec<Move> {
        self.solver.interruption = None;
        if !self.has_memory_for_memo() {
            self.memo = Memo::default();
        }
        if index.view.is_stuck_within(self.solver.bytes_for_detours()) {
            return Vec::new();
        }
        let remembers = !knowledge.known_cards().is_empty();
        let level = u64::from(self.effort.level().max(remembers.into()));
        let position = knowledge.to_position();
        let mut ranking = instant::ranking(index);
        if level > 0 && !remembers && position.is_none() {
            if self.has_memory_for_memo() {
                self.memo.make_room();
            }
            race::reorder(index, knowledge, &mut ranking, level, &mut self.solver, &mut self.memo);
        }
        let mut moves = with_other_columns(knowledge, ranking.iter().map(|scored| scored.mv));
        let solver = &mut self.solver;
        let searched = match position {
            _ if level == 0 => None,
            Some(all) => open_game::winning_move(&all, level, solver),
            None => remembers
                .then(|| safest::safest_move(knowledge, &moves, level, solver))
                .flatten()
                .or_else(|| certain_loss::way_out(index, knowledge, &moves, level, solver)),
        };
        let last_resort = || moves.is_empty().then(|| self.shift_towards_progress(index.view))?;
        if let Some(best) = searched.or_else(last_resort).map(|mv| representative(knowledge, mv)) {
            moves.retain(|&mv| mv != best);
            moves.insert(0, best);
        }
        moves
    }

    /// It comes out of the share of the detours, where they leave that much.
    const fn has_memory_for_memo(&self) -> bool {
        self.solver.bytes_for_detours() >= detour::MOST_BYTES + memo::BYTES
    }

    fn shift_towards_progress(&self, view: &View) -> Option<Move> {
        let bytes = self.solver.bytes_for_detours();
        let most_positions = detour::most_positions(POSITIONS_TO_GET_UNSTUCK, bytes);
        detour::first_move(&any_position(view)?, most_positions, |_| ControlFlow::Continue(true))
    }
}

/// Puts after each move to an empty column the other [`representatives`] of its card.
fn with_other_columns(knowledge: &Knowledge, ranking: impl Iterator<Item = Move>) -> Vec<Move> {
    let starts = representatives(knowledge).filter(|mv| matches!(mv, Move::ToEmpty { .. }));
    let starts: Vec<_> = starts.collect();
    let mut moves = Vec::new();
    for mv in ranking {
        moves.push(mv);
        if matches!(mv, Move::ToEmpty { .. }) {
            moves.extend(starts.iter().filter(|&&other| other != mv && other.card() == mv.card()));
        }
    }
    moves
}
