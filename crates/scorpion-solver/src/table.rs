//! The solver's own form of a position. `docs/solver.md` defines its terms.

use scorpion_core::{Card, Position, Rules};

use crate::bits::{ALL, FLOOR, KINGS, PerCard, bit, each, finished_kings, fitting_on, lowest};

pub(crate) const COLUMNS: usize = 7;
pub(crate) const RESERVE: usize = 3;
/// The columns, and then one pile for each reserve card.
const PILES: usize = COLUMNS + RESERVE;

/// A move, as far as it matters to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// A card goes onto its target.
    Link(u8),
    /// A card goes to the leftmost empty column.
    Start(u8),
    /// The reserve lands on these columns, which idle moves have brought under it.
    Deal([u8; RESERVE]),
}

#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) rules: Rules,
    piles: [u64; PILES],
    tops: [u8; PILES],
    pub(crate) under: PerCard<u8>,
    /// The cards that lie on their face-up target, and all cards of cleared suits.
    pub(crate) linked: u64,
    /// The first card of each pile.
    pub(crate) heads: u64,
    pub(crate) face_down: u64,
    pub(crate) exposed: u64,
    /// The reserve cards, until they are dealt or taken in hand.
    pub(crate) undealt: u64,
    /// The reserve cards that the search started with.
    reserve: [u8; RESERVE],
    /// A bit for each empty column.
    pub(crate) empty: u8,
    /// A bit for each column that idle moves could have exchanged with the others that have one.
    pub(crate) floating: u8,
}

impl Table {
    pub(crate) fn new(position: &Position) -> Self {
        let view = position.view();
        let mut table = Self {
            rules: view.rules(),
            piles: [0; PILES],
            tops: [FLOOR; PILES],
            under: PerCard([FLOOR; 64]),
            linked: 0,
            heads: 0,
            face_down: 0,
            exposed: 0,
            undealt: 0,
            reserve: [FLOOR; RESERVE],
            empty: 0,
            floating: 0,
        };
        for (pile, column) in view.columns().enumerate() {
            table.lay(pile, position.peek_face_down(column.id()));
            table.face_down |= table.piles[pile];
            table.lay(pile, column.face_up());
            table.empty |= u8::from(column.is_empty()) << pile;
        }
        for (place, &card) in position.peek_reserve().iter().enumerate() {
            table.lay(COLUMNS + place, &[card]);
            table.reserve[place] = card.index() as u8;
            table.undealt |= bit(card.index() as u8);
        }
        table.linked = (table.linked & fitting_on(!table.face_down)) | (ALL & !table.in_play());
        table.exposed = table.tops.iter().fold(0, |all, &top| all | bit(top)) & ALL;
        table.refloat();
        table
    }

    fn lay(&mut self, pile: usize, cards: &[Card]) {
        let mut top = self.tops[pile];
        for card in cards {
            let card = card.index() as u8;
            self.under[card] = top;
            self.piles[pile] |= bit(card);
            self.heads |= u64::from(top == FLOOR) << card;
            self.linked |= u64::from(top == card + 1) << card;
            top = card;
        }
        self.tops[pile] = top;
    }

    /// An easier game, in which each reserve card is a pile of its own from the start.
    pub(crate) const fn with_reserve_in_hand(mut self) -> Self {
        self.undealt = 0;
        self
    }

    /// Equal for two tables of one search exactly when they differ at most in the order of
    /// columns that can be exchanged or that no longer matter.
    pub(crate) fn key(&self) -> u128 {
        let about_reserve = if self.undealt == 0 {
            self.reserve.iter().fold(0, |bits, &card| bits << 6 | u32::from(self.under[card]))
        } else {
            1 << 18 | u32::from(self.floating)
        };
        u128::from(self.linked) | u128::from(self.heads) << 52 | u128::from(about_reserve) << 104
    }

    pub(crate) fn is_won(&self) -> bool {
        let kept_kings = if self.rules.keep_runs() { self.heads & KINGS } else { 0 };
        self.linked | kept_kings == ALL
    }

    /// The cards that can go onto their target.
    pub(crate) fn links(&self) -> u64 {
        let hidden = self.face_down | self.undealt;
        fitting_on(self.exposed & !hidden) & !hidden & !self.in_pile_of_target()
    }

    /// The cards that can go to an empty column in a move that is not idle, linked ones included.
    pub(crate) fn starts(&self) -> u64 {
        if self.empty == 0 { 0 } else { self.starters() & !self.heads }
    }

    fn in_play(&self) -> u64 {
        self.piles.iter().fold(0, |all, pile| all | pile)
    }

    /// The cards that an empty column would take.
    fn starters(&self) -> u64 {
        let allowed = if self.rules.empty_takes_any() { ALL } else { KINGS };
        self.in_play() & allowed & !(self.face_down | self.undealt)
    }

    pub(crate) fn can_deal(&self) -> bool {
        self.undealt != 0
            && !(self.rules.late_reserve() && self.links() | (self.starts() & KINGS) != 0)
    }

    /// The heads that leave an empty column behind when they go.
    pub(crate) fn column_heads(&self) -> u64 {
        self.piles[COLUMNS..].iter().fold(self.heads, |heads, in_hand| heads & !in_hand)
    }

    /// The cards of a column.
    pub(crate) fn column(&self, column: u8) -> u64 {
        self.piles[usize::from(column)]
    }

    /// For each card in play: itself and all the cards under it.
    pub(crate) fn stacks(&self) -> PerCard<u64> {
        let mut stacks = PerCard([0; 64]);
        for (mut card, mut stack) in self.tops.into_iter().zip(self.piles) {
            while card != FLOOR {
                stacks[card] = stack;
                stack ^= bit(card);
                card = self.under[card];
            }
        }
        stacks
    }

    /// The cards whose target is in their own pile.
    pub(crate) fn in_pile_of_target(&self) -> u64 {
        self.piles.iter().fold(0, |cards, &pile| cards | (pile & fitting_on(pile)))
    }

    /// Whether the card and all those under it are linked cards or Kings.
    pub(crate) fn is_settled(&self, mut card: u8) -> bool {
        loop {
            // A run of linked cards leads up its suit, to a card that is not linked.
            card += (self.linked >> card).trailing_ones() as u8;
            if bit(card) & KINGS == 0 {
                return card == FLOOR;
            }
            card = self.under[card];
        }
    }

    /// Plays a legal step.
    pub(crate) fn play(&mut self, step: Step) {
        match step {
            Step::Link(card) => self.transfer(card, self.pile_of(card + 1)),
            Step::Start(card) => self.transfer(card, lowest(self.empty.into()).into()),
            Step::Deal(columns) => {
                for (card, column) in self.reserve.into_iter().zip(columns) {
                    self.transfer(card, column.into());
                }
                self.undealt = 0;
            }
        }
        if !self.rules.keep_runs() {
            while let Some(king) = each(finished_kings(self.linked, self.exposed)).next() {
                self.clear(king);
            }
        }
        self.refloat();
    }

    fn pile_of(&self, card: u8) -> usize {
        self.piles.iter().enumerate().fold(
            0,
            |found, (pile, cards)| {
                if cards & bit(card) == 0 { found } else { pile }
            },
        )
    }

    fn transfer(&mut self, card: u8, to: usize) {
        let from = self.pile_of(card);
        let (top, base) = (self.tops[from], self.tops[to]);
        let mut carried = bit(card);
        let mut above = top;
        while above != card {
            carried |= bit(above);
            above = self.under[above];
        }
        self.lift(card, from, carried);
        self.piles[to] |= carried;
        self.tops[to] = top;
        self.under[card] = base;
        self.exposed &= !bit(base);
        self.empty &= !(1_u16 << to) as u8;
        self.heads |= u64::from(base == FLOOR) << card;
        self.linked &= !bit(card);
        self.linked |= u64::from(base == card + 1) << card & !KINGS;
    }

    fn clear(&mut self, king: u8) {
        let ace = king - 12;
        self.lift(king, self.pile_of(king), 0x1FFF << ace);
        self.under[king] = FLOOR;
        self.exposed &= !bit(ace);
        self.linked |= bit(king);
    }

    /// Takes `card` and the rest of `carried` off a pile, and turns up what was under them.
    fn lift(&mut self, card: u8, pile: usize, carried: u64) {
        let uncovered = self.under[card];
        self.piles[pile] ^= carried;
        self.tops[pile] = uncovered;
        self.exposed |= bit(uncovered) & ALL;
        self.face_down &= !bit(uncovered);
        self.heads &= !bit(card);
        self.empty |= u8::from(uncovered == FLOOR && pile < COLUMNS) << (pile & 7);
    }

    /// While a column is empty, idle moves can put the columns that move whole in any order.
    fn refloat(&mut self) {
        if self.undealt != 0 && self.empty != 0 {
            let whole = self.starters() & self.heads;
            for (column, cards) in self.piles[..COLUMNS].iter().enumerate() {
                self.floating |= u8::from(cards & whole != 0) << column;
            }
            self.floating |= self.empty;
        }
    }
}
