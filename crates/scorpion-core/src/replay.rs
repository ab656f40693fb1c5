//! Follows a game from its events, for a client that has only a view.

use alloc::vec::Vec;

use crate::{
    Card, CardSet, ColumnId, Event, Events, IllegalMove, Layout, LayoutError, Move, Position,
    RESERVE, RUN, Run, View,
};

/// Why events do not lead from a view to another. The client should ask for the view afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum EventError {
    /// An event names cards that do not lie as it says.
    #[error("event {} does not fit the table: {event}", index.saturating_add(1))]
    DoesNotFit {
        /// Its place among the events, from 0.
        index: usize,
        /// The event.
        event: Event,
    },
    /// Each event fits, and they end where no move or undo does.
    #[error("the events stop within a move: {0}")]
    Unfinished(LayoutError),
}

/// # Following a game
impl View {
    /// Applies the events of one or more whole moves, undos or redos.
    ///
    /// ```
    /// use scorpion_core::{Game, Move, Rules};
    ///
    /// let mut server = Game::deal(3, Rules::SCORPION);
    /// let mut client = *server.view();
    /// let events = server.play(Move::Deal)?;
    /// client.apply(&events)?;
    /// assert_eq!(client, *server.view());
    /// assert!(client.apply(&events).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the events do not fit the view, which is then unchanged. Whether they come from legal
    /// moves is the server's business, and is not asked.
    pub fn apply(&mut self, events: &[Event]) -> Result<(), EventError> {
        let layout = apply(Layout::from(&*self), self, events)?;
        *self = layout.to_view().map_err(EventError::Unfinished)?;
        Ok(())
    }

    /// The first events of a move: those before any that shows a hidden card.
    ///
    /// A client can animate them while it waits for the server, whose events start with the same.
    ///
    /// ```
    /// use scorpion_core::{Game, Rules};
    ///
    /// let (mut server, mv) = (Game::deal(3, Rules::SCORPION), "4C-5C".parse()?);
    /// let shown_at_once = server.view().preview(mv)?;
    /// assert!(server.play(mv)?.starts_with(&shown_at_once));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    pub fn preview(&self, mv: Move) -> Result<Events, IllegalMove> {
        let mut any_filling = Position::assemble(self, self.hidden_cards().iter());
        let mut known = Events::new();
        for event in any_filling.play(mv)? {
            if matches!(event, Event::TurnedUp { .. } | Event::Dealt { .. }) {
                break;
            }
            known.push(event);
        }
        Ok(known)
    }
}

/// Applies events to a layout of a view, in which hidden cards may be named.
pub(crate) fn apply(layout: Layout, view: &View, events: &[Event]) -> Result<Layout, EventError> {
    let mut replay = Replay { layout, hidden: view.hidden_cards(), cleared: view.cleared_cards() };
    for (index, &event) in events.iter().enumerate() {
        replay.step(event).ok_or(EventError::DoesNotFit { index, event })?;
    }
    replay.layout.state_cleared(replay.cleared);
    Ok(replay.layout)
}

/// A table between two events, which no view can be: a column may end in a face-down card.
struct Replay {
    layout: Layout,
    hidden: CardSet,
    cleared: CardSet,
}

impl Replay {
    /// Applies an event, or returns `None` if it does not fit.
    fn step(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Moved { card, count, from, to } => {
                let pile = self.take(from, count.into())?;
                require(pile.first() == Some(&card) && from != to)?;
                self.face_up(to).extend(pile);
            }
            Event::TurnedUp { card, column } => {
                let known = self.layout.columns[column.index()].face_down.pop()?;
                require(self.face_up(column).is_empty() && self.show(card, known))?;
                self.face_up(column).push(card);
            }
            Event::TurnedDown { card, column } => {
                require(self.take(column, 1)? == [card] && self.face_up(column).is_empty())?;
                self.hidden.insert(card);
                self.layout.columns[column.index()].face_down.push(Some(card));
            }
            Event::Dealt { card, column } => {
                require(self.next_to_be_dealt() == Some(column))?;
                let known = self.layout.reserve.remove(0);
                require(self.show(card, known))?;
                self.face_up(column).push(card);
            }
            Event::Undealt { card, column } => {
                self.layout.reserve.insert(0, Some(card));
                require(
                    self.next_to_be_dealt() == Some(column) && self.take(column, 1)? == [card],
                )?;
                self.hidden.insert(card);
            }
            Event::Cleared { suit, column } => {
                let cards = self.take(column, RUN)?;
                require(self.is_finished_run(&cards) && cards[0].suit() == suit)?;
                self.cleared.extend(cards);
            }
            Event::Restored { suit, column } => self.restore(Run::of_suit(suit), column)?,
            Event::RestoredMixed { run, column } => self.restore(run, column)?,
        }
        Some(())
    }

    /// Whether a card can come from a hidden place, in which a card may be known.
    fn show(&mut self, card: Card, known: Option<Card>) -> bool {
        let is_known_elsewhere = self.layout.hidden().any(|other| other == Some(card));
        known.is_none_or(|known| known == card) && !is_known_elsewhere && self.hidden.remove(card)
    }

    fn restore(&mut self, run: Run, column: ColumnId) -> Option<()> {
        let cards = run.cards();
        require(
            self.is_finished_run(&cards) && cards.iter().all(|&card| self.cleared.remove(card)),
        )?;
        self.face_up(column).extend(cards);
        Some(())
    }

    fn is_finished_run(&self, cards: &[Card]) -> bool {
        self.layout.rules.build().ends_in_finished_run(cards)
    }

    fn next_to_be_dealt(&self) -> Option<ColumnId> {
        let dealt = RESERVE.checked_sub(self.layout.reserve.len())?;
        self.layout.rules.reserve_columns().nth(dealt)
    }

    fn face_up(&mut self, column: ColumnId) -> &mut Vec<Card> {
        &mut self.layout.columns[column.index()].face_up
    }

    /// Takes the last cards of a column, if it has that many face up.
    fn take(&mut self, column: ColumnId, count: usize) -> Option<Vec<Card>> {
        let cards = self.face_up(column);
        Some(cards.split_off(cards.len().checked_sub(count)?))
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
