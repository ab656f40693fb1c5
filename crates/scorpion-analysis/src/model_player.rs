//! The player behind the grades. Users store grades and daily deals, so no move that it makes may
//! ever change. `docs/internals/grading.md` describes it for a port.

use alloc::vec::Vec;

use scorpion_core::{BuildRule, CardSet, Column, Move, Position, Rules, Status, View};

/// Plays one start again and again, choosing at random from what it sees.
pub(crate) struct ModelPlayer {
    start: Position,
    random: Generator,
    /// Kept from move to move for its memory.
    choices: Vec<Move>,
}

impl ModelPlayer {
    pub(crate) const fn new(start: &Position) -> Self {
        Self { start: *start, random: Generator(0), choices: Vec::new() }
    }

    /// Plays a game in which the reserve is dealt last.
    pub(crate) fn wins_game(&mut self) -> bool {
        self.wins_game_dealing_after(u32::MAX)
    }

    /// Plays a game in which the reserve is dealt as soon as the rules allow after so many moves,
    /// or earlier if nothing else is left.
    pub(crate) fn wins_game_dealing_after(&mut self, moves_before_deal: u32) -> bool {
        let mut position = self.start;
        let mut built = position.view().built_cards();
        let mut moves = 0;
        loop {
            let view = position.view();
            let deals_now = moves >= moves_before_deal && view.check(Move::Deal).is_ok();
            let choice = if deals_now { None } else { self.choose(view, built) };
            let mv = choice.unwrap_or(Move::Deal);
            if position.play(mv).is_err() {
                return position.status() == Status::Won;
            }
            // No choice parts a card from one that it fits, so only the deal needs a new look.
            match mv {
                Move::OntoCard { card, .. } => built |= card.into(),
                Move::Deal => built = position.view().built_cards(),
                _ => {}
            }
            moves += 1;
        }
    }

    /// Each choice puts a card on one that it fits or on the bare table, and takes none off one
    /// that it fits. No card can do either twice, so a game ends.
    fn choose(&mut self, view: &View, built: CardSet) -> Option<Move> {
        let mut cards = view.movable_cards() - built;
        if turns_cards_up_first(view.rules()) {
            let turning_up = cards & on_face_down_cards(view);
            if !turning_up.is_empty() {
                cards = turning_up;
            }
        }
        self.list_moves(view, cards);
        if self.choices.is_empty() {
            return None;
        }
        Some(self.choices[self.random.below(self.choices.len())])
    }

    /// Lists in an order of its own, since that of the core is free to change.
    fn list_moves(&mut self, view: &View, cards: CardSet) {
        let exposed: CardSet = view.columns().filter_map(Column::exposed).collect();
        let empty_columns = view.columns().filter(|column| column.is_empty()).map(Column::id);
        let first_empty = empty_columns.clone().next();
        let is_choice = |mv: Move| view.check(mv).is_ok() && !view.is_idle(mv);
        self.choices.clear();
        for card in cards {
            let targets = view.rules().build().targets(card) & exposed;
            let moves = targets.iter().map(|target| Move::OntoCard { card, target });
            self.choices.extend(moves.filter(|&mv| view.check(mv).is_ok()));
            // What holds for one empty column holds for all.
            if first_empty.is_some_and(|column| is_choice(Move::ToEmpty { card, column })) {
                let moves = empty_columns.clone().map(|column| Move::ToEmpty { card, column });
                self.choices.extend(moves);
            }
        }
    }
}

/// Where a card has more places to go than in plain Scorpion, blind choices would leave hardly a
/// deal easy. In Wasp of one suit, though, this habit would leave hardly a deal that is not.
fn turns_cards_up_first(rules: Rules) -> bool {
    let (build, empty_takes_any) = (rules.build(), rules.empty_takes_any());
    if empty_takes_any { build != BuildRule::AnySuit } else { build != BuildRule::SameSuit }
}

fn on_face_down_cards(view: &View) -> CardSet {
    let columns = view.columns().filter(|column| column.face_down() > 0);
    columns.filter_map(|column| column.face_up().first().copied()).collect()
}

/// A linear congruential generator, of which only the high bits are used.
struct Generator(u32);

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.0) * bound as u64) >> 32) as usize
    }
}
