//! The ways in which idle moves could have arranged the columns under the reserve.

use scorpion_core::ColumnId;

use super::columns::{ColumnSet, RESERVE, under_reserve};
use super::node::Node;

/// The deals from one node that are still to be tried.
#[derive(Clone, Copy)]
pub(super) struct Deals {
    next: u8,
    count: u8,
}

impl Deals {
    pub(super) fn new(node: &Node) -> Self {
        if !node.can_deal() {
            return Self { next: 0, count: 0 };
        }
        let mut count = 1;
        for (taken, _) in (0..).zip((node.floating & ColumnSet::UNDER_RESERVE).iter()) {
            count *= node.floating.len() - taken;
        }
        Self { next: 0, count }
    }

    /// The columns that the reserve lands on next. The first answer needs no idle move.
    pub(super) fn next(&mut self, node: &Node) -> Option<[ColumnId; RESERVE]> {
        while self.next < self.count {
            let columns = arrangement(node, self.next);
            self.next += 1;
            if columns.is_some() {
                return columns;
            }
        }
        None
    }
}

/// The arrangement with this number, unless it differs from another only in which empty column it
/// takes. Each floating place under the reserve takes one digit of the number.
fn arrangement(node: &Node, mut number: u8) -> Option<[ColumnId; RESERVE]> {
    let mut columns = under_reserve();
    let mut unused = node.floating;
    for place in (node.floating & ColumnSet::UNDER_RESERVE).iter() {
        let column = unused.iter().nth(usize::from(number % unused.len()))?;
        number /= unused.len();
        if node.empty.contains(column) && (unused & node.empty).leftmost() != Some(column) {
            return None;
        }
        unused.remove(column);
        columns[place.index()] = column;
    }
    Some(columns)
}
