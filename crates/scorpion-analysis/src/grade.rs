//! How hard a deal is. The numbers here never change.

use core::fmt;
use core::str::FromStr;

use scorpion_core::Position;
use scorpion_solver::{Interruption, Verdict};

use crate::Analyst;
use crate::analyst::Cancelled;
use crate::model_player::ModelPlayer;

/// The games that a grade rests on.
pub(crate) const GAMES: u32 = 100;
/// The further games that may prove a deal winnable, if all of those were lost.
const EARLY_DEAL_GAMES: u32 = 100;
/// Those games deal the reserve after 0, 1, 2 moves and so on, and start over at this number.
const EARLY_DEAL_MOMENTS: u32 = 20;

/// How hard a winnable deal is, by how many of 100 games a fixed model player wins on it.
///
/// The model does not peek, and no release changes it. Grades are model-labelled: they were not
/// measured on people. They order from easy to expert.
///
/// ```
/// use scorpion_analysis::Grade;
///
/// assert_eq!("Hard".parse(), Ok(Grade::Hard));
/// assert_eq!(Grade::default().to_string(), "medium");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Grade {
    /// The model wins 70 games or more.
    Easy,
    /// It wins 30 to 69.
    #[default]
    Medium,
    /// It wins 3 to 29.
    Hard,
    /// It wins 2 at most.
    Expert,
}

impl Grade {
    /// Every grade, from easy to expert.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade for so many wins in [`GAMES`] games.
    pub(crate) const fn of_wins(wins: u32) -> Self {
        match wins {
            70.. => Self::Easy,
            30.. => Self::Medium,
            3.. => Self::Hard,
            _ => Self::Expert,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl Analyst {
    /// The grade of a deal, or of any other position to start from.
    ///
    /// It depends on the cards and the rules alone. The limits only decide whether a position that
    /// the model player never wins is known to be expert or unwinnable.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Grade};
    /// use scorpion_core::{Position, Rules};
    ///
    /// assert_eq!(Analyst::new().grade(&Position::deal(3, Rules::SCORPION)), Ok(Grade::Medium));
    /// ```
    ///
    /// # Errors
    ///
    /// If the position cannot be won, or is not known to be winnable.
    pub fn grade(&mut self, start: &Position) -> Result<Grade, NoGrade> {
        let verdict = self.solver.decide(start);
        self.grade_with_verdict(start, verdict)
    }

    pub(crate) fn grade_with_verdict(
        &mut self,
        start: &Position,
        verdict: Verdict,
    ) -> Result<Grade, NoGrade> {
        let undecided = match verdict {
            Verdict::Winnable => None,
            Verdict::Unwinnable => return Err(NoGrade::Unwinnable),
            Verdict::Unknown(Interruption::Cancelled) => return Err(Cancelled.into()),
            Verdict::Unknown(why) => Some(why),
        };
        self.check_cancelled()?;
        let mut player = ModelPlayer::new(start);
        let wins = (0..GAMES).map(|_| u32::from(player.wins_game())).sum();
        match undecided {
            Some(why) if wins == 0 && !wins_by_dealing_early(&mut player) => {
                Err(NoGrade::Interrupted(why))
            }
            _ => Ok(Grade::of_wins(wins)),
        }
    }
}

/// Looks for a win on a deal that the player has lost [`GAMES`] times. Most such deals that can
/// be won at all need the reserve early.
pub(crate) fn wins_by_dealing_early(player: &mut ModelPlayer) -> bool {
    (0..EARLY_DEAL_GAMES).any(|game| player.wins_game_dealing_after(game % EARLY_DEAL_MOMENTS))
}

/// `easy`, `medium`, `hard` or `expert`.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads what `Display` prints, in any case.
impl FromStr for Grade {
    type Err = ParseGradeError;

    fn from_str(text: &str) -> Result<Self, ParseGradeError> {
        let is_named = |grade: &Self| text.trim().eq_ignore_ascii_case(grade.name());
        Self::ALL.into_iter().find(is_named).ok_or(ParseGradeError)
    }
}

/// A text is not the name of a [`Grade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a grade is `easy`, `medium`, `hard` or `expert`")]
#[non_exhaustive]
pub struct ParseGradeError;

/// Why [`Analyst::grade`] has no grade for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum NoGrade {
    /// No line wins.
    #[error("the deal cannot be won, so it has no grade")]
    Unwinnable,
    /// The work was cancelled, or the model player never won and the solver reached a limit.
    #[error("the deal is not known to be winnable: {0}")]
    Interrupted(Interruption),
}

impl From<Cancelled> for NoGrade {
    fn from(_: Cancelled) -> Self {
        Self::Interrupted(Interruption::Cancelled)
    }
}
