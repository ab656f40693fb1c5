//! The order in which a position is attacked: the cheapest way that could settle it comes first.

use alloc::vec::Vec;

use scorpion_core::{CardSet, Move, Position};

use super::node::Node;
use super::walk::{Ending, Plan, Walker};
use super::{deadlock, line};
use crate::Interruption;
use crate::budget::Budget;

/// Enough for most wins.
const FIRST_PLAN: Plan = Plan { allowance: 300, favoured: CardSet::ALL, unbuilds: false };

/// By how many cards each restart shifts the order of moves. It shares no factor with 52.
const SHIFT: u32 = 19;

#[derive(Default)]
pub(crate) struct Search {
    walker: Walker,
}

impl Search {
    pub(crate) fn can_win(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        let root = Node::new(position);
        budget.count_node()?;
        if deadlock::is_lost(&root) {
            return Ok(false);
        }
        if !root.is_before_deal() {
            return self.can_win_without_unbuilding(&root, budget);
        }

        self.walker.forget(budget);
        let may_need_unbuilding = root.empty_takes_any;
        match self.walker.walk(&root, FIRST_PLAN, budget)? {
            Ending::Won => return Ok(true),
            Ending::Lost if !may_need_unbuilding => return Ok(false),
            Ending::Lost | Ending::GaveUp => {}
        }
        if !self.can_win_without_unbuilding(&root.with_reserve_in_hand(), budget)? {
            return Ok(false);
        }
        if self.can_win_without_unbuilding(&root, budget)? {
            return Ok(true);
        }
        Ok(may_need_unbuilding && self.can_win_with_unbuilding(&root, budget)?)
    }

    /// Replaces `line` with the moves of the win that was just found.
    pub(crate) fn write_line(&self, start: &Position, line: &mut Vec<Move>) {
        line::write(start, &self.walker.path, line);
    }

    /// An early wrong step can hide an easy win, so this starts again in another order, each time
    /// with twice the allowance.
    fn can_win_without_unbuilding(
        &mut self,
        root: &Node,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        self.walker.forget(budget);
        let mut plan = FIRST_PLAN;
        let mut first_card = 0;
        loop {
            first_card = (first_card + SHIFT) % CardSet::ALL.len() as u32;
            plan.favoured = CardSet::from_bits_truncate(u64::MAX << first_card);
            match self.walker.walk(root, plan, budget)? {
                Ending::GaveUp => plan.allowance = plan.allowance.saturating_mul(2),
                ending => return Ok(ending == Ending::Won),
            }
        }
    }

    /// This is one walk: where nodes can lead back to the stack, one that gives up proves nothing.
    fn can_win_with_unbuilding(
        &mut self,
        root: &Node,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        self.walker.forget(budget);
        let plan = Plan { allowance: u64::MAX, unbuilds: true, ..FIRST_PLAN };
        Ok(self.walker.walk(root, plan, budget)? == Ending::Won)
    }
}
