//! Depth-first search in short rounds. Each starts again from the root in another order, and skips
//! all that earlier rounds have searched to the end.

use alloc::vec::Vec;

use scorpion_core::{BuildRule, Move, Position, Status};

use super::choices::{Chooser, Effect, Tried};
use super::deadlock::CountingGame;
use super::key::Key;
use super::kinds::Kinds;
use crate::Interruption;
use crate::budget::Budget;
use crate::seen::{Seen, SeenId};

/// The positions of the first round: a win, with a few wrong turns.
const FIRST_ROUND_NODES: u64 = 150;
/// Rounds grow, so that one can get to the end of any line.
const NODES_ADDED_EACH_ROUND: u64 = 4;
/// The slower deadlock test pays only once the first rounds have failed.
const QUICK_ROUNDS: u32 = 4;

/// The memory that one level of the stack is charged, with its share of the line. It is a constant
/// so that a limit is reached at the same node on every platform.
const FRAME_BYTES: usize = 192;
const _: () = assert!(size_of::<Frame>() + 8 * size_of::<Move>() <= FRAME_BYTES);

/// The last round that entered a position. One that is searched to its end counts as entered by
/// every round.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Round(u32);

impl Round {
    const EVERY: Self = Self(u32::MAX);
}

pub(crate) struct Search {
    kinds: Kinds,
    seen: Seen<Key, Round>,
    stack: Vec<Frame>,
    round: Round,
    chooser: Chooser,
    /// The moves from the root to the position being looked at, and so the line after a win.
    pub(crate) line: Vec<Move>,
}

struct Frame {
    position: Position,
    id: SeenId,
    tried: Tried,
}

impl Search {
    pub(crate) fn new(build: BuildRule) -> Self {
        Self {
            kinds: Kinds::new(build),
            seen: Seen::default(),
            stack: Vec::new(),
            round: Round::default(),
            chooser: Chooser::default(),
            line: Vec::new(),
        }
    }

    pub(crate) fn can_win(
        &mut self,
        root: &Position,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        if self.kinds.build != root.rules().build() {
            self.kinds = Kinds::new(root.rules().build());
        }
        self.seen.reset(budget.seen_bytes());
        self.chooser = Chooser::default();
        self.round = Round::default();
        loop {
            self.round.0 += 1;
            self.chooser.deals_early = self.round.0.is_multiple_of(2);
            if let Some(is_won) = self.run_round(root, budget)? {
                return Ok(is_won);
            }
        }
    }

    /// Tells whether the root can be won, unless the round ends first.
    fn run_round(
        &mut self,
        root: &Position,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Interruption> {
        let length = FIRST_ROUND_NODES + NODES_ADDED_EACH_ROUND * u64::from(self.round.0);
        let last_node = budget.nodes.saturating_add(length);
        self.stack.clear();
        self.line.clear();
        let mut is_won = self.visit(root, Effect::Progress, budget)?;
        while !is_won && let Some(frame) = self.stack.last_mut() {
            if budget.nodes >= last_node {
                return Ok(None);
            }
            let next = self.chooser.next(frame.position.view(), &mut frame.tried);
            if let Some((mv, effect)) = next
                && let Ok(position) = frame.position.after(mv)
            {
                self.line.truncate(self.stack.len() - 1);
                self.line.push(mv);
                is_won = self.visit(&position, effect, budget)?;
            } else {
                self.seen[frame.id] = Round::EVERY;
                self.stack.pop();
            }
        }
        Ok(Some(is_won))
    }

    /// Tells whether a position is won, and else stacks it if there is more to search from it.
    fn visit(
        &mut self,
        position: &Position,
        effect: Effect,
        budget: &mut Budget,
    ) -> Result<bool, Interruption> {
        budget.count_node()?;
        if position.status() == Status::Won {
            return Ok(true);
        }
        let (id, is_new) = self.seen.entry(Key::new(position.view(), &self.kinds))?;
        if is_new && effect == Effect::Progress && self.is_deadlocked(position) {
            self.seen[id] = Round::EVERY;
        }
        if self.seen[id] < self.round {
            self.seen[id] = self.round;
            budget.make_room_on_stack(&mut self.stack, FRAME_BYTES)?;
            self.stack.push(Frame { position: *position, id, tried: Tried::default() });
        }
        Ok(false)
    }

    fn is_deadlocked(&self, position: &Position) -> bool {
        let game = CountingGame::new(position, &self.kinds);
        let is_thorough = self.stack.is_empty() || self.round.0 > QUICK_ROUNDS;
        game.is_lost() || is_thorough && game.no_card_can_be_last()
    }
}
