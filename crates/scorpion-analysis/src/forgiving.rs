//! Games in which a guess never loses: the unseen cards give way to the player.

use alloc::vec::Vec;

use scorpion_core::{Card, Events, Game, IllegalMove, Knowledge, Move, OtherGame, Position};
use scorpion_hint::Fillings;
use scorpion_solver::{Interruption, Verdict};

use crate::Analyst;
use crate::analyst::Cancelled;

/// What a search of the real position may spend.
const NODES_FOR_REAL: u64 = 20_000;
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
    /// Whether the unseen cards were put in another order first. Tell the player if so.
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
    /// The knowledge is not about this game.
    #[error("the remembered cards are those of another game")]
    OtherGame,
    /// The caller [cancelled](Analyst::cancel_when) the work.
    #[error("the move was cancelled")]
    Cancelled,
}

impl From<OtherGame> for ForgivingError {
    fn from(_: OtherGame) -> Self {
        Self::OtherGame
    }
}

impl From<Cancelled> for ForgivingError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Analyst {
    /// Plays a move so that luck does not lose the game.
    ///
    /// If the move would lose, and another order of the cards that the player has never seen keeps
    /// the game winnable, the game takes that order before the move shows anything. It stays an
    /// ordinary game with its moves and its undo, but then starts from a position and not from a
    /// deal id. `knowledge` says which cards must stay where they are, and is kept up to date.
    ///
    /// Tell players that their game is forgiving, and each time that it forgives. It is not for
    /// contests or daily deals.
    ///
    /// ```
    /// use scorpion_analysis::Analyst;
    /// use scorpion_core::{Game, Knowledge, Move, Rules};
    ///
    /// let mut game = Game::deal(19, Rules::SCORPION);
    /// let mut knowledge = Knowledge::of(&game);
    /// let played = Analyst::new().play_forgiving(&mut game, &mut knowledge, Move::Deal)?;
    /// assert!(played.forgiven); // as it was dealt, this move loses
    /// assert_eq!(game.deal_id(), None);
    /// # Ok::<(), scorpion_analysis::ForgivingError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is illegal, the knowledge is another game's, or the work is cancelled. Nothing
    /// then changes.
    pub fn play_forgiving(
        &mut self,
        game: &mut Game,
        knowledge: &mut Knowledge,
        mv: Move,
    ) -> Result<ForgivingMove, ForgivingError> {
        let mut known = *knowledge;
        known.follow(game)?;
        if game.moves().len() == Game::MAX_MOVES {
            return Err(IllegalMove::TooManyMoves.into());
        }
        let kinder = self.kinder_position(game, &known, mv)?;
        let forgiven =
            kinder.is_some_and(|position| game.set_hidden_cards(&hidden_cards(&position)).is_ok());
        let events = game.play(mv)?;
        known.follow(game)?;
        *knowledge = known;
        Ok(ForgivingMove { events, forgiven })
    }

    /// A filling in which the move keeps the game winnable, if the real one is not proved to be one.
    fn kinder_position(
        &mut self,
        game: &Game,
        knowledge: &Knowledge,
        mv: Move,
    ) -> Result<Option<Position>, ForgivingError> {
        let real = game.position();
        let after = real.after(mv)?;
        self.check_cancelled()?;
        if knowledge.to_position().is_some() || self.is_proved_winnable(&after, NODES_FOR_REAL)? {
            return Ok(None);
        }
        let had_hope = game.moves().is_empty() || self.is_proved_winnable(real, NODES_FOR_REAL)?;
        let most_work = if had_hope { WORK_TO_SAVE_GAME } else { WORK_TO_REVIVE_GAME };
        let mut work = 0;
        for filling in Fillings::with_seed(knowledge, seed(game)) {
            if self.is_proved_winnable(&filling.after(mv)?, NODES_PER_FILLING)? {
                return Ok(Some(filling));
            }
            work += WORK_PER_FILLING + self.solver.nodes();
            if work >= most_work {
                break;
            }
        }
        Ok(None)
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
}

/// Drawn from the real order, so that neither the player nor the hints can foresee the new one.
fn seed(game: &Game) -> [u8; 32] {
    let mut seed = [0; 32];
    let (count, cards) = seed.split_at_mut(size_of::<u64>());
    count.copy_from_slice(&(game.moves().len() as u64).to_le_bytes());
    for (byte, card) in cards.iter_mut().zip(hidden_cards(game.position())) {
        *byte = card.index() as u8;
    }
    seed
}

fn hidden_cards(position: &Position) -> Vec<Card> {
    let columns = position.view().columns();
    let face_down = columns.flat_map(|column| position.peek_face_down(column.id()));
    face_down.chain(position.peek_reserve()).copied().collect()
}
