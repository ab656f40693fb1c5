//! The rules written as plainly as possible, on a `Vec` of columns, sharing no logic with the
//! engine.

use scorpion_core::{
    BuildRule, Card, ColumnId, Deck, Event, Layout, Move, Position, Rank, Rules, Status, Suit,
};

/// A card, and whether it is face up.
type Placed = (Card, bool);

/// A position in the plain model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    rules: Rules,
    columns: Vec<Vec<Placed>>,
    reserve: Vec<Card>,
}

fn fits(rules: Rules, card: Card, target: Card) -> bool {
    let suits_agree = match rules.build() {
        BuildRule::SameSuit => card.suit() == target.suit(),
        BuildRule::SameColor => card.color() == target.color(),
        BuildRule::AlternateColor => card.color() != target.color(),
        _ => true,
    };
    suits_agree && card.rank().number() + 1 == target.rank().number()
}

fn is_built(rules: Rules, pair: &[Placed]) -> bool {
    pair[0].1 && fits(rules, pair[1].0, pair[0].0)
}

fn is_run(rules: Rules, cards: &[Placed]) -> bool {
    cards.len() == 13 && cards.windows(2).all(|pair| is_built(rules, pair))
}

impl Model {
    /// Deals a deck, a card at a time.
    pub fn deal(deck: &Deck, rules: Rules) -> Self {
        let mut model = Self { rules, columns: vec![Vec::new(); 7], reserve: Vec::new() };
        for (place, &card) in deck.cards().iter().enumerate() {
            let (row, column) = (place / 7, ColumnId::from_index(place % 7).unwrap());
            if row == 7 && !rules.no_reserve() {
                model.reserve.push(card);
            } else {
                model.columns[column.index()].push((card, row >= rules.face_down_dealt(column)));
            }
        }
        model
    }

    /// Copies the cards of a position.
    pub fn new(position: &Position) -> Self {
        let columns = position.view().columns().map(|column| {
            let down = position.peek_face_down(column.id()).iter().map(|&card| (card, false));
            down.chain(column.face_up().iter().map(|&card| (card, true))).collect()
        });
        Self {
            rules: position.rules(),
            columns: columns.collect(),
            reserve: position.peek_reserve().to_vec(),
        }
    }

    /// The legal moves, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.is_won() {
            return moves;
        }
        let mut holds_reserve = false;
        for (from, column) in self.columns.iter().enumerate() {
            for (row, &(card, _)) in column.iter().enumerate().filter(|(_, placed)| placed.1) {
                let is_king = card.rank() == Rank::King;
                for (to, other) in self.columns.iter().enumerate().filter(|&(to, _)| to != from) {
                    match other.last() {
                        Some(&(target, _)) if fits(self.rules, card, target) => {
                            moves.push(Move::OntoCard { card, target });
                            holds_reserve |= row == 0 || !is_built(self.rules, &column[row - 1..]);
                        }
                        None if is_king || self.rules.empty_takes_any() => {
                            moves.push(Move::ToEmpty {
                                card,
                                column: ColumnId::from_index(to).unwrap(),
                            });
                            holds_reserve |= is_king && row > 0;
                        }
                        _ => {}
                    }
                }
            }
        }
        if !(self.reserve.is_empty() || self.rules.late_reserve() && holds_reserve) {
            moves.push(Move::Deal);
        }
        moves
    }

    /// Plays a move, which must be legal.
    pub fn play(&mut self, mv: Move) {
        if let Some(card) = mv.card() {
            let (from, row) = self.find(card);
            let to = match mv {
                Move::OntoCard { target, .. } => self.find(target).0,
                Move::ToEmpty { column, .. } => column.index(),
                _ => unreachable!(),
            };
            let pile = self.columns[from].split_off(row);
            self.columns[to].extend(pile);
        } else {
            for (column, card) in self.columns.iter_mut().zip(self.reserve.drain(..)) {
                column.push((card, true));
            }
        }
        for column in &mut self.columns {
            while !self.rules.keep_runs()
                && is_run(self.rules, &column[column.len().saturating_sub(13)..])
            {
                column.truncate(column.len() - 13);
            }
            if let Some(last) = column.last_mut() {
                last.1 = true;
            }
        }
    }

    /// Won, lost or playing.
    pub fn status(&self) -> Status {
        let is_idle =
            |mv: &Move| matches!(*mv, Move::ToEmpty { card, .. } if self.find(card).1 == 0);
        if self.is_won() {
            Status::Won
        } else if self.reserve.is_empty() && self.legal_moves().iter().all(is_idle) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The score.
    pub fn score(&self) -> u32 {
        let cards = self.columns.iter().flatten();
        let cleared = (52 - cards.clone().count() - self.reserve.len()) / 13;
        let pairs = self.columns.iter().flat_map(|column| column.windows(2));
        let built = pairs.filter(|pair| is_built(self.rules, pair)).count();
        let runs = self.columns.iter().filter(|column| is_run(self.rules, column)).count();
        (36 + built + 16 * cleared + 4 * runs - 3 * cards.filter(|placed| !placed.1).count()) as u32
    }

    fn is_won(&self) -> bool {
        self.reserve.is_empty()
            && self.columns.iter().all(|column| column.is_empty() || is_run(self.rules, column))
    }

    fn find(&self, card: Card) -> (usize, usize) {
        let row = |column: &Vec<Placed>| column.iter().position(|placed| placed.0 == card);
        self.columns
            .iter()
            .enumerate()
            .find_map(|(index, column)| Some((index, row(column)?)))
            .unwrap()
    }
}

/// Applies an event to the layout of a view, as a frontend would to its picture.
pub fn replay(layout: &mut Layout, event: Event) {
    let Layout { columns, reserve, cleared, cleared_cards, .. } = layout;
    let cleared = cleared.as_mut().unwrap();
    let run = |suit: Suit| Rank::ALL.into_iter().rev().map(move |rank| Card::new(rank, suit));
    match event {
        Event::Moved { card, count, from, to } => {
            let source = &mut columns[from.index()].face_up;
            let pile = source.split_off(source.len() - usize::from(count));
            assert_eq!(pile[0], card);
            columns[to.index()].face_up.extend(pile);
        }
        Event::TurnedUp { card, column } => {
            let column = &mut columns[column.index()];
            assert!(column.face_up.is_empty() && column.face_down.pop().is_some());
            column.face_up.push(card);
        }
        Event::TurnedDown { card, column } => {
            let column = &mut columns[column.index()];
            assert_eq!(std::mem::take(&mut column.face_up), [card]);
            column.face_down.push(None);
        }
        Event::Dealt { card, column } => {
            reserve.pop().unwrap();
            columns[column.index()].face_up.push(card);
        }
        Event::Undealt { card, column } => {
            assert_eq!(columns[column.index()].face_up.pop(), Some(card));
            reserve.push(None);
        }
        Event::Cleared { suit, column } => {
            let source = &mut columns[column.index()].face_up;
            let cards = source.split_off(source.len() - 13);
            assert_eq!(cards[0], Card::new(Rank::King, suit));
            *cleared_cards = cleared_cards.map(|all| all | cards.iter().copied().collect());
            cleared.push(suit);
            cleared.sort();
        }
        Event::Restored { column, .. } | Event::RestoredMixed { column, .. } => {
            let cards: Vec<_> = match event {
                Event::Restored { suit, .. } => run(suit).collect(),
                Event::RestoredMixed { run, .. } => run.cards().into(),
                _ => unreachable!(),
            };
            cleared.retain(|&suit| suit != cards[0].suit());
            *cleared_cards = cleared_cards.map(|all| all - cards.iter().copied().collect());
            columns[column.index()].face_up.extend(cards);
        }
        _ => unreachable!("{event:?}"),
    }
}
