//! A depth-first walk that jumps back to the step that caused a loss.

use alloc::vec::Vec;

use scorpion_core::CardSet;

use super::frame::Frame;
use super::node::Node;
use super::nogoods::Nogoods;
use super::step::Step;
use crate::Interruption;
use crate::budget::Budget;
use crate::seen::{Seen, SeenId};

/// The memory that one level of the stack is charged, with its share of the path and the line.
/// It is a constant so that a limit is reached at the same node on every platform.
const FRAME_BYTES: usize = 368;
const _: () = assert!(size_of::<Frame>() + 32 <= FRAME_BYTES);

/// The conflict of a node that no walk has finished with.
const UNKNOWN: CardSet = CardSet::EMPTY;

/// That of a node on the stack. Unbuilding can lead back to one, which must cut nothing else.
const ON_STACK: CardSet = CardSet::ALL;

/// How often a full table of seen nodes is emptied before the memory limit ends the search. Each
/// time some proofs must be made again, so without a cap a small table would only waste time.
const MOST_SWEEPS: u8 = 4;

/// How one walk goes.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// After how many positions it gives up.
    pub(super) allowance: u64,
    /// The cards whose moves it tries first, among equals.
    pub(super) favoured: CardSet,
    /// Whether a built card may go to an empty column before the deal.
    pub(super) unbuilds: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Lost,
    GaveUp,
}

/// What a visit shows of a node.
enum Outcome {
    Won,
    /// It has this conflict.
    Lost(CardSet),
    /// Nothing yet. It is on top of the stack.
    Open,
}

/// The memory of the walks through one game. What one has proved holds for the next.
#[derive(Default)]
pub(super) struct Walker {
    /// The steps from the root to the node being looked at, and so the line after a win.
    pub(super) path: Vec<Step>,
    stack: Vec<Frame>,
    /// The conflict of each node.
    seen: Seen<u128, CardSet>,
    seen_bytes: usize,
    sweeps: u8,
    nogoods: Nogoods,
}

impl Walker {
    /// Forgets what was proved, to begin on another game.
    pub(super) fn forget(&mut self, budget: &Budget) {
        let taken = self.nogoods.reset(budget.seen_bytes() / 8);
        self.seen_bytes = budget.seen_bytes() - taken;
        self.seen.reset(self.seen_bytes);
        self.sweeps = 0;
    }

    pub(super) fn walk(
        &mut self,
        root: &Node,
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Ending, Interruption> {
        self.stack.clear();
        self.path.clear();
        budget.make_room_on_stack(&mut self.stack, FRAME_BYTES)?;
        let last_node = budget.nodes.saturating_add(plan.allowance);
        let mut outcome = self.visit(&mut root.clone(), plan, budget)?;
        loop {
            match outcome {
                Outcome::Won => return Ok(Ending::Won),
                Outcome::Lost(conflict) => self.jump_back(conflict, root),
                Outcome::Open if budget.nodes > last_node => return Ok(self.give_up()),
                Outcome::Open => {}
            }
            let Some(frame) = self.stack.last_mut() else { return Ok(Ending::Lost) };
            self.path.truncate(frame.depth);
            outcome = if let Some(step) = frame.next_step(plan.favoured) {
                let mut node = frame.node;
                step.play(&mut node);
                self.path.push(step);
                self.visit(&mut node, plan, budget)?
            } else {
                let conflict = frame.conflict();
                self.pop_lost(conflict);
                Outcome::Lost(conflict)
            };
        }
    }

    /// Plays the safe builds, and stacks the node unless it is won or known to be lost.
    fn visit(
        &mut self,
        node: &mut Node,
        plan: Plan,
        budget: &mut Budget,
    ) -> Result<Outcome, Interruption> {
        let last_step = self.path.last().copied();
        budget.count_node()?;
        while let Some(card) = node.safe_builds().iter().next() {
            budget.count_node()?;
            node.build(card);
            self.path.push(Step::Build(card));
        }
        if node.is_won() {
            return Ok(Outcome::Won);
        }

        let key = node.key();
        if let Some(conflict) = last_step.and_then(|step| self.nogoods.find(step, key)) {
            return Ok(Outcome::Lost(conflict));
        }
        let id = self.id_of(key)?;
        if self.seen[id] != UNKNOWN {
            return Ok(Outcome::Lost(self.seen[id]));
        }

        self.seen[id] = ON_STACK;
        let may_unbuild = plan.unbuilds && node.is_before_deal();
        budget.make_room_on_stack(&mut self.stack, FRAME_BYTES)?;
        self.stack.push(Frame::new(node, id, self.path.len(), may_unbuild));
        Ok(Outcome::Open)
    }

    /// Finds or makes the entry of a key.
    fn id_of(&mut self, key: u128) -> Result<SeenId, Interruption> {
        match self.seen.entry(key) {
            Err(_) if self.sweeps < MOST_SWEEPS => {
                self.sweep()?;
                Ok(self.seen.entry(key)?.0)
            }
            entry => Ok(entry?.0),
        }
    }

    /// Forgets all nodes but those on the stack.
    #[cold]
    fn sweep(&mut self) -> Result<(), Interruption> {
        self.sweeps += 1;
        self.seen.reset(self.seen_bytes);
        for frame in &mut self.stack {
            (frame.id, _) = self.seen.entry(frame.node.key())?;
            self.seen[frame.id] = ON_STACK;
        }
        Ok(())
    }

    /// Goes back to the last step that has a part in the conflict, and lets its frame learn it.
    fn jump_back(&mut self, conflict: CardSet, root: &Node) {
        while let Some(frame) = self.stack.last_mut() {
            let step = self.path[frame.depth];
            if frame.is_to_blame(step, conflict) {
                frame.learn(step, conflict, root);
                return;
            }
            self.pop_lost(conflict);
        }
    }

    /// Takes the top frame off, and remembers why its node is lost.
    fn pop_lost(&mut self, conflict: CardSet) {
        let Some((lost, earlier)) = self.stack.split_last() else { return };
        self.seen[lost.id] = conflict;
        // A conflict of all cards is true of its own node alone.
        if let Some(parent) = earlier.last()
            && conflict != CardSet::ALL
            && parent.is_to_blame(self.path[parent.depth], conflict)
        {
            self.nogoods.insert(self.path[parent.depth], &lost.node, conflict);
        }
        self.stack.truncate(earlier.len());
    }

    fn give_up(&mut self) -> Ending {
        for frame in &self.stack {
            self.seen[frame.id] = UNKNOWN;
        }
        Ending::GaveUp
    }
}
