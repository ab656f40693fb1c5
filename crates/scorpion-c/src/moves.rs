//! Moves as structs.

use scorpion_bindings::{Error, ErrorCode};
use scorpion_core::Move;
use strum::FromRepr;

use crate::card::{
    ScorpionCard, ScorpionColumn, card_number, column_number, read_card, read_column,
};
use crate::input::bad_enum;

/// What a move does. A card takes along the cards that lie on it.
#[derive(FromRepr)]
#[repr(u8)]
pub enum ScorpionMoveKind {
    /// No move, where a result has none to give.
    None = 0,
    /// `card` goes onto `target`.
    OntoCard = 1,
    /// `card` goes to `column`, which is empty.
    ToEmpty = 2,
    /// The reserve is dealt.
    Deal = 3,
}

/// A move. The fields that its kind does not name must be 0.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct ScorpionMove {
    /// A `ScorpionMoveKind`.
    pub kind: u8,
    pub card: ScorpionCard,
    pub target: ScorpionCard,
    pub column: ScorpionColumn,
}

impl From<Move> for ScorpionMove {
    fn from(mv: Move) -> Self {
        let (kind, target, column) = match mv {
            Move::OntoCard { target, .. } => (ScorpionMoveKind::OntoCard, card_number(target), 0),
            Move::ToEmpty { column, .. } => (ScorpionMoveKind::ToEmpty, 0, column_number(column)),
            Move::Deal => (ScorpionMoveKind::Deal, 0, 0),
            _ => (ScorpionMoveKind::None, 0, 0),
        };
        Self { kind: kind as u8, card: mv.card().map_or(0, card_number), target, column }
    }
}

pub fn read_move(mv: ScorpionMove) -> Result<Move, Error> {
    let read = match ScorpionMoveKind::from_repr(mv.kind) {
        Some(ScorpionMoveKind::OntoCard) => {
            Move::OntoCard { card: read_card(mv.card)?, target: read_card(mv.target)? }
        }
        Some(ScorpionMoveKind::ToEmpty) => {
            Move::ToEmpty { card: read_card(mv.card)?, column: read_column(mv.column)? }
        }
        Some(ScorpionMoveKind::Deal) => Move::Deal,
        Some(ScorpionMoveKind::None) | None => return Err(bad_enum(mv.kind, "kind of move")),
    };
    if mv != read.into() {
        return Err(Error::new(ErrorCode::BadArgument, "the move has a field that its kind lacks"));
    }
    Ok(read)
}

pub fn move_structs(moves: impl IntoIterator<Item = Move>) -> Vec<ScorpionMove> {
    moves.into_iter().map(ScorpionMove::from).collect()
}
