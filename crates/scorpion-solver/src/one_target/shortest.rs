//! Looks for a line of at most so many moves, with only the cuts that lengthen no line.
//!
//! Each card that is not built must build, unless the deal puts it on its target, and the reserve
//! must be dealt. The moves that a bound allows beyond those are its *slack*: only they can be
//! starts or idle moves.

mod choices;

use alloc::vec::Vec;

use scorpion_core::{CardSet, Move, Position};

use self::choices::{Choice, Choices};
use super::cards::{KINGS, fitting_on};
use super::columns::under_reserve;
use super::deadlock;
use super::node::Node;
use crate::Interruption;
use crate::budget::Budget;
use crate::seen::Seen;

/// As much slack as the free bits of a key can hold.
const MOST_SLACK: usize = (1 << (u128::BITS - Node::KEY_BITS)) - 1;

/// The memory that one level of the stack is charged, the same on every platform.
const LEVEL_BYTES: usize = 352;
const _: () = assert!(size_of::<Level>() + 32 <= LEVEL_BYTES);

#[derive(Default)]
pub(crate) struct BoundedSearch {
    /// The moves from the root to the node being looked at, and so the line after a win.
    pub(crate) line: Vec<Move>,
    stack: Vec<Level>,
    seen: Seen<u128>,
    most_moves: usize,
}

struct Level {
    node: Node,
    untried: Choices,
    /// The legal builds that are known to lead to no line within the bound.
    asleep: CardSet,
    depth: usize,
}

impl BoundedSearch {
    /// The highest bound that a search from this position can be given.
    pub(crate) fn highest_bound(position: &Position) -> usize {
        fewest_moves(&Node::new(position)) + MOST_SLACK
    }

    /// Whether a line of at most `most_moves` wins.
    pub(crate) fn can_win(
        &mut self,
        position: &Position,
        most_moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        self.most_moves = most_moves;
        self.seen.reset(budget.seen_bytes());
        self.stack.clear();
        self.line.clear();
        let mut is_won = self.visit(&mut Node::new(position), CardSet::EMPTY, true, budget)?;
        while !is_won && let Some(level) = self.stack.last_mut() {
            let Some(choice) = level.untried.next(&level.node) else {
                self.stack.pop();
                continue;
            };
            let asleep = level.asleep_after(choice);
            if let Choice::Build(card) = choice {
                // If the search ever returns here, the build has failed.
                level.asleep.insert(card);
            }
            let mut node = level.node;
            self.line.truncate(level.depth);
            self.line.extend(choice.play(&mut node));
            // A build that blocks no card changes nothing for the deadlock test.
            let needs_test = !matches!(choice, Choice::Build(_))
                || !(node.blocked - level.node.blocked).is_empty();
            is_won = self.visit(&mut node, asleep, needs_test, budget)?;
        }
        Ok(is_won)
    }

    /// Plays the safe builds, tells whether that wins, and else stacks the node if it has a chance.
    fn visit(
        &mut self,
        node: &mut Node,
        mut asleep: CardSet,
        needs_test: bool,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        budget.count_node()?;
        let Some(slack) = self.most_moves.checked_sub(self.line.len() + fewest_moves(node)) else {
            return Ok(false);
        };
        asleep &= node.builds();
        while let Some(card) = node.safe_builds().iter().next() {
            if asleep.contains(card) {
                return Ok(false);
            }
            budget.count_node()?;
            self.line.extend(Choice::Build(card).play(node));
            asleep &= node.builds();
        }
        if node.is_won() {
            return Ok(true);
        }

        let key = node.key_with_fixed_columns() | (slack as u128) << Node::KEY_BITS;
        let (_, is_new) = self.seen.entry(key)?;
        if !is_new || needs_test && is_hopeless(node, slack) {
            return Ok(false);
        }
        budget.make_room_on_stack(&mut self.stack, LEVEL_BYTES)?;
        let untried = Choices::new(node, node.builds() - asleep, slack);
        self.stack.push(Level { node: *node, untried, asleep, depth: self.line.len() });
        Ok(false)
    }
}

impl Level {
    /// The sleeping builds that could as well have been played before the choice.
    fn asleep_after(&self, choice: Choice) -> CardSet {
        match choice {
            Choice::Start(card, _) if self.node.built.contains(card) => CardSet::EMPTY,
            Choice::Build(_) | Choice::Start(..) => self.asleep,
            Choice::Deal => {
                let dealt_on = under_reserve().map(|column| self.node.column(column));
                dealt_on.iter().fold(self.asleep, |asleep, &cards| asleep - cards)
            }
        }
    }
}

/// No line from the node has fewer moves.
fn fewest_moves(node: &Node) -> usize {
    let may_land_on_target = node.undealt - fitting_on(node.undealt);
    let must_build = !(node.built | KINGS | may_land_on_target);
    must_build.len() + usize::from(node.is_before_deal())
}

/// Whether the relaxed game shows that no line wins with so little slack.
fn is_hopeless(node: &Node, slack: usize) -> bool {
    // To unbuild a card and build it again takes two moves, so less slack rules that out.
    if !node.empty_takes_any || slack < 2 {
        deadlock::needs_more_starts(node, slack)
    } else {
        deadlock::is_lost(node)
    }
}
