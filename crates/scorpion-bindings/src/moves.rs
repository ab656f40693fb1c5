//! Moves taken apart, and the calls that refuse one, with the refusal in the view's words.

use scorpion_core::{Card, ColumnId, Events, Game, Move, View};
use scorpion_notation::MoveText;
use serde::Serialize;
use strum::IntoStaticStr;

use crate::{Error, ErrorCode};

/// A move as an object. A card takes along the cards that lie on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "`Move` documents the variants and their fields")]
pub enum MoveParts {
    OntoCard { card: Card, target: Card },
    ToEmpty { card: Card, column: ColumnId },
    Deal,
}

impl TryFrom<Move> for MoveParts {
    type Error = Error;

    fn try_from(mv: Move) -> Result<Self, Error> {
        match mv {
            Move::OntoCard { card, target } => Ok(Self::OntoCard { card, target }),
            Move::ToEmpty { card, column } => Ok(Self::ToEmpty { card, column }),
            Move::Deal => Ok(Self::Deal),
            _ => Err(Error::new(ErrorCode::Internal, format_args!("{mv} has no plain form"))),
        }
    }
}

/// The legal move that a text means.
///
/// # Errors
///
/// The rule that the move breaks.
pub fn resolve(view: &View, text: MoveText) -> Result<Move, Error> {
    text.resolve(view).map_err(|rule| Error::refusal(view, rule))
}

/// [Resolves](resolve) a move and plays it.
///
/// # Errors
///
/// The rule that the move breaks. The game is then unchanged.
pub fn play(game: &mut Game, text: MoveText) -> Result<Events, Error> {
    let mv = resolve(game.view(), text)?;
    game.play(mv).map_err(|rule| Error::refusal(game.view(), rule))
}

/// [Resolves](resolve) a move and [previews](View::preview) it.
///
/// # Errors
///
/// The rule that the move breaks.
pub fn preview(view: &View, text: MoveText) -> Result<Events, Error> {
    view.preview(resolve(view, text)?).map_err(|rule| Error::refusal(view, rule))
}

/// The move for a [tapped](View::tap) card.
///
/// # Errors
///
/// Why the card cannot move.
pub fn tap(view: &View, card: Card) -> Result<Move, Error> {
    view.tap(card).map_err(|rule| Error::refusal(view, rule))
}

/// The move for a card [dropped on](View::drop_on) a column.
///
/// # Errors
///
/// The rule that keeps the card from that column.
pub fn drop_on(view: &View, card: Card, column: ColumnId) -> Result<Move, Error> {
    view.drop_on(card, column).map_err(|rule| Error::refusal(view, rule))
}
