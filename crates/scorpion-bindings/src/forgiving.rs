//! Forgiving moves.

use alloc::vec::Vec;

use scorpion_solitaire::Turn;
use serde::Serialize;

use crate::{PlainEvent, plain_events};

/// What happened in a move of a forgiving game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct PlainForgivingMove {
    /// The events of the move.
    #[cfg_attr(test, tsify(type = "GameEvent[]"))]
    pub events: Vec<PlainEvent>,
    /// Whether unseen cards changed places to keep the game winnable. Tell the player if so.
    pub forgiven: bool,
}

impl From<Turn> for PlainForgivingMove {
    fn from(turn: Turn) -> Self {
        Self { events: plain_events(&turn.events), forgiven: turn.forgiven }
    }
}
