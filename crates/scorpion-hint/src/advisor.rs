use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Move, View};

use crate::chart::Chart;
use crate::sampler::{Sampler, Wanted};
use crate::{Caution, Effort, Reason, cautions, rule_of_thumb};

/// A legal move and what it does. `Display` gives a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// What it does.
    pub reason: Reason,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.mv, self.reason)
    }
}

/// Gives advice from what the player sees. It remembers nothing from one question to the next.
///
/// A hint is always a move that cannot be taken back, so following hints never goes in a circle,
/// under any rules and whatever the player did in between.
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
    sampler: Sampler,
}

impl Advisor {
    /// An advisor that looks this hard.
    pub fn new(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    /// The best move, or `None` if no [useful](Reason::is_useful) one is left.
    ///
    /// With no card hidden and at least the default effort, it keeps a Scorpion game winnable.
    pub fn hint(&mut self, view: &View) -> Option<Hint> {
        let chart = Chart::new(view);
        let mv = *self.order(&chart, Wanted::Best).first()?;
        Some(Hint { mv, reason: Reason::of(&chart, mv) })
    }

    /// Every legal move, from best to worst. The first is the [hint](Advisor::hint), if it is
    /// [useful](Reason::is_useful).
    pub fn rank(&mut self, view: &View) -> Vec<Hint> {
        let chart = Chart::new(view);
        let order = self.order(&chart, Wanted::All);
        let mut moves: Vec<_> = view.legal_moves().collect();
        moves.sort_by_cached_key(|&mv| {
            let place = order.iter().position(|&candidate| is_alike(candidate, mv));
            (place.unwrap_or(usize::MAX), !order.contains(&mv))
        });
        moves.into_iter().map(|mv| Hint { mv, reason: Reason::of(&chart, mv) }).collect()
    }

    /// The first of a move's [`cautions`], unless the move is this advisor's own hint.
    pub fn caution(&mut self, view: &View, mv: Move) -> Option<Caution> {
        cautions(view, mv)
            .next()
            .filter(|_| self.hint(view).is_none_or(|hint| !is_alike(hint.mv, mv)))
    }

    /// The candidate moves, with the best first.
    fn order(&mut self, chart: &Chart<'_>, wanted: Wanted) -> Vec<Move> {
        let mut moves: Vec<_> = rule_of_thumb::candidates(chart).collect();
        moves.sort_by_cached_key(|&mv| -rule_of_thumb::score(chart, mv));
        if moves.len() > 1 && self.effort > Effort::INSTANT {
            self.sampler.reorder(chart.view, &mut moves, self.effort, wanted);
        }
        moves
    }
}

/// Whether two moves differ at most in which empty column they take.
fn is_alike(one: Move, other: Move) -> bool {
    matches!((one, other), (Move::ToEmpty { .. }, Move::ToEmpty { .. }))
        && one.card() == other.card()
        || one == other
}
