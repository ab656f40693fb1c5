use core::{array, mem};

use crate::column::ends_in_run;
use crate::legality::Action;
use crate::tableau::Tableau;
use crate::{
    COLUMNS, Card, CardSet, ColumnId, DealId, Deck, Event, Events, FACE_DOWN, FACE_DOWN_COLUMNS,
    FILLER, IllegalMove, LayoutError, LegalMoves, Move, RESERVE, RUN, Rules, Status, View,
};

/// A [`View`] together with the hidden cards: all there is to know, and so enough to play on.
///
/// A position is valid by construction, takes at most 128 bytes and never allocates. Deal one, or
/// validate a [`Layout`](crate::Layout). Its `Display` is the one-line notation, which
/// `scorpion_notation::parse_position` reads. That, its `Debug` and its `serde` form all show the
/// hidden cards.
///
/// ```
/// use scorpion_core::{Position, Rules};
///
/// let mut position = Position::deal(3, Rules::SCORPION);
/// position.play("4C-5C".parse()?)?;
/// assert_eq!(position.score(), 1);
///
/// let before = position;
/// assert!(position.play("KS-5".parse()?).is_err());
/// assert_eq!(position, before);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    view: View,
    face_down: [[Card; FACE_DOWN]; FACE_DOWN_COLUMNS],
    reserve: [Card; RESERVE],
}

const _: () = assert!(size_of::<Position>() <= 128);

impl Position {
    /// The opening position of a deal.
    pub fn deal(id: impl Into<DealId>, rules: Rules) -> Self {
        Self::from_deck(&id.into().deck(), rules)
    }

    /// Deals a deck row by row from the left. Its last cards are the reserve.
    pub fn from_deck(deck: &Deck, rules: Rules) -> Self {
        let (rows, reserve) = deck.cards().as_chunks::<COLUMNS>();
        let cards = |column: ColumnId| rows.iter().map(move |row| row[column.index()]);
        let face_down = |column| rules.face_down_dealt(column);
        let mut counts = ColumnId::all().map(face_down);
        let view = View {
            tableau: Tableau::new(ColumnId::all().map(|id| cards(id).skip(face_down(id)))),
            face_down: array::from_fn(|_| counts.next().unwrap_or(0) as u8),
            has_reserve: true,
            cleared: [false; 4],
            rules,
        };
        let hidden = ColumnId::all().flat_map(|id| cards(id).take(face_down(id)));
        Self::assemble(&view, hidden.chain(reserve.iter().copied()))
    }

    /// The position behind a view, given its hidden cards: each column's face-down cards from the
    /// left and from the most buried, and then the reserve.
    ///
    /// ```
    /// use scorpion_core::{Position, Rules};
    ///
    /// let view = *Position::deal(3, Rules::SCORPION).view();
    /// let guess: Vec<_> = view.hidden_cards().iter().collect();
    /// assert_eq!(*Position::from_view(&view, &guess)?.view(), view);
    /// # Ok::<(), scorpion_core::LayoutError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `hidden` is not an order of [`View::hidden_cards`].
    pub fn from_view(view: &View, hidden: &[Card]) -> Result<Self, LayoutError> {
        let mut placed = !view.hidden_cards();
        let doubled: CardSet =
            hidden.iter().copied().filter(|&card| !placed.insert(card)).collect();
        if doubled.is_empty() && placed == CardSet::ALL {
            Ok(Self::assemble(view, hidden.iter().copied()))
        } else {
            Err(LayoutError::WrongCards { doubled, missing: !placed })
        }
    }

    pub(crate) fn assemble(view: &View, hidden: impl Iterator<Item = Card>) -> Self {
        let mut face_down = [[FILLER; FACE_DOWN]; FACE_DOWN_COLUMNS];
        let mut reserve = [FILLER; RESERVE];
        let columns = face_down.iter_mut().zip(view.face_down);
        let places = columns.flat_map(|(cards, count)| &mut cards[..count.into()]);
        for (place, card) in places.chain(&mut reserve).zip(hidden) {
            *place = card;
        }
        Self { view: *view, face_down, reserve }
    }

    /// What the player sees, and all that can be asked about it.
    #[inline]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The face-down cards of a column, from the most buried. The player must not see them.
    #[inline]
    pub fn peek_face_down(&self, column: ColumnId) -> &[Card] {
        let count = self.view.face_down[column.index()].into();
        self.face_down.get(column.index()).map_or(&[], |cards| &cards[..count])
    }

    /// The reserve, in the order that it is dealt. The player must not see it.
    #[inline]
    pub fn peek_reserve(&self) -> &[Card] {
        &self.reserve[..self.view.reserve_len()]
    }

    /// Short for [`View::rules`].
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.view.rules()
    }

    /// Short for [`View::legal_moves`].
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        self.view.legal_moves()
    }

    /// Short for [`View::status`].
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// Short for [`View::score`].
    pub fn score(&self) -> u32 {
        self.view.score()
    }

    /// Plays a move, turns up and clears what it uncovers, and tells what happened.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks. The position is then unchanged.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<Events, IllegalMove> {
        let mut events = Events::new();
        match self.view.action(mv)? {
            Action::Transfer { card, from, to } => {
                let count = self.view.tableau.transfer(card, from, to) as u8;
                events.push(Event::Moved { card, count, from, to });
                self.settle(from, &mut events);
                self.settle(to, &mut events);
            }
            Action::Deal => self.deal_reserve(&mut events),
        }
        Ok(events)
    }

    /// The position after a move, leaving this one as it is.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    #[inline]
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = *self;
        next.play(mv).map(|_| next)
    }

    fn deal_reserve(&mut self, events: &mut Events) {
        let columns = self.rules().reserve_columns();
        self.view.has_reserve = false;
        for (column, card) in
            columns.clone().zip(mem::replace(&mut self.reserve, [FILLER; RESERVE]))
        {
            self.view.tableau.push(column, card);
            events.push(Event::Dealt { card, column });
        }
        columns.for_each(|column| self.settle(column, events));
    }

    /// Clears the runs that a changed column ends in, and turns up the card that is uncovered.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "the branches of `&&` predict badly here")]
    fn settle(&mut self, column: ColumnId, events: &mut Events) {
        // Most moves leave nothing to do.
        let face_up = self.view.tableau.len(column);
        let may_clear = (face_up >= RUN) & self.view.tableau.ends_in_ace(column);
        if may_clear | ((face_up == 0) & (self.view.face_down[column.index()] > 0)) {
            self.clear_and_turn_up(column, events);
        }
    }

    fn clear_and_turn_up(&mut self, column: ColumnId, events: &mut Events) {
        let view = &mut self.view;
        while let face_up @ [.., ace] = view.tableau.column(column)
            && !view.rules.keep_runs()
            && ends_in_run(face_up)
        {
            let suit = ace.suit();
            view.tableau.remove(column, RUN);
            view.cleared[suit as usize] = true;
            events.push(Event::Cleared { suit, column });
        }
        let count = &mut view.face_down[column.index()];
        if *count > 0 && view.tableau.column(column).is_empty() {
            *count -= 1;
            let card =
                mem::replace(&mut self.face_down[column.index()][usize::from(*count)], FILLER);
            view.tableau.push(column, card);
            events.push(Event::TurnedUp { card, column });
        }
    }
}

impl AsRef<View> for Position {
    fn as_ref(&self) -> &View {
        &self.view
    }
}
