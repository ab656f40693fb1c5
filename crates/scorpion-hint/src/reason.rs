use core::fmt;

use scorpion_core::{
    Card, CardSet, ColumnId, Event, Events, Move, Names, Rank, Sentence, Status, Suit, View,
};

use crate::candidates::{MoveKind, candidates};
use crate::fillings::imagine;
use crate::indexed_view::IndexedView;

/// The most notable thing that a move is seen to do. `Display` gives words to follow the move, as in
/// "KC-5 turns up a card in column 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// It is [idle](scorpion_core::View::is_idle). Never a hint.
    Idle,
    /// It takes a card off its run, to no known end. Only Wasp allows that. Never a hint.
    BreaksRun,
    /// It wins the game.
    Wins,
    /// It clears a finished run of one suit.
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
    /// It clears a finished run of several suits.
    ClearsMixedRun {
        /// The King of the run.
        king: Card,
    },
    /// It takes a card from one card that it fits to another, to no known end. Never a hint.
    ShiftsRun,
    /// It shifts a run or takes one apart, since a later move needs that. Only rules that give a
    /// card several targets call for that. It may also be an idle move that
    /// changes where the reserve lands.
    MakesWay,
    /// It looks like progress, but the game is [stuck](View::is_stuck). Never a hint.
    LeadsNowhere,
}

impl Reason {
    /// Whether the move makes progress or prepares it, and so can be a hint.
    pub const fn is_useful(self) -> bool {
        !matches!(self, Self::Idle | Self::BreaksRun | Self::ShiftsRun | Self::LeadsNowhere)
    }

    /// The reason for a legal move. `is_advised` tells whether the advisor sees a use for it.
    pub(crate) fn of(index: &IndexedView<'_>, mv: Move, is_advised: bool) -> Self {
        match MoveKind::of(index, mv) {
            MoveKind::Progress if is_advised => Self::of_progress(index, mv),
            MoveKind::Progress => Self::LeadsNowhere,
            _ if is_advised => Self::MakesWay,
            MoveKind::Idle => Self::Idle,
            MoveKind::Shift => Self::ShiftsRun,
            MoveKind::Unbuild => Self::BreaksRun,
        }
    }

    fn of_progress(index: &IndexedView<'_>, mv: Move) -> Self {
        let (Some(card), Some((events, after))) = (mv.card(), imagine(index.view, mv)) else {
            return if candidates(index).count() > 1 { Self::DealsEarly } else { Self::DealsLast };
        };
        if after.status() == Status::Won {
            Self::Wins
        } else if let Some(clears) = Self::clearing(&events, index.view, &after) {
            clears
        } else if let Some(column) = turned_up(&events) {
            Self::TurnsUp { column }
        } else if let Some(column) = index.column_of(card)
            && after.column(column).is_empty()
        {
            Self::EmptiesColumn { column }
        } else if let Some(uncovered) = index.under(card)
            && let Some(next) = card_to_build_on(&after, uncovered)
        {
            Self::Uncovers { card: uncovered, next }
        } else if let Move::OntoCard { target, .. } = mv {
            Self::BuildsRun { length: index.run_down_to(target) + index.run_from(card) }
        } else {
            Self::StartsColumn
        }
    }

    /// Names the first run that the events clear.
    fn clearing(events: &Events, before: &View, after: &View) -> Option<Self> {
        let suit = events.iter().find_map(|event| match *event {
            Event::Cleared { suit, .. } => Some(suit),
            _ => None,
        })?;
        let cleared = after.cleared_cards() - before.cleared_cards();
        if (CardSet::of_suit(suit) - cleared).is_empty() {
            Some(Self::ClearsRun { suit })
        } else {
            Some(Self::ClearsMixedRun { king: Card::new(Rank::King, suit) })
        }
    }
}

/// A card that is in no run, and can go onto the target.
fn card_to_build_on(view: &View, target: Card) -> Option<Card> {
    let fitting = view.rules().build().fitting_on(target.into()) - view.built_cards();
    fitting.iter().find(|&card| view.check(Move::OntoCard { card, target }).is_ok())
}

/// The first column in which a card turns up.
pub(crate) fn turned_up(events: &Events) -> Option<ColumnId> {
    events.iter().find_map(|event| match *event {
        Event::TurnedUp { column, .. } => Some(column),
        _ => None,
    })
}

impl Sentence for Reason {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match self {
            Self::Idle => f.write_str("only shifts a whole column"),
            Self::BreaksRun => f.write_str("takes a run apart"),
            Self::Wins => f.write_str("wins the game"),
            Self::ClearsRun { suit } if names.are_real() => write!(f, "clears the {}", suit.name()),
            // The player may see these cards in another suit.
            Self::ClearsRun { suit } => {
                Self::ClearsMixedRun { king: Card::new(Rank::King, *suit) }.write(f, names)
            }
            Self::TurnsUp { column } => write!(f, "turns up a card in column {column}"),
            Self::EmptiesColumn { column } => write!(f, "empties column {column}"),
            Self::Uncovers { card, next } => {
                write!(f, "uncovers {} for {}", names.of(&card), names.of(&next))
            }
            Self::BuildsRun { length } => write!(f, "builds a run of {length} cards"),
            Self::StartsColumn => f.write_str("puts an empty column to use"),
            Self::DealsEarly => {
                f.write_str("brings in the reserve ahead of the moves that are left")
            }
            Self::DealsLast => f.write_str("brings in the reserve, as no other move helps"),
            Self::ClearsMixedRun { king } => {
                write!(f, "clears the run of {}", names.of(&king))
            }
            Self::ShiftsRun => f.write_str("only shifts a run to another card that it fits"),
            Self::MakesWay => f.write_str("rearranges cards to make way for a later move"),
            Self::LeadsNowhere => f.write_str("leads nowhere, as the game is stuck"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}
