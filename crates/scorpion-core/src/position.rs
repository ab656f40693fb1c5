use core::{array, mem};

use crate::hidden::Hidden;
use crate::legality::Route;
use crate::tableau::Tableau;
use crate::{
    COLUMNS, Card, CardSet, ColumnId, DealId, Deck, Event, Events, FILLER, IllegalMove,
    LayoutError, LegalMoves, Move, RESERVE, RUN, Rank, Rules, Run, Status, Suit, View,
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
    hidden: Hidden<Card>,
}

const _: () = assert!(size_of::<Position>() <= 128);

impl Position {
    /// The opening position of a deal.
    pub fn deal(id: impl Into<DealId>, rules: Rules) -> Self {
        Self::from_deck(&id.into().deck(), rules)
    }

    /// Deals a deck row by row from the left. Its last cards are the reserve, or under
    /// `+no-reserve` the start of one more row.
    pub fn from_deck(deck: &Deck, rules: Rules) -> Self {
        let (rows, rest) = deck.cards().as_chunks::<COLUMNS>();
        let columns = ColumnId::all().map(|column| {
            let face_down = rules.face_down_dealt(column);
            (face_down, rows[face_down..].iter().map(move |row| row[column.index()]))
        });
        let tableau = Tableau::new(columns);
        let view = View { tableau, has_reserve: true, cleared: CardSet::EMPTY, rules };
        let reserve = array::from_fn(|place| rest[place]);
        let hidden = Hidden::dealt(rules, |column, row| rows[row][column.index()], reserve, FILLER);
        let mut position = Self { view, hidden };
        if rules.no_reserve() {
            position.deal_reserve(&mut |_| {});
        }
        position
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

    #[inline]
    pub(crate) fn assemble(view: &View, hidden: impl Iterator<Item = Card>) -> Self {
        Self { view: *view, hidden: Hidden::new(view, hidden, FILLER) }
    }

    /// The hidden cards, in the order of [`Position::from_view`]. The player must not see them.
    pub fn peek_hidden(&self) -> impl Iterator<Item = Card> {
        self.hidden.iter(&self.view)
    }

    /// Takes the hidden cards of a later position of its game, in which they have another order.
    pub(crate) fn take_hidden_of(&mut self, later: &Self) {
        self.hidden.copy_from(&later.hidden, &later.view);
    }

    /// The position behind a later view of its game.
    pub(crate) fn hidden_behind(&self, later: &View) -> Self {
        Self::assemble(later, self.hidden.iter(later))
    }

    /// What the player sees, and all that can be asked about it.
    #[inline]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The face-down cards of a column, from the most buried. The player must not see them.
    #[inline]
    pub fn peek_face_down(&self, column: ColumnId) -> &[Card] {
        self.hidden.face_down(&self.view, column)
    }

    /// The reserve, in the order that it is dealt. The player must not see it.
    #[inline]
    pub fn peek_reserve(&self) -> &[Card] {
        self.hidden.reserve(&self.view)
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
        self.play_noting_runs(mv, &mut |_| {})
    }

    /// The events that lead back here after a legal move.
    pub(crate) fn events_of_undoing(mut self, mv: Move) -> Option<Events> {
        let mut runs = Suit::ALL.map(Run::of_suit);
        let events = self.play_noting_runs(mv, &mut |run| runs[run.suit() as usize] = run).ok()?;
        Some(events.inverse(runs))
    }

    /// Plays a move, and passes each run that it clears to `note`: no event names their cards.
    #[inline]
    fn play_noting_runs(
        &mut self,
        mv: Move,
        note: &mut dyn FnMut(Run),
    ) -> Result<Events, IllegalMove> {
        let view = &self.view;
        // This repeats the match of `View::check`: one result for all kinds of move is slower.
        let (card, Route { from, to }, covered) = match mv {
            Move::OntoCard { card, target } => {
                (card, view.route_onto_card(card, target)?, target.into())
            }
            Move::ToEmpty { card, column } => {
                (card, view.route_to_empty(card, column)?, CardSet::EMPTY)
            }
            Move::Deal => return view.check_deal().map(|()| self.deal_reserve(note)),
        };
        let transfer = self.view.tableau.transfer(card, from, to, covered);
        let moved = Event::Moved { card, count: transfer.count as u8, from, to };
        if transfer.may_end_in_run {
            return Ok(self.settle_after(moved, [from, to], note));
        }
        let mut events = Events::starting_with(moved);
        if transfer.took_all && !self.view.tableau.is_empty(from) {
            events.push(self.turn_up(from));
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

    fn deal_reserve(&mut self, note: &mut dyn FnMut(Run)) -> Events {
        let mut events = Events::new();
        self.view.has_reserve = false;
        let landings =
            ColumnId::all().zip(mem::replace(self.hidden.reserve_mut(), [FILLER; RESERVE]));
        for (column, card) in landings.clone() {
            self.view.tableau.push(column, card);
            events.push(Event::Dealt { card, column });
        }
        // Only an Ace can finish a run.
        for (column, _) in landings.filter(|(_, card)| card.rank() == Rank::Ace) {
            self.settle(column, &mut events, note);
        }
        events
    }

    #[inline(never)]
    fn settle_after(
        &mut self,
        moved: Event,
        columns: [ColumnId; 2],
        note: &mut dyn FnMut(Run),
    ) -> Events {
        let mut events = Events::starting_with(moved);
        for column in columns {
            self.settle(column, &mut events, note);
        }
        events
    }

    /// Settles every column, for a table that no move led to.
    pub(crate) fn settle_all(&mut self) -> Events {
        let mut events = Events::new();
        ColumnId::all().for_each(|column| self.settle(column, &mut events, &mut |_| {}));
        events
    }

    /// Clears the runs that a changed column ends in, and turns up the card that is uncovered.
    #[inline]
    fn settle(&mut self, column: ColumnId, events: &mut Events, note: &mut dyn FnMut(Run)) {
        let view = &mut self.view;
        while let face_up = view.tableau.face_up(column)
            && !view.rules.keep_runs()
            && view.rules.build().ends_in_finished_run(face_up)
            && let Some(run) = Run::from_cards(&face_up[face_up.len() - RUN..])
        {
            note(run);
            view.cleared |= view.tableau.remove(column, RUN);
            events.push(Event::Cleared { suit: run.suit(), column });
        }
        if view.tableau.face_up_count(column) == 0 && !view.tableau.is_empty(column) {
            events.push(self.turn_up(column));
        }
    }

    /// Turns up the card that a column ends in.
    #[inline]
    fn turn_up(&mut self, column: ColumnId) -> Event {
        let card = self.hidden.replace_last(&self.view, column, FILLER);
        self.view.tableau.turn_up(column, card);
        Event::TurnedUp { card, column }
    }
}

impl AsRef<View> for Position {
    fn as_ref(&self) -> &View {
        &self.view
    }
}
