//! The form of a followed game: its start with all that is known, and its moves.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{FollowedGame, Knowledge, Move, ShowError};

#[derive(Serialize, Deserialize)]
#[serde(rename = "FollowedGame", deny_unknown_fields)]
pub(super) struct Form {
    start: Knowledge,
    moves: Vec<Move>,
    undone: Vec<Move>,
}

impl Form {
    pub(super) fn new(game: &FollowedGame) -> Self {
        Self { start: game.start(), moves: game.moves().into(), undone: game.undone().into() }
    }

    pub(super) fn replay(&self) -> Result<FollowedGame, ShowError> {
        let mut game = FollowedGame::new(self.start);
        for &mv in self.moves.iter().chain(&self.undone) {
            game.play(mv, &[])?;
        }
        game.go_to(self.moves.len());
        // The form does not say when a card was learnt, so no move is judged by it.
        let cleared = game.set_known_from(Vec::new());
        debug_assert!(cleared.is_ok(), "an empty memory fits every game");
        Ok(game)
    }
}
