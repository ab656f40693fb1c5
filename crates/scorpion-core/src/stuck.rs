//! Whether any series of moves makes progress.
//! `docs/internals/analysis.md` argues for each move left out.

mod easier_game;
mod frontier;
mod shifts;

use self::frontier::Frontier;
use self::shifts::Shifts;
use crate::outcome::RUN_BONUS;
use crate::{Move, Position, View};

/// What the search may hold, unless the caller allows less.
const MOST_BYTES: usize = 1 << 20;
/// The search gives up after trying this many moves, which takes under 10 ms.
const MOST_MOVES: usize = 6_000;

/// # Stuck games
impl View {
    /// Whether the reserve is dealt, the game is not won, and no series of moves turns up a card or
    /// ends on a higher score.
    ///
    /// That covers every [lost](crate::Status::Lost) game, and those in which cards can only be
    /// shifted back and forth. A game that is not stuck may still be unwinnable.
    ///
    /// It is cheap enough to ask after every move: the worst case takes under 10 ms and
    /// less than 1 MiB. `true` is always right. In the rare view that needs a longer search, which
    /// takes a build rule with several targets, the answer is `false`.
    ///
    /// ```
    /// use scorpion_core::{Game, Rules};
    ///
    /// let mut game = Game::deal(1, Rules::SCORPION);
    /// while !game.view().is_stuck() {
    ///     let mv = game.view().legal_moves().next().unwrap();
    ///     game.play(mv)?;
    /// }
    /// assert_eq!(game.view().reserve_len(), 0);
    /// # Ok::<(), scorpion_core::IllegalMove>(())
    /// ```
    pub fn is_stuck(&self) -> bool {
        self.is_stuck_within(MOST_BYTES)
    }

    /// As [`is_stuck`](View::is_stuck), but `false` also if the proof takes more memory than this.
    /// Nearly all take less than 16 KiB.
    pub fn is_stuck_within(&self, max_bytes: usize) -> bool {
        let is_open = self.has_reserve || self.is_won();
        !is_open && prove_stuck(self, max_bytes.min(MOST_BYTES)).is_some()
    }
}

/// Searches the positions with the highest score first. `None` is progress, or giving up.
fn prove_stuck(start: &View, max_bytes: usize) -> Option<()> {
    let start_score = start.score();
    if moves_to_try(start, start_score)?.next().is_none()
        || (start.kept_runs().count() > 0 && easier_game::proves_stuck(start))
    {
        return Some(());
    }
    let mut frontier = Frontier::new(max_bytes);
    // The search ends when a card turns up, so it does not matter which card that is.
    frontier.add(&Position::assemble(start, start.hidden_cards().iter()), start_score)?;
    let mut moves_left = MOST_MOVES;
    while let Some(position) = frontier.take_best() {
        for mv in moves_to_try(position.view(), start_score)? {
            moves_left = moves_left.checked_sub(1)?;
            let next = position.after(mv).ok()?;
            let score = next.score();
            if score > start_score || next.view().hidden_cards() != start.hidden_cards() {
                return None;
            }
            frontier.add(&next, score)?;
        }
    }
    Some(())
}

/// The moves that may lead above a score, or `None` if shifts, and at most one card that is then
/// built, are sure to get there.
fn moves_to_try(view: &View, score_to_beat: u32) -> Option<impl Iterator<Item = Move>> {
    let rules = view.rules;
    let (empty_takes_any, keep_runs) = (rules.empty_takes_any(), rules.keep_runs());
    let (shifts, kept_runs) = (Shifts::new(view), view.kept_runs().count());
    let new_runs = shifts.most_runs().saturating_sub(kept_runs);
    let can_build = shifts.can_build_a_card();
    // The shifts that let a card be built may take a kept run apart.
    let gain = (RUN_BONUS * new_runs).max((can_build && kept_runs == 0).into());
    if view.score() + gain as u32 > score_to_beat {
        return None;
    }

    let moves = view.distinct_moves();
    let tries_moves_onto_cards = if moves.to_empty.is_empty() {
        can_build || (new_runs > 0 && !keep_runs)
    } else {
        // Where only a King can have the column, moving it first hinders no other move.
        empty_takes_any
    };
    Some(moves.filter(move |mv| tries_moves_onto_cards || matches!(mv, Move::ToEmpty { .. })))
}
