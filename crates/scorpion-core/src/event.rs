use core::iter::FusedIterator;
use core::ops::Deref;
use core::{fmt, slice};

use crate::{COLUMNS, Card, ColumnId, Names, Rank, Run, Sentence, Suit};

/// One visible step of a move or an undo, to animate from.
///
/// Applied in order to a picture of the old view, the events give the new one. They name only
/// cards that the player sees. `Display` describes the step in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The last `count` cards of one column went to the end of another, keeping their order.
    Moved {
        /// The first of the cards, on which the others lie.
        card: Card,
        /// How many cards moved.
        count: u8,
        /// The column that they left.
        from: ColumnId,
        /// The column that they joined.
        to: ColumnId,
    },
    /// The last card of a column turned face up.
    TurnedUp {
        /// The card.
        card: Card,
        /// Its column.
        column: ColumnId,
    },
    /// A card of the reserve landed face up on a column. A deal has one of these for each card.
    Dealt {
        /// The card.
        card: Card,
        /// The column that it landed on.
        column: ColumnId,
    },
    /// The last thirteen cards of a column, King to Ace, left the table.
    Cleared {
        /// The suit of their King, which names the run.
        suit: Suit,
        /// The column that they left.
        column: ColumnId,
    },
    /// In an undo, the last card of a column turned face down again.
    TurnedDown {
        /// The card.
        card: Card,
        /// Its column.
        column: ColumnId,
    },
    /// In an undo, the last card of a column went back to the reserve.
    Undealt {
        /// The card.
        card: Card,
        /// The column that it left.
        column: ColumnId,
    },
    /// In an undo, a cleared run of one suit came back to the end of a column, King first.
    Restored {
        /// Its suit.
        suit: Suit,
        /// The column that it joined.
        column: ColumnId,
    },
    /// In an undo, a cleared run of several suits came back to the end of a column. Only a
    /// [`BuildRule`](crate::BuildRule) other than the default makes one.
    RestoredMixed {
        /// Its cards.
        run: Run,
        /// The column that it joined.
        column: ColumnId,
    },
}

impl Event {
    fn inverse(self, runs: [Run; 4]) -> Self {
        match self {
            Self::Moved { card, count, from, to } => {
                Self::Moved { card, count, from: to, to: from }
            }
            Self::TurnedUp { card, column } => Self::TurnedDown { card, column },
            Self::TurnedDown { card, column } => Self::TurnedUp { card, column },
            Self::Dealt { card, column } => Self::Undealt { card, column },
            Self::Undealt { card, column } => Self::Dealt { card, column },
            Self::Cleared { suit, column } => match runs[suit as usize] {
                run if run == Run::of_suit(suit) => Self::Restored { suit, column },
                run => Self::RestoredMixed { run, column },
            },
            Self::Restored { suit, column } => Self::Cleared { suit, column },
            Self::RestoredMixed { run, column } => Self::Cleared { suit: run.suit(), column },
        }
    }
}

impl Sentence for Event {
    fn write(&self, f: &mut fmt::Formatter<'_>, names: Names<'_>) -> fmt::Result {
        match *self {
            Self::Moved { card, count: ..=1, from, to } => {
                write!(f, "{} moves from column {from} to {to}", names.of(&card))
            }
            Self::Moved { card, count, from, to } => {
                write!(
                    f,
                    "{card} and {} more move from column {from} to {to}",
                    count - 1,
                    card = names.of(&card)
                )
            }
            Self::TurnedUp { card, column } => {
                write!(f, "{} turns up in column {column}", names.of(&card))
            }
            Self::TurnedDown { card, column } => {
                write!(f, "{} turns down in column {column}", names.of(&card))
            }
            Self::Dealt { card, column } => {
                write!(f, "{} is dealt to column {column}", names.of(&card))
            }
            Self::Undealt { card, column } => {
                write!(f, "{} returns from column {column} to the reserve", names.of(&card))
            }
            Self::Cleared { suit, column } => {
                write!(
                    f,
                    "{} and its run are cleared from column {column}",
                    names.of(&Card::new(Rank::King, suit))
                )
            }
            Self::Restored { suit, column } => {
                write!(
                    f,
                    "{} and its run return to column {column}",
                    names.of(&Card::new(Rank::King, suit))
                )
            }
            Self::RestoredMixed { run, column } => {
                Self::Restored { suit: run.suit(), column }.write(f, names)
            }
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, Names::REAL)
    }
}

/// The most that happens at once: every run is cleared, and a card turns up in every column. A deal
/// has fewer events, as it changes only three columns.
pub(crate) const CAPACITY: usize = Suit::ALL.len() + COLUMNS;

/// The [`Event`]s of one move or undo, in order. It lives on the stack and derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Events {
    events: [Event; CAPACITY],
    len: u8,
}

impl Events {
    #[inline]
    pub(crate) const fn new() -> Self {
        let unused = Event::Cleared { suit: Suit::Clubs, column: ColumnId::from_index(0).unwrap() };
        Self { events: [unused; CAPACITY], len: 0 }
    }

    #[inline]
    pub(crate) fn starting_with(event: Event) -> Self {
        let mut events = Self::new();
        events.push(event);
        events
    }

    #[inline]
    pub(crate) fn push(&mut self, event: Event) {
        self.events[usize::from(self.len)] = event;
        self.len += 1;
    }

    /// The events that take these back, given the runs that they clear, by suit.
    pub(crate) fn inverse(&self, runs: [Run; 4]) -> Self {
        let mut inverse = Self::new();
        self.iter().rev().for_each(|event| inverse.push(event.inverse(runs)));
        inverse
    }
}

impl Deref for Events {
    type Target = [Event];

    #[inline]
    fn deref(&self) -> &[Event] {
        &self.events[..self.len.into()]
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter;

    fn into_iter(self) -> EventsIter {
        EventsIter { events: self, next: 0 }
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Iterates over [`Events`] by value.
#[derive(Clone, Debug)]
pub struct EventsIter {
    events: Events,
    next: usize,
}

impl Iterator for EventsIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = *self.events.get(self.next)?;
        self.next += 1;
        Some(event)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.events[self.next..].iter().size_hint()
    }
}

impl ExactSizeIterator for EventsIter {}
impl FusedIterator for EventsIter {}
