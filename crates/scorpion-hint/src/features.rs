//! Describes a move as a row of small counts, from the view alone.
//!
//! The weights are fitted to these, so after any change here run `cargo xtask fit-hints`.

use core::cell::OnceCell;

use scorpion_core::{BuildRule, Card, CardSet, ColumnId, Move, Rank};

use super::chain::{Chain, ColumnEnd};
use super::forecast::Forecast;
use super::indexed_view::IndexedView;

const OF_TABLE: usize = 8;
const OF_MOVE: usize = 13;
const OF_CHAIN: usize = 10;
const OF_GAMBLE: usize = 6;
const OF_TANGLES: usize = 5;
const OF_FORECAST: usize = 10;
const OF_LANDING: usize = 2 * ColumnEnd::COUNT;
pub(crate) const FEATURES: usize =
    OF_TABLE + OF_MOVE + OF_CHAIN + OF_GAMBLE + OF_TANGLES + OF_FORECAST + OF_LANDING;

/// No count exceeds the 52 cards.
pub(crate) type Features = [u8; FEATURES];

/// A knot of this many cards is as bad as a larger one.
const LARGE_KNOT: usize = 6;
const MOST_HIDDEN: usize = 15;

/// Describes the moves of one view, and holds what they have in common.
pub(crate) struct MoveDescriber<'a> {
    index: &'a IndexedView<'a>,
    /// What each column ends in. It matters, and is filled in, only before the deal.
    ends: [ColumnEnd; 7],
    of_table: [usize; OF_TABLE],
    /// The chain that each hidden card would start. Only a move to an empty column asks for them.
    hidden_chains: OnceCell<[Chain; MOST_HIDDEN]>,
}

impl<'a> MoveDescriber<'a> {
    pub(crate) fn new(index: &'a IndexedView<'a>) -> Self {
        let view = index.view;
        let has_reserve = view.reserve_len() > 0;
        let mut ends = [ColumnEnd::Empty; 7];
        for (end, column) in ends.iter_mut().zip(view.columns()) {
            if has_reserve && let Some(card) = column.exposed() {
                *end = Chain::from_exposed(index, card, index.waiting).column_end(index);
            }
        }
        let of_table = [
            usize::from(has_reserve),
            usize::from(index.build == BuildRule::AnySuit),
            view.hidden_cards().len(),
            index.on_face_down.len(),
            index.waiting.len(),
            (index.waiting & CardSet::of_rank(Rank::King)).len(),
            ends.iter().filter(|end| end.is_harmless()).count(),
            (index.build.fitting_on(index.exposed) & view.hidden_cards()).len(),
        ];
        Self { index, ends, of_table, hidden_chains: OnceCell::new() }
    }

    /// The features of a legal move.
    pub(crate) fn describe(&self, mv: Move) -> Features {
        let forecast = Forecast::after(self.index, mv);
        let (mut of_move, mut of_chain, mut of_gamble, mut of_tangles) = Default::default();
        let mut of_landing = [0; OF_LANDING];
        // The deal has counts of its own for the landing: it takes what other moves only prepare.
        let (landing_later, landing_now) = of_landing.split_at_mut(ColumnEnd::COUNT);
        if let Some(card) = mv.card() {
            let chain = Chain::opened_by(self.index, card);
            of_move = self.of_move(mv, card, &forecast);
            of_chain = self.of_chain(card, chain);
            if matches!(mv, Move::ToEmpty { .. }) {
                of_gamble = self.of_gamble(card, chain);
            }
            of_tangles = self.of_tangles(card, &forecast);
            self.count_landing(self.ends_after(mv, card, chain), landing_later);
        } else {
            self.count_landing(self.ends, landing_now);
        }
        let of_forecast = self.of_forecast(mv, forecast);

        let groups: [&[usize]; 7] = [
            &self.of_table,
            &of_move,
            &of_chain,
            &of_gamble,
            &of_tangles,
            &of_forecast,
            &of_landing,
        ];
        let mut features = [0; FEATURES];
        let mut start = 0;
        for group in groups {
            for (feature, &count) in features[start..].iter_mut().zip(group) {
                *feature = count as u8;
            }
            start += group.len();
        }
        features
    }

    /// What moves, from where, and onto what.
    fn of_move(&self, mv: Move, card: Card, forecast: &Forecast<'_>) -> [usize; OF_MOVE] {
        let index = self.index;
        let left_behind = index.pile_of(card) - forecast.carried;
        let waiting_covered = forecast.covered & forecast.waiting;
        let fitting_hidden = index.build.fitting_on(index.view.hidden_cards());
        let target = match mv {
            Move::OntoCard { target, .. } => Some(target),
            _ => None,
        };
        [
            usize::from(target.is_some()),
            usize::from(target.is_none()),
            usize::from(index.built.contains(card)),
            usize::from(index.heads.contains(card)),
            usize::from(index.on_face_down.contains(card)),
            usize::from(card.rank().number()),
            usize::from(card.rank() == Rank::King),
            (forecast.carried & forecast.waiting).len(),
            (left_behind & forecast.waiting).len(),
            waiting_covered.len(),
            (waiting_covered & fitting_hidden).len(),
            usize::from((waiting_covered - CardSet::of_rank(Rank::King)).is_empty()),
            target.map_or(0, |target| self.face_down_under(target)),
        ]
    }

    /// Where the chain leads that the move sets off.
    fn of_chain(&self, card: Card, chain: Chain) -> [usize; OF_CHAIN] {
        let index = self.index;
        let turning_up = chain.moved & index.on_face_down;
        let uncovered: CardSet = index.under(card).into_iter().collect();
        let rivals = index.build.fitting_on(index.build.targets(card)) - card.into();
        [
            (index.build.fitting_on(uncovered) & index.waiting).len(),
            (chain.exposed & CardSet::of_rank(Rank::Ace)).len(),
            (rivals & index.waiting).len(),
            chain.moved.len(),
            turning_up.len(),
            turning_up.iter().map(|card| self.face_down_under(card)).sum(),
            (chain.moved & index.heads).len(),
            chain.invited_hidden(index).len(),
            // A card in an empty column gives it back when its own chain exposes its target.
            (chain.exposed & index.build.targets(card)).len(),
            // A King whose chain holds up its own suit cannot be cleared where it lies.
            (chain.moved & CardSet::of_suit(card.suit())).len(),
        ]
    }

    /// The odds that a card which takes an empty column is repaid by a card that it turns up.
    fn of_gamble(&self, card: Card, chain: Chain) -> [usize; OF_GAMBLE] {
        let index = self.index;
        let hidden = index.view.hidden_cards();
        let hidden_chains = self.hidden_chains.get_or_init(|| {
            let mut chains = [Chain::default(); MOST_HIDDEN];
            for (chain, card) in chains.iter_mut().zip(hidden) {
                *chain = Chain::from_exposed(index, card, index.waiting);
            }
            chains
        });
        let targets = index.build.targets(card);
        let is_repaid = !(chain.moved & index.heads | chain.exposed & targets).is_empty();
        let turning_up = (chain.moved & index.on_face_down).iter().next();
        let face_down = turning_up.map_or(0, |card| self.face_down_under(card));
        if is_repaid || face_down == 0 {
            return [usize::from(is_repaid), usize::from(!is_repaid), 0, 0, 0, 0];
        }

        let can_leave = index.build.fitting_on(index.exposed | chain.exposed);
        let (mut repaying, mut turning_up_more) = (0, 0);
        for (turned_up, next) in hidden.iter().zip(hidden_chains) {
            let (moved, leaves) = (next.moved - chain.moved, can_leave.contains(turned_up));
            let frees_column = !(moved & index.heads | next.exposed & targets).is_empty();
            if frees_column || (leaves && face_down == 1) {
                repaying += 1;
            } else if leaves || !(moved & index.on_face_down).is_empty() {
                turning_up_more += 1;
            }
        }
        let in_sixteenths = |count: usize| 16 * count / hidden.len();
        [0, 0, 1, face_down, in_sixteenths(repaying), in_sixteenths(turning_up_more)]
    }

    /// How the move lays targets on their own cards, or takes them off.
    fn of_tangles(&self, card: Card, forecast: &Forecast<'_>) -> [usize; OF_TANGLES] {
        let index = self.index;
        let fitting = index.build.fitting_on(forecast.carried) & forecast.waiting;
        let untangled = fitting & (index.pile_of(card) - forecast.carried);
        let tangled = forecast.newly_tangled();
        let has_one_separator = |&card: &Card| {
            let targets = index.build.targets(card) & forecast.carried;
            targets.iter().all(|target| forecast.separators(card, target).len() <= 1)
        };
        let invited = index.build.fitting_on(forecast.reached.exposed);
        [
            untangled.len(),
            (untangled & invited).len(),
            tangled.len(),
            (tangled & invited).len(),
            tangled.iter().filter(has_one_separator).count(),
        ]
    }

    /// What could happen after the move, under ever kinder assumptions.
    fn of_forecast(&self, mv: Move, mut forecast: Forecast<'_>) -> [usize; OF_FORECAST] {
        let index = self.index;
        let ready = forecast.ready().len();

        forecast.follow_chains();
        let sure = forecast.reached;
        let surely_emptied = forecast.emptied_columns();
        let moved_card = mv.card().map_or(CardSet::EMPTY, CardSet::from);
        let surely_turning_up = ((sure.moved | moved_card) & index.on_face_down).len();

        if surely_emptied > 0 {
            forecast.move_kings();
        }
        let stuck_on_hidden_cards = forecast.unmoved().len();

        forecast.expose_hidden_cards();
        let stuck_on_kings = forecast.unmoved().len();
        forecast.move_kings();
        let knot = forecast.unmoved().len();
        [
            forecast.empty_columns,
            ready,
            sure.moved.len(),
            surely_emptied,
            surely_turning_up,
            sure.invited_hidden(index).len(),
            stuck_on_hidden_cards,
            stuck_on_kings,
            knot.min(LARGE_KNOT),
            usize::from(knot > 0),
        ]
    }

    /// What each column ends in after the move of a card.
    fn ends_after(&self, mv: Move, card: Card, chain: Chain) -> [ColumnEnd; 7] {
        let index = self.index;
        let to = match mv {
            Move::OntoCard { target, .. } => index.column_of(target),
            Move::ToEmpty { column, .. } => Some(column),
            _ => None,
        };
        let mut ends = self.ends;
        if let (Some(from), Some(to)) = (index.column_of(card), to) {
            ends[to.index()] = ends[from.index()];
            ends[from.index()] =
                if index.heads.contains(card) { ColumnEnd::Empty } else { chain.column_end(index) };
        }
        ends
    }

    /// Counts the columns that the reserve lands on, by what they end in.
    fn count_landing(&self, ends: [ColumnEnd; 7], counts: &mut [usize]) {
        if self.index.view.reserve_len() > 0 {
            for column in self.index.view.rules().reserve_columns() {
                counts[ends[column.index()] as usize] += 1;
            }
        }
    }

    fn face_down_under(&self, card: Card) -> usize {
        let face_down = |column: ColumnId| self.index.view.column(column).face_down();
        self.index.column_of(card).map_or(0, face_down)
    }
}
