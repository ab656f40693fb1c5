//! Where a game was lost, and whether the player could have known.

use core::fmt;

use scorpion_core::{Game, Knowledge, Move, Names, Position, Sentence, Status};
use scorpion_hint::{Effort, Safety};
use scorpion_solver::{Interruption, Review, Verdict};

use crate::Analyst;
use crate::analyst::Cancelled;
use crate::judgement::Judgement;

/// What each search may spend on another move, on a marked one, or on a loss that full searches
/// could not place.
pub(crate) const NODES_PER_SHORT_SEARCH: u64 = 100_000;

/// Whether the move that lost a game was the player's fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Blame {
    /// What the player knew showed a clearly better move, which keeps this game winnable.
    Mistake,
    /// It did not.
    BadLuck,
}

/// `mistake` or `bad-luck`.
impl fmt::Display for Blame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Mistake => "mistake",
            Self::BadLuck => "bad-luck",
        })
    }
}

/// The solver's [`Review`] of a game, judged by what the player knew. `Display` says it in a
/// sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct FairReview {
    /// Where the game was lost. After a mistake, its better move is one that the player could find.
    pub outcome: Review,
    /// Whose fault that was, if a move threw the game away. It is nobody's if every card was known
    /// and the default hint, whose search is bounded, gave that move too.
    pub blame: Option<Blame>,
    /// The fewest moves after which the game is proved lost: 0 if it never was winnable. A game
    /// that is plainly lost has this even when the outcome is unknown.
    pub lost_by: Option<usize>,
    /// The safety of the move that threw the game away, if a card was unknown then.
    pub played_safety: Option<Safety>,
    /// The safety of the better move, likewise.
    pub better_safety: Option<Safety>,
}

impl FairReview {
    const CANCELLED: Self = Self::without_blame(Review::Unknown(Interruption::Cancelled), None);

    const fn without_blame(outcome: Review, lost_by: Option<usize>) -> Self {
        Self { outcome, blame: None, lost_by, played_safety: None, better_safety: None }
    }
}

impl From<Cancelled> for Interruption {
    fn from(Cancelled: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Analyst {
    /// Finds the move that lost a game, and tells a mistake from bad luck.
    ///
    /// It goes by what the player [knew then](Game::knowledge_before). The default hint's move is
    /// never a mistake. Any other losing move with every card known is.
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Blame};
    /// use scorpion_core::{Game, Rules};
    /// use scorpion_hint::Advisor;
    ///
    /// let mut game = Game::deal(27, Rules::SCORPION);
    /// while let Some(hint) = Advisor::default().hint(&game) {
    ///     game.play(hint.mv)?;
    /// }
    /// assert_ne!(Analyst::new().review(&game).blame, Some(Blame::Mistake));
    /// # Ok::<(), scorpion_core::IllegalMove>(())
    /// ```
    pub fn review(&mut self, game: &Game) -> FairReview {
        if game.status() == Status::Won {
            return FairReview::without_blame(Review::StillWinnable, None);
        }
        let outcome = self.solver.find_loss(game);
        match outcome {
            Review::StillWinnable => FairReview::without_blame(outcome, None),
            Review::NeverWinnable => FairReview::without_blame(outcome, Some(0)),
            Review::Unknown(Interruption::Cancelled) => FairReview::CANCELLED,
            Review::Unknown(_) => match self.lost_by(game) {
                Ok(Some(0)) => FairReview::without_blame(Review::NeverWinnable, Some(0)),
                Ok(lost_by) => FairReview::without_blame(outcome, lost_by),
                Err(Cancelled) => FairReview::CANCELLED,
            },
            Review::ThrownAway { number, played, better } => {
                let before = game.position_at(number - 1).unwrap_or(*game.start());
                let known = game.knowledge_before(number).unwrap_or_else(|| before.view().into());
                self.blame(&before, &known, number, played, better).unwrap_or_else(|why| {
                    FairReview::without_blame(Review::Unknown(why), Some(number))
                })
            }
        }
    }

    fn blame(
        &mut self,
        before: &Position,
        known: &Knowledge,
        number: usize,
        played: Move,
        solvers_move: Move,
    ) -> Result<FairReview, Interruption> {
        let rated = self.ask(Effort::DEFAULT, |advisor| advisor.rate(known))?;
        let judgement = Judgement { known, played, rated: &rated };
        // The solver's move settles the choice if any does, and a safer move must then do so too.
        let must_settle = self.wins_with(before, solvers_move, Some(played))?.then_some(played);
        let mut safer = None;
        for mv in judgement.clearly_better() {
            if self.wins_with(before, mv, must_settle)? {
                safer = Some(mv);
                break;
            }
        }
        let blame = match safer {
            Some(_) => Some(Blame::Mistake),
            None if judgement.is_all_known() => {
                (!judgement.follows_hint()).then_some(Blame::Mistake)
            }
            None => Some(Blame::BadLuck),
        };
        let better = safer.unwrap_or(solvers_move);
        let safety_of = |mv| judgement.safety_of(mv).filter(|_| !judgement.is_all_known());
        Ok(FairReview {
            outcome: Review::ThrownAway { number, played, better },
            blame,
            lost_by: Some(number),
            played_safety: safety_of(played),
            better_safety: safety_of(better),
        })
    }

    /// Whether a position is proved winnable after a move, and after the next one if that is legal.
    fn wins_with(
        &mut self,
        position: &Position,
        mv: Move,
        next: Option<Move>,
    ) -> Result<bool, Interruption> {
        let Ok(after) = position.after(mv) else { return Ok(false) };
        let last = next.and_then(|next| after.after(next).ok()).unwrap_or(after);
        Ok(self.is_proved_winnable(&last, NODES_PER_SHORT_SEARCH)?)
    }

    /// Bisects for the earliest position that is easily proved lost, if the last one is lost.
    fn lost_by(&mut self, game: &Game) -> Result<Option<usize>, Cancelled> {
        if !self.is_proved_lost(game.position(), u64::MAX)? {
            return Ok(None);
        }
        let (mut low, mut lost) = (0, game.moves().len());
        while low < lost
            && let Some(position) = game.position_at(low.midpoint(lost))
        {
            if self.is_proved_lost(&position, NODES_PER_SHORT_SEARCH)? {
                lost = low.midpoint(lost);
            } else {
                low = low.midpoint(lost) + 1;
            }
        }
        Ok(Some(lost))
    }

    pub(crate) fn is_proved_winnable(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<bool, Cancelled> {
        match self.decide_briefly(position, nodes) {
            Verdict::Unknown(Interruption::Cancelled) => Err(Cancelled),
            verdict => Ok(verdict == Verdict::Winnable),
        }
    }

    pub(crate) fn is_proved_lost(
        &mut self,
        position: &Position,
        nodes: u64,
    ) -> Result<bool, Cancelled> {
        self.check_cancelled()?;
        if position.view().is_stuck_within(self.limits().max_memory()) {
            return Ok(true);
        }
        match self.decide_briefly(position, nodes) {
            Verdict::Unknown(Interruption::Cancelled) => Err(Cancelled),
            verdict => Ok(verdict == Verdict::Unwinnable),
        }
    }
}

/// Rounded in integers, so that a half always goes up.
fn percent(safety: Safety) -> Option<u64> {
    let (kept, sample) = (u64::from(safety.kept()), u64::from(safety.sample_size()));
    (100 * kept + sample / 2).checked_div(sample)
}

impl Sentence for FairReview {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match (self.outcome, self.blame, self.lost_by) {
            (Review::ThrownAway { number, played, better }, Some(Blame::Mistake), _) => {
                write!(
                    f,
                    "move {number}, {}, lost the game, and it was a mistake: ",
                    names.of(&played)
                )?;
                match (self.better_safety.and_then(percent), self.played_safety.and_then(percent)) {
                    (Some(safer), Some(riskier)) => write!(
                        f,
                        "from what you could see, {} was safer ({safer}% against \
                         {riskier}%), and it would have kept the game winnable",
                        names.of(&better)
                    ),
                    _ => write!(
                        f,
                        "every card was known, and {} would have kept the game winnable",
                        names.of(&better)
                    ),
                }
            }
            (Review::ThrownAway { number, played, better }, Some(Blame::BadLuck), _) => write!(
                f,
                "move {number}, {}, lost the game, but it was bad luck: {} would have \
                 kept it winnable, and nothing you could see made that clear",
                names.of(&played),
                names.of(&better)
            ),
            (Review::Unknown(why), _, Some(moves)) => write!(
                f,
                "the game is lost, and has been since move {moves} at the latest; {why} before it \
                 could say more"
            ),
            (outcome, ..) => outcome.write(f, names),
        }
    }

    fn move_number(&self) -> Option<usize> {
        self.outcome.move_number()
    }
}

impl fmt::Display for FairReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
