//! Which steps the search tries from a table, and in what order.

use crate::bits::{PerCard, bit, each, lowest};
use crate::table::{RESERVE, Step, Table};

/// A link that wins if anything does, so that no other step need be tried.
pub(crate) fn safe_link(table: &Table, links: u64) -> Option<u8> {
    if table.undealt != 0 {
        return None;
    }
    let undoable = if table.rules.empty_takes_any() { table.column_heads() } else { 0 };
    each(links).find(|&card| undoable & bit(card) != 0 || table.is_settled(card + 1))
}

/// The order in which to try moves: that of a line that won an easier game, and then the links.
pub(crate) struct Guide {
    link_order: PerCard<u8>,
    start_order: PerCard<u8>,
}

impl Guide {
    pub(crate) fn following(line: &[Step]) -> Self {
        let mut guide = Self::default();
        for (order, step) in (0..u8::MAX).zip(line) {
            match *step {
                Step::Link(card) => guide.link_order[card] = order,
                Step::Start(card) => guide.start_order[card] = order,
                Step::Deal(_) => {}
            }
        }
        guide
    }
}

impl Default for Guide {
    fn default() -> Self {
        Self { link_order: PerCard([u8::MAX; 64]), start_order: PerCard([u8::MAX; 64]) }
    }
}

/// The steps from one table that are still to be tried.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    links: u64,
    starts: u64,
    /// The arrangements of the columns under the reserve.
    next_deal: u8,
    deals: u8,
}

impl Steps {
    pub(crate) fn new(table: &Table, asleep: u64, may_unlink: bool) -> Self {
        let staying = if may_unlink { 0 } else { table.linked };
        Self {
            links: table.links() & !asleep,
            starts: table.starts() & !staying,
            next_deal: 0,
            deals: if table.can_deal() { arrangements(table) } else { 0 },
        }
    }

    pub(crate) fn next(&mut self, table: &Table, guide: &Guide) -> Option<Step> {
        self.next_card_move(guide).or_else(|| self.next_deal(table))
    }

    fn next_card_move(&mut self, guide: &Guide) -> Option<Step> {
        let link = each(self.links).min_by_key(|&card| guide.link_order[card]);
        let start = each(self.starts).min_by_key(|&card| guide.start_order[card]);
        match (link, start) {
            (Some(card), _)
                if start.is_none_or(|other| guide.link_order[card] <= guide.start_order[other]) =>
            {
                self.links ^= bit(card);
                Some(Step::Link(card))
            }
            _ => start.inspect(|&card| self.starts ^= bit(card)).map(Step::Start),
        }
    }

    fn next_deal(&mut self, table: &Table) -> Option<Step> {
        while self.next_deal < self.deals {
            self.next_deal += 1;
            if let Some(columns) = arrangement(table, self.next_deal - 1) {
                return Some(Step::Deal(columns));
            }
        }
        None
    }
}

/// In how many ways the floating columns can be put under the reserve.
fn arrangements(table: &Table) -> u8 {
    let places = (table.floating & ((1 << RESERVE) - 1)).count_ones();
    (0..places).map(|taken| (table.floating.count_ones() - taken) as u8).product()
}

/// One of those ways, unless it differs from another only in which empty column it takes. Way 0
/// needs no idle move.
fn arrangement(table: &Table, mut way: u8) -> Option<[u8; RESERVE]> {
    let mut columns = [0, 1, 2];
    let mut free = u64::from(table.floating);
    for column in columns.iter_mut().filter(|column| table.floating >> **column & 1 == 1) {
        let choices = free.count_ones() as u8;
        *column = each(free).nth((way % choices).into())?;
        way /= choices;
        let free_and_empty = free & u64::from(table.empty);
        if free_and_empty & bit(*column) != 0 && *column != lowest(free_and_empty) {
            return None;
        }
        free ^= bit(*column);
    }
    Some(columns)
}
