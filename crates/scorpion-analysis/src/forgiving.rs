//! Games in which a guess never loses: the unseen cards give way to the player.

use alloc::vec::Vec;

use scorpion_core::{Events, Game, IllegalMove, Move, Position};
use scorpion_hint::Fillings;
use scorpion_solver::{Interruption, Verdict};

use crate::Analyst;

/// What a search of the real position may spend.
const NODES_FOR_REAL: u64 = 200_000;
/// Enough to tell nearly every game that was lost already from one that is being lost.
const NODES_FOR_HOPE: u64 = 20_000;
/// A filling that takes more is passed over, as another is likely to be easier.
const NODES_PER_FILLING: u64 = 1_000;
/// Work is counted in the solver's positions.
const WORK_PER_FILLING: u64 = 4;
const WORK_TO_SAVE_GAME: u64 = 200_000;
/// A game that was lost already is seldom saved, and is tried again at every move.
const WORK_TO_REVIVE_GAME: u64 = 4_000;

/// What [`Analyst::play_forgiving`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ForgivingMove {
    /// The events of the move.
    pub events: Events,
    /// Whether the move was proved to lose, and the unseen cards were put in another order first.
    /// Tell the player if so.
    pub forgiven: bool,
}

/// Why [`Analyst::play_forgiving`] played no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ForgivingError {
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// No call returns this. It holds its place in the stored `serde` form.
    #[error("the remembered cards are those of another game")]
    OtherGame,
    /// The caller [cancelled](Analyst::cancel_when) the work.
    #[error("the move was cancelled")]
    Cancelled,
    /// The analyst's limits are lower than forgiving needs.
    #[error("the move could not be judged: {0}")]
    Interrupted(Interruption),
}

impl From<Interruption> for ForgivingError {
    fn from(why: Interruption) -> Self {
        if why == Interruption::Cancelled { Self::Cancelled } else { Self::Interrupted(why) }
    }
}

impl Analyst {
    /// Plays a move so that luck does not lose the game.
    ///
    /// If the move is proved to lose, and another order of the cards that the player has never seen
    /// keeps the game winnable, the game takes that order before the move shows anything. It stays
    /// an ordinary game with its moves and its undo, but then starts from a position and not from a
    /// deal id.
    ///
    /// Tell players that their game is forgiving, and each time that it forgives. It is not for
    /// contests or daily deals.
    ///
    /// ```
    /// use scorpion_analysis::Analyst;
    /// use scorpion_core::{Game, Move, Rules};
    ///
    /// let mut game = Game::deal(19, Rules::SCORPION);
    /// let played = Analyst::new().play_forgiving(&mut game, Move::Deal)?;
    /// assert!(played.forgiven); // as it was dealt, this move loses
    /// assert_eq!(game.deal_id(), None);
    /// # Ok::<(), scorpion_analysis::ForgivingError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is illegal, or cancelling or the limits cut the work short. Nothing then changes.
    pub fn play_forgiving(
        &mut self,
        game: &mut Game,
        mv: Move,
    ) -> Result<ForgivingMove, ForgivingError> {
        let after = game.position().after(mv)?;
        if game.moves().len() == Game::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves.into());
        }
        let mut forgiven = false;
        if self.needs_other_order(game, &after)? {
            let had_hope = game.moves().is_empty()
                || self.decide_within(game.position(), NODES_FOR_HOPE)? != Verdict::Unwinnable;
            let work = if had_hope { WORK_TO_SAVE_GAME } else { WORK_TO_REVIVE_GAME };
            forgiven = self.take_saving_order(game, Some(mv), work)?;
        }
        Ok(ForgivingMove { events: game.play(mv)?, forgiven })
    }

    /// Gives a lost game an order of its unseen cards in which it can be won, if one is found, and
    /// tells whether it did. A forgiving game is lost only if this fails, so judge such a game by a
    /// copy that was rescued.
    ///
    /// # Errors
    ///
    /// If cancelling or the limits cut the work short. Nothing then changes.
    pub fn rescue(&mut self, game: &mut Game) -> Result<bool, Interruption> {
        Ok(self.needs_other_order(game, game.position())?
            && self.take_saving_order(game, None, WORK_TO_SAVE_GAME)?)
    }

    fn needs_other_order(&mut self, game: &Game, real: &Position) -> Result<bool, Interruption> {
        self.check_cancelled()?;
        Ok(game.knowledge().to_position().is_none()
            && self.decide_within(real, NODES_FOR_REAL)? == Verdict::Unwinnable)
    }

    /// Looks for a filling that can be won, after a move if there is one.
    fn take_saving_order(
        &mut self,
        game: &mut Game,
        mv: Option<Move>,
        most_work: u64,
    ) -> Result<bool, Interruption> {
        let (knowledge, mut work) = (game.knowledge(), 0);
        for filling in Fillings::with_seed(&knowledge, seed(game)) {
            let after = mv.and_then(|mv| filling.after(mv).ok()).unwrap_or(filling);
            if self.decide_within(&after, NODES_PER_FILLING)? == Verdict::Winnable {
                return Ok(game
                    .set_hidden_cards(&filling.peek_hidden().collect::<Vec<_>>())
                    .is_ok());
            }
            work += WORK_PER_FILLING + self.solver.nodes();
            if work >= most_work {
                break;
            }
        }
        Ok(false)
    }

    /// Only these `nodes` may leave a position open. The caller's limits must not do so in silence.
    fn decide_within(&mut self, position: &Position, nodes: u64) -> Result<Verdict, Interruption> {
        match self.decide_briefly(position, nodes) {
            Verdict::Unknown(why)
                if why != Interruption::NodeLimit || self.limits().max_nodes() < nodes =>
            {
                Err(why)
            }
            verdict => Ok(verdict),
        }
    }
}

/// Drawn from the real order, so that neither the player nor the hints can foresee the new one.
fn seed(game: &Game) -> [u8; 32] {
    let mut seed = [0; 32];
    let (count, cards) = seed.split_at_mut(size_of::<u64>());
    count.copy_from_slice(&(game.moves().len() as u64).to_le_bytes());
    for (byte, card) in cards.iter_mut().zip(game.position().peek_hidden()) {
        *byte = card.index() as u8;
    }
    seed
}
