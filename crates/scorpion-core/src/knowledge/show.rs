//! Plays a move on what is known, given the cards that it shows.

use core::fmt;

use super::Knowledge;
use crate::{Card, ColumnId, Event, Events, IllegalMove, Move, Names, Position, Sentence};

/// Why a move cannot be played on [`Knowledge`] with the cards that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "strum", derive(strum::VariantNames))]
#[non_exhaustive]
pub enum ShowError {
    /// The move breaks a rule.
    Illegal(IllegalMove),
    /// The move shows an unknown card, and its names end too soon.
    Unnamed {
        /// The column of the next card to name.
        column: ColumnId,
    },
    /// A named card is known to be elsewhere, or another is known to be in its place.
    CannotBeThere {
        /// The named card.
        card: Card,
        /// The column that it was named for.
        column: ColumnId,
    },
    /// The move names more cards than it shows.
    NotShown {
        /// The first name too many.
        card: Card,
    },
}

impl From<IllegalMove> for ShowError {
    fn from(rule: IllegalMove) -> Self {
        Self::Illegal(rule)
    }
}

impl Sentence for ShowError {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::Illegal(rule) => rule.write(f, names),
            Self::Unnamed { column } => {
                write!(f, "the move shows a card in column {column}, and must name it")
            }
            Self::CannotBeThere { card, column } => {
                write!(
                    f,
                    "{} cannot be the card that the move shows in column {column}",
                    names.of(card)
                )
            }
            Self::NotShown { card } => {
                write!(f, "the move shows no card that {} could name", names.of(card))
            }
        }
    }
}

impl fmt::Display for ShowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

/// # Playing
impl Knowledge {
    /// Plays a move of a game on another table, and tells what happened.
    ///
    /// `shown` names the cards that turn up or are dealt, in the order of their events. Names may be
    /// left off the end where those cards are known. For undo, use a
    /// [`FollowedGame`](crate::FollowedGame).
    ///
    /// ```
    /// use scorpion_core::{Knowledge, Move, Position, Rules, ShowError};
    ///
    /// let table = Position::deal(3, Rules::SCORPION);
    /// let mut knowledge = Knowledge::from(*table.view());
    /// knowledge.play("5H-6H".parse()?, &[])?;
    /// assert!(matches!(knowledge.play(Move::Deal, &[]), Err(ShowError::Unnamed { .. })));
    /// knowledge.play(Move::Deal, table.peek_reserve())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is illegal, or its names are too few, too many or wrong. Nothing then changes.
    pub fn play(&mut self, mv: Move, shown: &[Card]) -> Result<Events, ShowError> {
        let informed = self.informed_by(mv, shown)?;
        let mut position = informed.any_position();
        let events = position.play(mv)?;
        *self = Self::of_cards(&position, informed.known_cards());
        Ok(events)
    }

    /// The same view, with each card known that the move shows.
    pub(crate) fn informed_by(mut self, mv: Move, shown: &[Card]) -> Result<Self, ShowError> {
        // A card at a time, since a dealt Ace may clear a run and so turn up one more.
        for (index, &card) in shown.iter().enumerate() {
            let showing = showings(self.any_position(), mv)?.nth(index);
            self.learn(showing.ok_or(ShowError::NotShown { card })?, card)?;
        }
        let unknown = self.unknown_cards();
        let mut unnamed = showings(self.any_position(), mv)?.skip(shown.len());
        let shows_unknown = unnamed.clone().any(|showing| unknown.contains(showing.card));
        match unnamed.next().filter(|_| shows_unknown) {
            // A last unknown card is no secret, so it needs no name.
            Some(next) => match self.to_position() {
                Some(position) => Ok(Self::revealing(&position)),
                None => Err(ShowError::Unnamed { column: next.column }),
            },
            None => Ok(self),
        }
    }

    fn learn(&mut self, showing: Showing, card: Card) -> Result<(), ShowError> {
        let Showing { column, .. } = showing;
        let unknown = self.unknown_cards();
        if showing.card != card && !(unknown.contains(showing.card) && unknown.contains(card)) {
            return Err(ShowError::CannotBeThere { card, column });
        }
        if showing.is_dealt {
            self.hidden.reserve_mut()[column.index()] = Some(card);
        } else {
            self.hidden.replace_last(&self.view, column, Some(card));
        }
        Ok(())
    }
}

/// A hidden card that comes into sight.
#[derive(Clone, Copy)]
struct Showing {
    card: Card,
    column: ColumnId,
    is_dealt: bool,
}

fn showings(
    mut position: Position,
    mv: Move,
) -> Result<impl Iterator<Item = Showing> + Clone, IllegalMove> {
    Ok(position.play(mv)?.into_iter().filter_map(|event| match event {
        Event::Dealt { card, column } => Some(Showing { card, column, is_dealt: true }),
        Event::TurnedUp { card, column } => Some(Showing { card, column, is_dealt: false }),
        _ => None,
    }))
}
