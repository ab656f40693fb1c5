use alloc::vec::Vec;
use core::ops::ControlFlow;

use scorpion_core::{Move, View};
use scorpion_solver::{Interruption, Limits};

use crate::fillings::any_position;
use crate::indexed_view::IndexedView;
use crate::limited_solver::LimitedSolver;
use crate::{Caution, Effort, Hint, RatedHint, Reason, Safety};
use crate::{cautions, detour, instant, open_game, race, rating};

/// How far a table with no useful move is searched for shifts that lead to one.
const POSITIONS_TO_GET_UNSTUCK: usize = 256;

/// Gives advice from what the player sees. No answer depends on an earlier one, or on the platform.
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
        self.solver.cancel_when(should_cancel);
    }

    /// What cut the last answer short of its effort, if the limits or cancelling did.
    pub const fn interruption(&self) -> Option<Interruption> {
        self.solver.interruption
    }
}

/// # Advice
impl Advisor {
    /// The best move, or `None` if no [useful](Reason::is_useful) one is left, as in a game that is
    /// [stuck](View::is_stuck).
    ///
    /// With no card hidden and more than instant effort, the hints win a game that can be won,
    /// unless the search for the win takes over 200,000 positions for each level of effort.
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        let index = IndexedView::new(view);
        let mv = *self.useful_moves(&index).first()?;
        Some(Hint { mv, reason: Reason::of(&index, mv, true) })
    }

    /// Every legal move, from best to worst. The first is the [hint](Advisor::hint), if it is
    /// [useful](Reason::is_useful).
    pub fn rank(&mut self, view: &View) -> Vec<Hint> {
        let index = IndexedView::new(view);
        let useful = self.useful_moves(&index);
        let mut ranked = Vec::with_capacity(view.legal_moves().len());
        for &best in &useful {
            let reason = Reason::of(&index, best, true);
            ranked.push(Hint { mv: best, reason });
            let alike = view.legal_moves().filter(|&mv| mv != best && is_alike(mv, best));
            ranked.extend(alike.map(|mv| Hint { mv, reason }));
        }
        for mv in view.legal_moves() {
            if !useful.iter().any(|&other| is_alike(mv, other)) {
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
    /// use scorpion_core::{Position, Rules};
    /// use scorpion_hint::{Advisor, Effort};
    ///
    /// let view = *Position::deal(3, Rules::SCORPION).view();
    /// for rated in Advisor::new(Effort::new(2)).rate(&view) {
    ///     let (kept, sample) = (rated.safety.kept(), rated.safety.sample_size());
    ///     println!("{}, and keeps {kept} of {sample} games winnable", rated.hint);
    /// }
    /// ```
    pub fn rate(&mut self, view: &View) -> Vec<RatedHint> {
        let ranked = self.rank(view);
        let level = self.effort.level().max(1).into();
        let rated = rating::rate_moves(&IndexedView::new(view), level, &mut self.solver);
        let with_safety = |hint: Hint| {
            let alike = rated.iter().find(|&&(mv, _)| is_alike(mv, hint.mv));
            RatedHint { hint, safety: alike.map_or(Safety::UNKNOWN, |&(_, safety)| safety) }
        };
        ranked.into_iter().map(with_safety).collect()
    }

    /// The first of a move's [`cautions`], unless the move is this advisor's own hint.
    pub fn caution(&mut self, view: &View, mv: Move) -> Option<Caution> {
        self.solver.interruption = None;
        let caution = cautions(view, mv).next()?;
        let is_hint = self.hint(view).is_some_and(|hint| is_alike(hint.mv, mv));
        (!is_hint).then_some(caution)
    }

    /// The moves that it sees a use for, with the best first.
    fn useful_moves(&mut self, index: &IndexedView<'_>) -> Vec<Move> {
        self.solver.interruption = None;
        let (view, level) = (index.view, u64::from(self.effort.level()));
        if view.is_stuck_within(self.solver.bytes_for_detours()) {
            return Vec::new();
        }
        let mut ranking = instant::ranking(index);
        let mut searched_move = None;
        // A single hidden card is no secret.
        if level > 0 && view.hidden_cards().len() > 1 {
            race::reorder(index, &mut ranking, level, &mut self.solver);
        } else if level > 0 {
            searched_move = open_game::winning_move(view, level, &mut self.solver);
        }
        if searched_move.is_none() && ranking.is_empty() {
            searched_move = self.shift_towards_progress(view);
        }
        let others = ranking.iter().map(|scored| scored.mv);
        let others = others.filter(|&mv| searched_move.is_none_or(|best| !is_alike(mv, best)));
        searched_move.into_iter().chain(others).collect()
    }

    fn shift_towards_progress(&self, view: &View) -> Option<Move> {
        let bytes = self.solver.bytes_for_detours();
        let most_positions = detour::most_positions(POSITIONS_TO_GET_UNSTUCK, bytes);
        detour::first_move(&any_position(view)?, most_positions, |_| ControlFlow::Continue(true))
    }
}

/// Whether two moves differ at most in which empty column they take.
fn is_alike(one: Move, other: Move) -> bool {
    match (one, other) {
        (Move::ToEmpty { .. }, Move::ToEmpty { .. }) => one.card() == other.card(),
        _ => one == other,
    }
}
