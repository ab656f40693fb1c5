//! Which moves the search tries from a position, and in what order.

use scorpion_core::{CardSet, Location, Move, Rank, View};

use crate::tidy::leftmost_empty;

// What a move is worth before the noise, which adds from 0 to `NOISE`.
const NOISE: u8 = 100;
const TURNS_UP: i32 = 100;
const EMPTIES_COLUMN: i32 = 30;
const UNCOVERS_ACE: i32 = -100;
const KING_TAKES_COLUMN: i32 = -50;
const OTHER_TAKES_COLUMN: i32 = -300;
const LATE_DEAL: i32 = -500;
const EARLY_DEAL: i32 = 50;
const LEAVES_RUN: i32 = -2000;
const IDLE: i32 = -3000;

/// Ranks moves by a rule of thumb and some noise, so that each round tries other lines.
#[derive(Default)]
pub(super) struct Chooser {
    noise: u64,
    pub(super) deals_early: bool,
}

/// The moves from one position that have been tried: a bit for each place among the candidates.
/// There are at most 28 moves onto cards, 52 to one empty column, 12 idle ones and the deal.
#[derive(Default)]
pub(super) struct Tried(u128);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// A shift or an idle move, after which the deadlock test would count the same.
    Sideways,
    Progress,
}

impl Chooser {
    /// The most promising move that has not been tried, which then counts as tried.
    pub(super) fn next(&mut self, view: &View, tried: &mut Tried) -> Option<(Move, Effect)> {
        let built = view.built_cards();
        let untried = candidates(view).enumerate().filter(|(place, _)| tried.0 >> place & 1 == 0);
        let (place, mv) =
            untried.max_by_key(|&(_, mv)| self.worth(view, built, mv) + self.noise())?;
        tried.0 |= 1 << place;
        let is_shift = matches!(mv, Move::OntoCard { card, .. } if built.contains(card));
        Some((mv, if is_shift || view.is_idle(mv) { Effect::Sideways } else { Effect::Progress }))
    }

    fn worth(&self, view: &View, built: CardSet, mv: Move) -> i32 {
        let place = mv.card().map(|card| (card, view.locate(card)));
        let Some((card, Location::FaceUp { column, row })) = place else {
            return if self.deals_early { EARLY_DEAL } else { LATE_DEAL };
        };
        let column = view.column(column);
        let under = row.checked_sub(column.face_down() + 1).map(|place| column.face_up()[place]);
        let at_source = match under {
            None if row == 0 => EMPTIES_COLUMN,
            None => TURNS_UP,
            Some(_) if built.contains(card) => LEAVES_RUN,
            Some(under) if under.rank() == Rank::Ace => UNCOVERS_ACE,
            Some(_) => 0,
        };
        let at_destination = match mv {
            Move::ToEmpty { .. } if row == 0 => IDLE,
            Move::ToEmpty { .. } if card.rank() == Rank::King => KING_TAKES_COLUMN,
            Move::ToEmpty { .. } => OTHER_TAKES_COLUMN,
            _ => 0,
        };
        at_source + at_destination
    }

    /// The next number of a linear congruential generator.
    fn noise(&mut self) -> i32 {
        self.noise = self.noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        i32::from((self.noise >> 32) as u16 % u16::from(NOISE))
    }
}

/// The distinct moves, with starts to one empty column only. Before the deal, an idle move can take
/// a started card on to any other.
fn candidates(view: &View) -> impl Iterator<Item = Move> {
    let first_empty = leftmost_empty(view);
    view.distinct_moves().filter(move |&mv| match mv {
        Move::ToEmpty { column, .. } => Some(column) == first_empty || view.is_idle(mv),
        _ => true,
    })
}
