use core::fmt;

use scorpion_core::{Card, ColumnId, Event, Move, Status, Suit};

use crate::chart::{Chart, preview, turned_up};
use crate::rule_of_thumb::candidates;

/// The first of these that a move is seen to do. `Display` gives words to follow the move, as in
/// "KC-5 turns up a card in column 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// It is [idle](scorpion_core::View::is_idle). Never a hint.
    Idle,
    /// It takes a card off its run, which only Wasp allows. Never a hint.
    BreaksRun,
    /// It wins the game.
    Wins,
    /// It clears a finished run.
    ClearsRun {
        /// The suit of the run.
        suit: Suit,
    },
    /// It turns up a face-down card.
    TurnsUp {
        /// The column of that card.
        column: ColumnId,
    },
    /// It empties a column.
    EmptiesColumn {
        /// The column.
        column: ColumnId,
    },
    /// It uncovers a card that another can then go onto.
    Uncovers {
        /// The uncovered card.
        card: Card,
        /// The card that can go onto it.
        next: Card,
    },
    /// It makes a run longer.
    BuildsRun {
        /// How many cards the run then has.
        length: usize,
    },
    /// It puts a card in an empty column.
    StartsColumn,
    /// It deals the reserve while other useful moves are left.
    DealsEarly,
    /// It deals the reserve, and no other useful move is left.
    DealsLast,
}

impl Reason {
    /// Whether the move makes progress, and so can be a hint.
    pub const fn is_useful(self) -> bool {
        !matches!(self, Self::Idle | Self::BreaksRun)
    }

    /// The reason for a legal move.
    pub(crate) fn of(chart: &Chart<'_>, mv: Move) -> Self {
        let (Some(card), Some((events, after))) = (mv.card(), preview(chart.view, mv)) else {
            return if candidates(chart).count() > 1 { Self::DealsEarly } else { Self::DealsLast };
        };
        if !chart.is_progress(mv) {
            return if chart.view.is_idle(mv) { Self::Idle } else { Self::BreaksRun };
        }
        let cleared = events.iter().find_map(|event| match *event {
            Event::Cleared { suit, .. } => Some(Self::ClearsRun { suit }),
            _ => None,
        });
        let emptied = || {
            let column = chart.column(card)?.id();
            after.column(column).is_empty().then_some(Self::EmptiesColumn { column })
        };
        let uncovered = || {
            let (card, next) = chart.under(card).and_then(|under| Some((under, under.lower()?)))?;
            let can_follow = after.check(Move::OntoCard { card: next, target: card }).is_ok();
            can_follow.then_some(Self::Uncovers { card, next })
        };
        let plain = match mv {
            Move::OntoCard { target, .. } => {
                Self::BuildsRun { length: chart.run_down_to(target) + chart.run_from(card) }
            }
            _ => Self::StartsColumn,
        };
        (after.status() == Status::Won)
            .then_some(Self::Wins)
            .or(cleared)
            .or_else(|| turned_up(&events).map(|column| Self::TurnsUp { column }))
            .or_else(emptied)
            .or_else(uncovered)
            .unwrap_or(plain)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Idle => f.write_str("only shifts a whole column"),
            Self::BreaksRun => f.write_str("takes a run apart"),
            Self::Wins => f.write_str("wins the game"),
            Self::ClearsRun { suit } => write!(f, "clears the {}", suit.name()),
            Self::TurnsUp { column } => write!(f, "turns up a card in column {column}"),
            Self::EmptiesColumn { column } => write!(f, "empties column {column}"),
            Self::Uncovers { card, next } => write!(f, "uncovers {card} for {next}"),
            Self::BuildsRun { length } => write!(f, "builds a run of {length} cards"),
            Self::StartsColumn => f.write_str("puts an empty column to use"),
            Self::DealsEarly => {
                f.write_str("brings in the reserve ahead of the moves that are left")
            }
            Self::DealsLast => f.write_str("brings in the reserve, as no other move helps"),
        }
    }
}
