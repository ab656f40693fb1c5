//! A mark for every move of a game.

use alloc::collections::btree_map::{BTreeMap, Entry};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use scorpion_core::{Game, Move, Status};
use scorpion_hint::{Effort, RatedHint};
use scorpion_solver::{Interruption, Review};

use crate::analyst::Cancelled;
use crate::judgement::{Judgement, are_twins};
use crate::review::NODES_PER_SHORT_SEARCH;
use crate::turn::Turn;
use crate::{Analyst, Blame, FairReview};

/// It draws the first 40 of the 200 winnable fillings that a default rating would.
const FIRST_LOOK: Effort = Effort::new(2);

/// How good a move was, by what the player knew when they chose it.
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
    /// The game was already lost, and what the player knew gave no hope either.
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
        let mut marker = Marker::new(self, game);
        (1..).map_while(|number| Turn::of(game, number)).map(|turn| marker.mark(&turn)).collect()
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
        self.check_cancelled()?;
        Turn::of(game, number).map(|turn| Marker::new(self, game).mark(&turn)).transpose()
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
    /// The number of the last reversible move that was marked, and whether it came too late.
    last_reversible: Option<(usize, bool)>,
    /// The default hints so far, by the text of what the player knew.
    hints: BTreeMap<String, Option<Move>>,
}

impl<'a> Marker<'a> {
    const fn new(analyst: &'a mut Analyst, game: &'a Game) -> Self {
        Self { analyst, game, review: None, last_reversible: None, hints: BTreeMap::new() }
    }

    fn mark(&mut self, turn: &Turn) -> Result<MarkedMove, Interruption> {
        if turn.is_reversible() {
            return Ok(MarkedMove { mv: turn.mv, mark: self.mark_reversible(turn)?, better: None });
        }
        self.analyst.check_cancelled()?;
        let (mark, better) = match self.standing(turn)? {
            Standing::Losing { mark, better } => (mark, Some(better)),
            _ if turn.is_forced() => (Mark::Forced, None),
            Standing::AlreadyLost if self.looks_hopeless(turn)? => (Mark::TooLate, None),
            _ if self.is_hint(turn)? => (Mark::Best, None),
            _ => match self.clearly_better(turn)? {
                Some(better) => (Mark::Risky, Some(better)),
                None => (Mark::Good, None),
            },
        };
        Ok(MarkedMove { mv: turn.mv, mark, better })
    }

    /// A move that can be taken back loses nothing, so it needs no rating.
    fn mark_reversible(&mut self, turn: &Turn) -> Result<Mark, Interruption> {
        let is_too_late = self.is_series_too_late(turn)?;
        self.last_reversible = Some((turn.number, is_too_late));
        Ok(if turn.is_forced() {
            Mark::Forced
        } else if is_too_late {
            Mark::TooLate
        } else if turn.may_be_hinted() && self.is_hint(turn)? {
            Mark::Best
        } else {
            Mark::Good
        })
    }

    /// Reversible moves change no verdict, so the first of a series answers for all.
    fn is_series_too_late(&mut self, turn: &Turn) -> Result<bool, Interruption> {
        let mut first = *turn;
        while let Some(earlier) = Turn::of(self.game, first.number - 1)
            && earlier.known.unknown_cards() == turn.known.unknown_cards()
            && earlier.is_reversible()
        {
            match self.last_reversible {
                Some((number, is_too_late)) if number == earlier.number => return Ok(is_too_late),
                _ => first = earlier,
            }
        }
        Ok(matches!(self.standing(&first)?, Standing::AlreadyLost)
            && self.looks_hopeless(&first)?)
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
                let mark = match review.blame {
                    Some(Blame::Mistake) => Mark::Mistake,
                    Some(Blame::BadLuck) => Mark::BadLuck,
                    None => Mark::Best,
                };
                Standing::Losing { mark, better }
            }
            _ if review.lost_by.is_some_and(|moves| moves < turn.number) => Standing::AlreadyLost,
            _ => Standing::NotLost,
        })
    }

    fn is_hint(&mut self, turn: &Turn) -> Result<bool, Interruption> {
        let hinted = match self.hints.entry(turn.known.to_string()) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.analyst.check_cancelled()?;
                let hint = self.analyst.ask(Effort::DEFAULT, |advisor| advisor.hint(turn.known))?;
                *entry.insert(hint.map(|hint| hint.mv))
            }
        };
        Ok(hinted.is_some_and(|hinted| are_twins(&turn.known, turn.mv, hinted)))
    }

    fn looks_hopeless(&mut self, turn: &Turn) -> Result<bool, Interruption> {
        Ok(self.rate(turn, FIRST_LOOK)?.iter().all(|rated| rated.safety.sample_size() == 0))
    }

    /// A full rating takes most of the time, so only a move that looks doubtful gets one.
    fn clearly_better(&mut self, turn: &Turn) -> Result<Option<Move>, Interruption> {
        let (known, played) = (&turn.known, turn.mv);
        let first_look = Judgement { known, played, rated: &self.rate(turn, FIRST_LOOK)? };
        if first_look.is_as_safe_as_any() {
            return Ok(None);
        }
        let rated = self.rate(turn, Effort::DEFAULT)?;
        Ok(Judgement { known, played, rated: &rated }.clearly_better().next())
    }

    fn rate(&mut self, turn: &Turn, effort: Effort) -> Result<Vec<RatedHint>, Interruption> {
        self.analyst.ask(effort, |advisor| advisor.rate(turn.known))
    }
}
