//! Depth-first search on a stack of its own. `docs/solver.md` has the argument for each cut.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::bits::bit;
use crate::seen::Seen;
use crate::steps::{Guide, Steps, safe_link};
use crate::table::{Step, Table};
use crate::{Interruption, Limits, deadlock};

const NODES_BETWEEN_POLLS: u64 = 256;

/// The memory that one level of the stack is charged, with its share of the path and the line.
/// It is a constant so that a limit is reached at the same node on every platform.
const FRAME_BYTES: usize = 320;
const _: () = assert!(size_of::<Frame>() + 32 <= FRAME_BYTES);

/// The memory set aside for the part of a line that safe links make, which takes no stack.
const LINE_BYTES: usize = 4096;

#[derive(Default)]
pub(crate) struct Search {
    pub(crate) limits: Limits,
    pub(crate) should_cancel: Option<Box<dyn FnMut() -> bool + Send + Sync>>,
    pub(crate) nodes: u64,
    /// The steps from the root to the table being looked at, and so the line after a win.
    pub(crate) path: Vec<Step>,
    seen: Seen,
    stack: Vec<Frame>,
    unlinking: Unlinking,
    guide: Guide,
}

/// Whether a linked card may go to an empty column, which only Wasp before the deal can need.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Unlinking {
    #[default]
    Never,
    BeforeDeal,
}

struct Frame {
    table: Table,
    untried: Steps,
    /// The legal links that are known to lose.
    asleep: u64,
    /// The `asleep` that the deadlock test last ran with, if it has run.
    tested_with: Option<u64>,
    path_len: usize,
    is_fresh: bool,
}

impl Search {
    pub(crate) fn can_win(&mut self, root: &Table) -> Result<bool, Interruption> {
        self.nodes = 0;
        self.guide = Guide::default();
        let in_hand_wins = self.run(&root.with_reserve_in_hand(), Unlinking::Never)?;
        if !in_hand_wins || root.undealt == 0 {
            return Ok(in_hand_wins);
        }
        self.guide = Guide::following(&self.path);
        Ok(self.run(root, Unlinking::Never)?
            || root.rules.empty_takes_any() && self.run(root, Unlinking::BeforeDeal)?)
    }

    fn run(&mut self, root: &Table, unlinking: Unlinking) -> Result<bool, Interruption> {
        self.unlinking = unlinking;
        self.seen.reset(self.stack_bytes() * 3);
        self.stack.clear();
        self.path.clear();
        self.make_room_on_stack()?;
        let mut is_won = self.visit(*root, 0)?;
        while !is_won && let Some(frame) = self.stack.last_mut() {
            let Some(step) = frame.next_step(&self.guide) else {
                self.stack.pop();
                continue;
            };
            let (mut table, mut asleep) = (frame.table, frame.asleep);
            match step {
                // If the search ever returns here, the link has lost. That is not known of a table
                // that can be reached again from below.
                Step::Link(card) if !unlinking.applies(&table) => frame.asleep |= bit(card),
                Step::Deal(columns) => {
                    asleep &= !columns.iter().fold(0, |all, &column| all | table.column(column));
                }
                _ => {}
            }
            self.path.truncate(frame.path_len);
            self.path.push(step);
            table.play(step);
            is_won = self.visit(table, asleep)?;
        }
        Ok(is_won)
    }

    /// Plays the safe links, tells whether that wins, and else stacks the table if it is new.
    fn visit(&mut self, mut table: Table, mut asleep: u64) -> Result<bool, Interruption> {
        // A link seldom makes a deadlock, so after one the test waits for a first failure.
        let is_quiet = matches!(self.path.last(), Some(Step::Link(_)));
        loop {
            self.count_node()?;
            let links = table.links();
            asleep &= links;
            match safe_link(&table, links) {
                Some(card) if asleep & bit(card) != 0 => return Ok(false),
                Some(card) => {
                    self.path.push(Step::Link(card));
                    table.play(Step::Link(card));
                }
                None => break,
            }
        }
        if table.is_won() {
            return Ok(true);
        }
        if !self.seen.insert(table.key()).map_err(|_| Interruption::MemoryLimit)? {
            return Ok(false);
        }
        let tested_with = Some(binding(&table, asleep)).filter(|&asleep| !is_quiet || asleep != 0);
        if tested_with.is_none_or(|asleep| !deadlock::is_lost(&table, asleep)) {
            let untried = Steps::new(&table, asleep, self.unlinking.applies(&table));
            let path_len = self.path.len();
            self.make_room_on_stack()?;
            self.stack.push(Frame {
                table,
                untried,
                asleep,
                tested_with,
                path_len,
                is_fresh: true,
            });
        }
        Ok(false)
    }

    fn count_node(&mut self) -> Result<(), Interruption> {
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS)
            && self.should_cancel.as_mut().is_some_and(|should_cancel| should_cancel())
        {
            return Err(Interruption::Cancelled);
        }
        if self.nodes == self.limits.max_nodes() {
            return Err(Interruption::NodeLimit);
        }
        self.nodes += 1;
        Ok(())
    }

    /// A quarter of the memory. The set of seen keys gets the rest.
    const fn stack_bytes(&self) -> usize {
        self.limits.max_memory().saturating_sub(LINE_BYTES) / 4
    }

    fn make_room_on_stack(&mut self) -> Result<(), Interruption> {
        let depth = self.stack.len();
        let room = (self.stack_bytes() / FRAME_BYTES).saturating_sub(depth);
        let is_full = depth == self.stack.capacity();
        if room == 0 || is_full && self.stack.try_reserve_exact(depth.max(64).min(room)).is_err() {
            return Err(Interruption::MemoryLimit);
        }
        Ok(())
    }
}

impl Unlinking {
    fn applies(self, table: &Table) -> bool {
        self == Self::BeforeDeal && table.undealt != 0
    }
}

impl Frame {
    /// The next step worth trying. What the earlier ones showed may prove that there is none.
    fn next_step(&mut self, guide: &Guide) -> Option<Step> {
        let step = self.untried.next(&self.table, guide)?;
        let asleep = binding(&self.table, self.asleep);
        let is_first = core::mem::take(&mut self.is_fresh);
        let is_lost = !is_first
            && self.tested_with.replace(asleep) != Some(asleep)
            && deadlock::is_lost(&self.table, asleep);
        (!is_lost).then_some(step)
    }
}

/// The sleeping links that the deadlock test may hold still: none while the deal or one of Wasp's
/// empty columns can wake them.
const fn binding(table: &Table, asleep: u64) -> u64 {
    let deal_wakes = table.undealt != 0 && !table.rules.late_reserve();
    let column_wakes = table.empty != 0 && table.rules.empty_takes_any();
    if deal_wakes || column_wakes { 0 } else { asleep }
}
