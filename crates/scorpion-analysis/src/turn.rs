//! A move at its place in a game.

use scorpion_core::{BuildRule, Game, Knowledge, Move, Position};
use scorpion_hint::{Advisor, Effort, Hint};

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) mv: Move,
    /// What the player knew when they chose it.
    pub(crate) known: Knowledge,
    pub(crate) before: Position,
    pub(crate) after: Position,
}

impl Turn {
    pub(crate) fn of(game: &Game, number: usize) -> Option<Self> {
        let known = game.knowledge_before(number)?;
        let (before, after) = (game.position_at(number - 1)?, game.position_at(number)?);
        Some(Self { number, mv: game.moves()[number - 1], known, before, after })
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.before.legal_moves().len() == 1
    }

    /// Whether one legal move leads back.
    pub(crate) fn is_reversible(&self) -> bool {
        let mut ways_back = self.after.legal_moves().filter(|back| back.card() == self.mv.card());
        ways_back.any(|back| self.after.after(back) == Ok(self.before))
    }

    /// Whether the default hint could be this move. It takes no search.
    pub(crate) fn may_be_hinted(&self) -> bool {
        let (view, is_all_known) = (self.before.view(), self.known.to_position().is_some());
        if view.is_idle(self.mv) {
            // It only steers the reserve, which takes every card known if cards have several targets.
            let has_one_target = view.rules().build() == BuildRule::SameSuit;
            return view.reserve_len() > 0 && (is_all_known || has_one_target);
        }
        let is_useful = |hint: &Hint| hint.mv == self.mv && hint.reason.is_useful();
        is_all_known || Advisor::new(Effort::INSTANT).rank(view).iter().any(is_useful)
    }
}
