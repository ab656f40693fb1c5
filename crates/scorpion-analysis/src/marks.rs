//! A mark for every move of a game.

use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Game, Move, Position, Status};
use scorpion_hint::Effort;
use scorpion_solver::{Interruption, Review};

use crate::analyst::Cancelled;
use crate::judgement::{Judgement, are_twins, hint, rate};
use crate::review::NODES_PER_SHORT_SEARCH;
use crate::{Analyst, Blame, FairReview};

/// It draws the first 40 of the 200 winnable fillings that a default rating would.
const FIRST_LOOK: Effort = Effort::new(2);

/// How good a move was, by what the player could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mark {
    /// It was the only legal move.
    Forced,
    /// It was the default hint.
    Best,
    /// No move was clearly safer.
    Good,
    /// Another move was clearly safer, but this one is not known to have lost the game.
    Risky,
    /// It lost the game, by a [mistake](Blame::Mistake).
    Mistake,
    /// It lost the game, by [bad luck](Blame::BadLuck).
    BadLuck,
    /// The game was already lost, and the view gave no hope either.
    TooLate,
}

/// The name in lower case, with a hyphen between words: `best`, `bad-luck`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forced => f.pad("forced"),
            Self::Best => f.pad("best"),
            Self::Good => f.pad("good"),
            Self::Risky => f.pad("risky"),
            Self::Mistake => Blame::Mistake.fmt(f),
            Self::BadLuck => Blame::BadLuck.fmt(f),
            Self::TooLate => f.pad("too-late"),
        }
    }
}

/// A move of a game with its [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MarkedMove {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// How good it was.
    pub mark: Mark,
    /// What to play instead of a risky move, or of the one that lost the game.
    pub better: Option<Move>,
}

impl Analyst {
    /// Marks every move of a game, in order. The losing move is marked as the
    /// [review](Analyst::review) blames it.
    ///
    /// To show each mark as it is found, use [`mark_move`](Analyst::mark_move).
    ///
    /// ```
    /// use scorpion_analysis::{Analyst, Mark};
    /// use scorpion_core::{Game, Rules};
    ///
    /// let mut game = Game::deal(19, Rules::SCORPION);
    /// game.play("deal".parse()?)?;
    /// assert_eq!(Analyst::new().marks(&game).map(|marks| marks[0].mark), Ok(Mark::Mistake));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When cancelled, or if the hints need more memory than the limits allow.
    pub fn marks(&mut self, game: &Game) -> Result<Vec<MarkedMove>, Interruption> {
        self.check_cancelled()?;
        let mut marker = Marker { analyst: self, game, review: None };
        let mut marks = Vec::with_capacity(game.moves().len());
        while let Some(turn) = Turn::first_like(game, marks.len() + 1) {
            let earlier = marks.get(turn.number - 1).copied();
            marks.push(earlier.map_or_else(|| marker.mark(&turn), Ok)?);
        }
        Ok(marks)
    }

    /// Marks one move of a game, as [`marks`](Analyst::marks) would. The moves are numbered from 1,
    /// and the answer is `None` if the game has no such move.
    ///
    /// It takes at most about as long as rating the hints of one position. The moves can be marked in any
    /// order, so a review can fill in as it goes, and go on from where it was cancelled.
    ///
    /// ```
    /// use scorpion_analysis::Analyst;
    /// use scorpion_core::{Game, Rules};
    ///
    /// let mut game = Game::deal(3, Rules::SCORPION);
    /// for mv in ["4C-5C", "deal"] {
    ///     game.play(mv.parse()?)?;
    /// }
    ///
    /// let (mut analyst, mut marks) = (Analyst::new(), Vec::new());
    /// while let Some(marked) = analyst.mark_move(&game, marks.len() + 1)? {
    ///     println!("{}: {}", marked.mv, marked.mark);
    ///     marks.push(marked);
    /// }
    /// assert_eq!(marks, analyst.marks(&game)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When cancelled, or if the hints need more memory than the limits allow.
    pub fn mark_move(
        &mut self,
        game: &Game,
        number: usize,
    ) -> Result<Option<MarkedMove>, Interruption> {
        let mut marker = Marker { analyst: self, game, review: None };
        Turn::first_like(game, number).map(|turn| marker.mark(&turn)).transpose()
    }
}

/// A move at its place in a game.
struct Turn {
    number: usize,
    mv: Move,
    before: Position,
    after: Position,
}

impl Turn {
    /// The first time that the move of this number was played in its position. Every later time
    /// shares its mark.
    fn first_like(game: &Game, number: usize) -> Option<Self> {
        let (before, after) =
            (game.position_at(number.checked_sub(1)?)?, game.position_at(number)?);
        let mv = game.moves()[number - 1];
        let is_same = |place| game.moves()[place] == mv && game.position_at(place) == Some(before);
        Some(Self { number: (0..number).position(is_same)? + 1, mv, before, after })
    }
}

/// Where a move stands to the loss of its game.
enum Standing {
    NotLost,
    Losing { mark: Mark, better: Move },
    AlreadyLost,
}

struct Marker<'a> {
    analyst: &'a mut Analyst,
    game: &'a Game,
    /// Made when a move first needs it.
    review: Option<FairReview>,
}

impl Marker<'_> {
    fn mark(&mut self, turn: &Turn) -> Result<MarkedMove, Interruption> {
        self.analyst.check_cancelled()?;
        let (mark, better) = match self.standing(turn)? {
            Standing::Losing { mark, better } => (mark, Some(better)),
            _ if turn.before.legal_moves().len() == 1 => (Mark::Forced, None),
            Standing::NotLost => self.judge(turn, false)?,
            Standing::AlreadyLost => self.judge(turn, true)?,
        };
        Ok(MarkedMove { mv: turn.mv, mark, better })
    }

    /// Short searches place most moves, so that marking one does not cost a whole review.
    fn standing(&mut self, turn: &Turn) -> Result<Standing, Cancelled> {
        if self.game.status() == Status::Won
            || self.analyst.is_proved_winnable(&turn.after, NODES_PER_SHORT_SEARCH)?
        {
            return Ok(Standing::NotLost);
        }
        if self.analyst.is_proved_lost(&turn.before, NODES_PER_SHORT_SEARCH)? {
            return Ok(Standing::AlreadyLost);
        }
        let review = *self.review.get_or_insert_with(|| self.analyst.review(self.game));
        Ok(match review.outcome {
            Review::Unknown(Interruption::Cancelled) => return Err(Cancelled),
            Review::ThrownAway { number, better, .. } if number == turn.number => {
                let is_mistake = review.blame == Some(Blame::Mistake);
                Standing::Losing {
                    mark: if is_mistake { Mark::Mistake } else { Mark::BadLuck },
                    better,
                }
            }
            _ if review.lost_by.is_some_and(|moves| moves < turn.number) => Standing::AlreadyLost,
            _ => Standing::NotLost,
        })
    }

    /// A full rating takes most of the time, so only a move that looks doubtful gets one.
    fn judge(&self, turn: &Turn, was_lost: bool) -> Result<(Mark, Option<Move>), Interruption> {
        let (view, played) = (turn.before.view(), turn.mv);
        let mut advisor = self.analyst.advisor(Effort::DEFAULT);
        let is_hint = hint(&mut advisor, view)?.is_some_and(|hint| are_twins(view, played, hint));
        if is_hint && !was_lost {
            return Ok((Mark::Best, None));
        }
        let rated = rate(&mut self.analyst.advisor(FIRST_LOOK), view)?;
        let first_look = Judgement { view, played, rated: &rated };
        if was_lost && first_look.looks_hopeless() {
            return Ok((Mark::TooLate, None));
        }
        if is_hint {
            return Ok((Mark::Best, None));
        }
        if first_look.is_as_safe_as_any() {
            return Ok((Mark::Good, None));
        }
        let rated = rate(&mut advisor, view)?;
        let better = Judgement { view, played, rated: &rated }.clearly_better().next();
        Ok((if better.is_some() { Mark::Risky } else { Mark::Good }, better))
    }
}
