//! Moves as a caller gives them, and taken apart.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use scorpion_core::{Card, ColumnId, IllegalMove, Knowledge, Move, ShowError, View};
use scorpion_notation::MoveText;
use scorpion_solitaire::{Session, Turn};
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

/// A move as a caller gives it. Only a text can mean different moves in different views.
#[derive(Clone, Copy, Debug)]
pub enum GivenMove {
    /// That very move.
    Exact(Move),
    /// What a player typed.
    Written(MoveText),
}

impl GivenMove {
    /// The cards that it names, as `deal=QH4D8D` does.
    fn shown(&self) -> &[Card] {
        match self {
            Self::Exact(_) => &[],
            Self::Written(text) => text.shown(),
        }
    }

    fn meant(self, view: &View) -> Result<Move, IllegalMove> {
        match self {
            Self::Exact(mv) => view.check(mv).map(|()| mv),
            Self::Written(text) => text.resolve(view),
        }
    }

    /// Plays it. It shows the cards that its text names, and then `shown`.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, a card that it names wrongly or not at all, or what kept a
    /// forgiving game from judging it.
    pub fn play(self, session: &mut Session, shown: &[Card]) -> Result<Turn, Error> {
        let mv = self.meant(session.view()).map_err(|rule| session.refusal(rule.into()))?;
        Ok(session.play_showing(mv, &[self.shown(), shown].concat())?)
    }

    /// The legal move that is meant, if the cards that it names agree with what is known.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks, or a named card that cannot be there.
    pub fn resolve(self, known: impl Into<Knowledge>) -> Result<Move, Error> {
        let mut known = known.into();
        let view = *known.view();
        let mv = self.meant(&view).map_err(|rule| Error::refusal(&view, rule))?;
        match (!self.shown().is_empty()).then(|| known.play(mv, self.shown())) {
            None | Some(Ok(_) | Err(ShowError::Unnamed { .. })) => Ok(mv),
            Some(Err(error)) => Err(Error::of_names(&view, error)),
        }
    }
}

impl From<Move> for GivenMove {
    fn from(mv: Move) -> Self {
        Self::Exact(mv)
    }
}

impl FromStr for GivenMove {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::Written(text.parse()?))
    }
}

/// A move that a text mentions, and where. The indices are those of the language's own strings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct FoundMove {
    /// The move as we would write it, which any call that plays a move takes.
    #[serde(rename = "move")]
    pub mv: String,
    /// Where it starts.
    pub start: usize,
    /// Just after its end.
    pub end: usize,
}

/// The moves in a text. `width` is how many indices of the caller's string a character takes.
pub fn find_moves(text: &str, width: fn(char) -> usize) -> Vec<FoundMove> {
    let (mut byte, mut index) = (0, 0);
    let mut index_of = |later: usize| {
        index += text[byte..later].chars().map(width).sum::<usize>();
        byte = later;
        index
    };
    let found = scorpion_notation::find_moves(text).map(|(mv, span)| FoundMove {
        mv: mv.to_string(),
        start: index_of(span.start),
        end: index_of(span.end),
    });
    found.collect()
}
