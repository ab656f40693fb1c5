//! Finding a deal of a grade. Which deal is found never changes.

use scorpion_core::{BuildRule, DealId, Position, Rules};
use scorpion_solver::Verdict;

use crate::analyst::Cancelled;
use crate::grade::{GAMES, wins_by_dealing_early};
use crate::model_player::ModelPlayer;
use crate::{Analyst, Date, Grade};

/// Each seed has this many deals to itself, so no two seeds give the same one.
const DEALS_PER_SEED: u64 = 10_000;
/// A deal is passed over unless these first games already point to the grade.
const TRIAL_GAMES: u32 = 10;
/// Enough to prove most lost deals lost. More would cost more than the games that it saves.
const NODES_TO_SKIP_LOST_DEAL: u64 = 50;

impl Analyst {
    /// A winnable deal of a grade. Pass a random number as the seed.
    ///
    /// A seed gives the same deal on every platform, in every release and under any limits, and no
    /// other seed gives that deal. The deal's number is below 2^53.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Grade};
    /// use scorpion_core::Rules;
    ///
    /// assert_eq!(Analyst::new().pick(1, Rules::SCORPION, Grade::Expert), Ok(10_154.into()));
    /// ```
    ///
    /// # Errors
    ///
    /// If none of the seed's 10,000 deals will do, or when cancelled.
    pub fn pick(&mut self, seed: u32, rules: Rules, grade: Grade) -> Result<DealId, NoDeal> {
        let first = u64::from(seed) * DEALS_PER_SEED;
        for number in first..first + DEALS_PER_SEED {
            self.check_cancelled()?;
            if self.model_shows_grade(&Position::deal(number, rules), grade) {
                return Ok(number.into());
            }
        }
        Err(NoDeal::TooRare { grade, rules })
    }

    /// The deal of a day: the [pick](Analyst::pick) whose seed is the date written as `YYYYMMDD`.
    ///
    /// So it is the same everywhere and for ever, and no two days share one.
    ///
    /// # Errors
    ///
    /// As for a pick.
    pub fn daily(&mut self, date: Date, rules: Rules, grade: Grade) -> Result<DealId, NoDeal> {
        self.pick(date.as_seed(), rules, grade)
    }

    /// Whether the model player's games give this grade, and one of them proves the deal winnable.
    fn model_shows_grade(&mut self, start: &Position, grade: Grade) -> bool {
        let mut model = ModelPlayer::new(start);
        let (mut played, mut wins) = (0, 0);
        for games in [TRIAL_GAMES, GAMES] {
            // The model never wins a lost deal, so this saves time and changes no result.
            if (played, wins) == (losses_before_search(start.rules()), 0)
                && self.decide_briefly(start, NODES_TO_SKIP_LOST_DEAL) == Verdict::Unwinnable
            {
                return false;
            }
            let grade_of = |wins: u32| Grade::of_wins(wins * (GAMES / games));
            while played < games {
                wins += u32::from(model.wins_game());
                played += 1;
                let (easiest, hardest) = (grade_of(wins + games - played), grade_of(wins));
                if !(easiest..=hardest).contains(&grade) {
                    return false;
                }
            }
        }
        wins > 0 || wins_by_dealing_early(&mut model)
    }
}

impl Date {
    /// The day whose [daily](Analyst::daily) deals a deal id lies among, if there is one. Picking
    /// that day's deal tells whether it is the one.
    pub fn of_daily(id: DealId) -> Option<Self> {
        let number = u64::try_from(id.number()).ok().filter(|&number| id == number.into())?;
        let seed = number / DEALS_PER_SEED;
        Self::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as u8, (seed % 100) as u8)
            .ok()
    }
}

/// In plain Scorpion most deals are lost, and a search shows that sooner than a game does. Under
/// other rules few are, and it can cost as much as the whole trial.
fn losses_before_search(rules: Rules) -> u32 {
    if rules.build() == BuildRule::SameSuit && !rules.empty_takes_any() { 0 } else { TRIAL_GAMES }
}

/// Why [`Analyst::pick`] or [`Analyst::daily`] found no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum NoDeal {
    /// The rules have too few deals of the grade.
    #[error("`{rules}` has hardly any {grade} deals: none was found among {DEALS_PER_SEED}")]
    TooRare {
        /// The grade that was asked for.
        grade: Grade,
        /// The rules.
        rules: Rules,
    },
    /// The caller [cancelled](Analyst::cancel_when) the work.
    #[error("the search for a deal was cancelled")]
    Cancelled,
}

impl From<Cancelled> for NoDeal {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
