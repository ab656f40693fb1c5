//! Proves tables lost without search, by playing an easier game in which no move does harm: a
//! card that was exposed once stays a target, and the reserve is in hand.

use core::cell::OnceCell;

use crate::bits::{
    ALL, FLOOR, KINGS, PerCard, bit, each, finished_kings, fitting_on, suits_of_kings,
};
use crate::table::Table;

/// How many branches the Wasp test follows before it gives up on a proof.
const WASP_BRANCHES: usize = 64;

/// Whether the table is certainly lost, given that each link in `asleep` loses unless another move
/// first makes it illegal.
pub(crate) fn is_lost(table: &Table, asleep: u64) -> bool {
    let game = EasierGame {
        table,
        column_heads: table.column_heads(),
        beside_target: table.in_pile_of_target(),
        stacks: OnceCell::new(),
    };
    let spare = table.empty.count_ones();
    let mut reach = Reach { moved: 0, open: table.exposed, asleep, started: 0, spare };
    game.play_out(&mut reach);
    if !table.rules.empty_takes_any() {
        return !game.can_place_all(reach, &mut 0);
    }
    if reach.spare == 1 && asleep != 0 {
        // With an empty column any card can move, and so any link may be disturbed.
        reach.asleep = 0;
        game.play_out(&mut reach);
    }
    let mut dead_ends = DeadEnds { keys: [(0, 0); WASP_BRANCHES], len: 0 };
    reach.spare == 0 || reach.spare == 1 && !game.can_free_two_columns(reach, &mut dead_ends)
}

/// The branches of the Wasp test so far, by their moved and started cards.
struct DeadEnds {
    keys: [(u64, u64); WASP_BRANCHES],
    len: usize,
}

struct EasierGame<'a> {
    table: &'a Table,
    column_heads: u64,
    beside_target: u64,
    stacks: OnceCell<PerCard<u64>>,
}

/// All that may have happened so far.
#[derive(Clone, Copy)]
struct Reach {
    /// The cards that have left their place.
    moved: u64,
    /// The cards that have been exposed.
    open: u64,
    asleep: u64,
    /// The cards that have gone to an empty column and still hold it.
    started: u64,
    /// The empty columns.
    spare: u32,
}

impl EasierGame<'_> {
    /// Scorpion: tries each set of Kings in the empty columns. `tried` has a bit for each set.
    fn can_place_all(&self, reach: Reach, tried: &mut u16) -> bool {
        let placed = self.table.linked | reach.moved | (self.table.heads & KINGS);
        if placed == ALL || reach.spare == 0 {
            return placed == ALL;
        }
        each(self.startable(&reach) & KINGS).any(|king| {
            let set = 1 << suits_of_kings(reach.moved | bit(king));
            let is_new = *tried & set == 0;
            *tried |= set;
            is_new && self.can_place_all(self.after_start(reach, king), tried)
        })
    }

    /// Wasp: a win leaves several columns empty, so one empty column must lead to a second.
    fn can_free_two_columns(&self, mut reach: Reach, dead_ends: &mut DeadEnds) -> bool {
        // The cards that keep the column that they take, and free another.
        let mut exchanges = 0;
        let mut tried = 0;
        while let Some(card) = each(self.startable(&reach) & !tried).next() {
            tried |= bit(card);
            let next = self.after_start(reach, card);
            if next.spare >= 2 {
                return true;
            } else if next.started & bit(card) == 0 {
                (reach, tried, exchanges) = (next, 0, 0);
            } else if next.spare == 1 {
                exchanges |= bit(card);
            }
        }
        each(exchanges).map(|card| self.after_start(reach, card)).any(|next| {
            let key = (next.moved, next.started);
            if dead_ends.keys[..dead_ends.len].contains(&key) {
                return false;
            }
            let Some(place) = dead_ends.keys.get_mut(dead_ends.len) else { return true };
            *place = key;
            dead_ends.len += 1;
            self.can_free_two_columns(next, dead_ends)
        })
    }

    fn startable(&self, reach: &Reach) -> u64 {
        self.face_up(reach) & !(self.table.linked | self.table.heads | reach.moved)
    }

    fn face_up(&self, reach: &Reach) -> u64 {
        ALL & (reach.open | !self.table.face_down)
    }

    fn after_start(&self, mut reach: Reach, card: u8) -> Reach {
        reach.spare -= 1;
        reach.started |= bit(card);
        self.leave(&mut reach, card);
        self.play_out(&mut reach);
        reach
    }

    /// Makes every link and clears every run that it can.
    fn play_out(&self, result: &mut Reach) {
        let mut reach = *result;
        loop {
            let waiting = !(self.table.linked | reach.moved | reach.asleep) | reach.started;
            let ready = fitting_on(reach.open) & self.face_up(&reach) & waiting;
            // The costlier questions wait until no plain link is left.
            let mut next = ready & !self.beside_target;
            if next == 0 {
                let free = each(ready).filter(|&card| !self.carries_target(card, reach.moved));
                next = free.fold(self.kings_to_clear(&reach), |cards, card| cards | bit(card));
            }
            if next == 0 && !self.wake(&mut reach) {
                break;
            }
            reach.started &= !next;
            each(next).for_each(|card| self.leave(&mut reach, card));
        }
        let heads_gone = (result.moved ^ reach.moved) & self.column_heads;
        reach.spare += (heads_gone | (result.started ^ reach.started)).count_ones();
        *result = reach;
    }

    fn leave(&self, reach: &mut Reach, card: u8) {
        reach.moved |= bit(card);
        reach.open |= bit(self.table.under[card]);
    }

    /// Whether the card's target lies above it, with no card between them that has moved.
    fn carries_target(&self, card: u8, moved: u64) -> bool {
        let stops = moved | bit(card) | bit(FLOOR);
        let mut above = card + 1;
        while stops & bit(above) == 0 {
            above = self.table.under[above];
        }
        above == card
    }

    fn kings_to_clear(&self, reach: &Reach) -> u64 {
        let gone = reach.moved & !reach.started;
        let finished = finished_kings(self.table.linked | gone, reach.open);
        if self.table.rules.keep_runs() { 0 } else { finished & !gone }
    }

    /// Wakes the links whose target may have been carried onto their own card.
    fn wake(&self, reach: &mut Reach) -> bool {
        let before = reach.asleep;
        for card in each(before) {
            let stacks = self.stacks.get_or_init(|| self.table.stacks());
            // All that may come to lie under the target: a card is where it was, or on its own.
            let mut beneath = stacks[card + 1];
            let mut followed = 0;
            while let carriers @ 1.. = beneath & reach.moved & !(KINGS | followed)
                && beneath & bit(card) == 0
            {
                followed |= carriers;
                beneath = each(carriers).fold(beneath, |all, carrier| all | stacks[carrier + 1]);
            }
            reach.asleep &= !(beneath & bit(card));
        }
        reach.asleep != before
    }
}
