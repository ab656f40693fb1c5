//! What the player's knowledge alone says about a move.

use scorpion_core::{Knowledge, Move};
use scorpion_hint::{RatedHint, Safety};

/// A clearly safer move keeps at least one more in so many of the winnable fillings.
const CLEAR_MARGIN: u64 = 10;
/// In a sample, its lead must also be this many standard deviations.
const CLEAR_DEVIATIONS: u64 = 2;
/// A lead of the clear margin shows in a sample of this size 24 times in 25.
const TELLING_SAMPLE: u32 = 30;

/// A move that was played, beside all that the hints say to a player who knew as much.
pub(crate) struct Judgement<'a> {
    pub(crate) known: &'a Knowledge,
    pub(crate) played: Move,
    pub(crate) rated: &'a [RatedHint],
}

impl Judgement<'_> {
    /// Whether the move is the hint, or the same as far as the player can tell.
    pub(crate) fn follows_hint(&self) -> bool {
        self.useful().next().is_some_and(|best| are_twins(self.known, self.played, best.hint.mv))
    }

    /// Whether the player knew where every card was. A last unknown card is the one that is missing.
    pub(crate) fn is_all_known(&self) -> bool {
        self.known.to_position().is_some()
    }

    pub(crate) fn safety_of(&self, mv: Move) -> Option<Safety> {
        self.rated.iter().find(|rated| rated.hint.mv == mv).map(|rated| rated.safety)
    }

    /// Whether the sample is large enough to tell that no useful move loses fewer fillings.
    pub(crate) fn is_as_safe_as_any(&self) -> bool {
        self.safety_of(self.played).is_some_and(|played| {
            (played.is_exact() || played.sample_size() >= TELLING_SAMPLE)
                && self.useful().all(|other| other.safety.lost() >= played.lost())
        })
    }

    /// The moves that the player could tell to be clearly better, from the best.
    pub(crate) fn clearly_better(&self) -> impl Iterator<Item = Move> {
        let played = self.safety_of(self.played).filter(|_| !self.follows_hint());
        let is_better = move |other: &&RatedHint| {
            !are_twins(self.known, self.played, other.hint.mv)
                && played.is_some_and(|played| is_clearly_safer(other.safety, played))
        };
        self.useful().filter(is_better).map(|rated| rated.hint.mv)
    }

    /// The moves that make progress. Any other is safe only because it puts the choice off.
    fn useful(&self) -> impl Iterator<Item = &RatedHint> {
        self.rated.iter().filter(|rated| rated.hint.reason.is_useful())
    }
}

/// Whether two moves differ at most in an empty column that is as good.
pub(crate) fn are_twins(known: &Knowledge, one: Move, other: Move) -> bool {
    match (one, other) {
        (Move::ToEmpty { card, column }, Move::ToEmpty { card: twin, column: its_column }) => {
            card == twin && known.are_alike(column, its_column)
        }
        _ => one == other,
    }
}

/// A filling that the search left undecided counts in the player's favour.
fn is_clearly_safer(other: Safety, played: Safety) -> bool {
    let sample = u64::from(played.sample_size());
    let lost_by_played = u64::from(played.lost());
    let lost_by_other = sample.saturating_sub(other.kept().into());
    let lead = lost_by_played.saturating_sub(lost_by_other);
    // The two moves differ in at most the fillings that either loses, which bounds the variance.
    let variance = lost_by_played + lost_by_other;
    let is_beyond_chance = played.is_exact() || lead.pow(2) >= CLEAR_DEVIATIONS.pow(2) * variance;
    lead > 0 && lead * CLEAR_MARGIN >= sample && is_beyond_chance
}
