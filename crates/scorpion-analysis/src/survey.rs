//! Asking one question of many deals.

use core::fmt;

use scorpion_core::{DealId, Game, Position, Rules, Status};
use scorpion_hint::Effort;
use scorpion_solver::{Interruption, Verdict};

use crate::{Analyst, ForgivingError, Grade, NoGrade, Tally};

/// What a survey asks of each deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Question {
    /// Whether it can be won.
    #[default]
    Winnable,
    /// That, and its grade.
    Grades,
    /// That, and whether following the hints of this effort wins it.
    Hints(Effort),
    /// As `Hints`, but a deal that can be won is played as a [forgiving](Analyst::play_forgiving) game.
    ForgivenHints(Effort),
}

/// The answer for one deal. `Display` gives one word: `won` or `lost` if the hints played, and
/// otherwise the grade or else the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Finding {
    /// Whether the deal can be won. A game won by the model player or the hints proves it too.
    pub verdict: Verdict,
    /// How many positions the solver visited.
    pub nodes: u64,
    /// The grade, if it was asked for and the deal has one.
    pub grade: Option<Grade>,
    /// Whether the hints won, if that was asked.
    pub won_by_hints: Option<bool>,
}

impl Analyst {
    /// Counts the answers for some deals.
    ///
    /// To use several threads, give each an analyst and a part of the deals, and add the tallies.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Question};
    /// use scorpion_core::{DealRange, Rules};
    ///
    /// let tally = Analyst::new().survey(DealRange::new(1, 20)?, Rules::SCORPION, Question::Winnable);
    /// assert_eq!(tally.map(|tally| tally.winnable()), Ok(4));
    /// # Ok::<(), scorpion_core::DealRangeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When cancelled. A deal that the limits leave undecided is counted as unknown.
    pub fn survey(
        &mut self,
        deals: impl IntoIterator<Item = DealId>,
        rules: Rules,
        question: Question,
    ) -> Result<Tally, Interruption> {
        let mut tally = Tally::default();
        for id in deals {
            let finding = self.examine(&Position::deal(id, rules), question);
            if finding.verdict == Verdict::Unknown(Interruption::Cancelled) {
                return Err(Interruption::Cancelled);
            }
            tally += Tally::from(finding);
        }
        Ok(tally)
    }

    /// The answer for one deal. When cancelling or the limits cut it short, its verdict says so.
    pub fn examine(&mut self, start: &Position, question: Question) -> Finding {
        let verdict = self.solver.decide(start);
        let mut finding =
            Finding { verdict, nodes: self.solver.nodes(), grade: None, won_by_hints: None };
        // An undecided deal is played as it is, so that a win proves that very deal winnable.
        let is_forgiving =
            matches!(question, Question::ForgivenHints(_)) && verdict == Verdict::Winnable;
        match question {
            Question::Winnable => {}
            Question::Grades => match self.grade_with_verdict(start, verdict) {
                Ok(grade) => finding.grade = Some(grade),
                Err(NoGrade::Interrupted(why)) => finding.verdict = Verdict::Unknown(why),
                Err(NoGrade::Unwinnable) => {}
            },
            // No player wins a deal that is proved lost, so that one need not be played.
            Question::Hints(_) | Question::ForgivenHints(_) if verdict == Verdict::Unwinnable => {
                finding.won_by_hints = Some(false);
            }
            Question::Hints(effort) | Question::ForgivenHints(effort) => {
                match self.hints_win(start, effort, is_forgiving) {
                    Ok(is_won) => finding.won_by_hints = Some(is_won),
                    Err(why) => finding.verdict = Verdict::Unknown(why),
                }
            }
        }
        if finding.grade.is_some() || finding.won_by_hints == Some(true) {
            finding.verdict = Verdict::Winnable;
        }
        finding
    }

    fn hints_win(
        &mut self,
        start: &Position,
        effort: Effort,
        is_forgiving: bool,
    ) -> Result<bool, Interruption> {
        let mut game = Game::from_position(*start);
        if !is_forgiving {
            // One advisor for the whole game, since each hint speeds up the next.
            self.ask(effort, |advisor| {
                while let Some(hint) = advisor.hint(&game)
                    && advisor.interruption() != Some(Interruption::Cancelled)
                    && game.play(hint.mv).is_ok()
                {}
            })?;
        }
        while is_forgiving && let Some(hint) = self.ask(effort, |advisor| advisor.hint(&game))? {
            match self.play_forgiving(&mut game, hint.mv) {
                Ok(_) => {}
                Err(ForgivingError::Cancelled) => return Err(Interruption::Cancelled),
                Err(ForgivingError::Interrupted(why)) => return Err(why),
                Err(_) => break,
            }
        }
        Ok(game.status() == Status::Won)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.won_by_hints, self.grade) {
            (Some(true), _) => f.pad("won"),
            (Some(false), _) => f.pad("lost"),
            (None, Some(grade)) => grade.fmt(f),
            (None, None) => self.verdict.fmt(f),
        }
    }
}
