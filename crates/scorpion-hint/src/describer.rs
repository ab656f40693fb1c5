//! Counts the features of a move, from the view alone.

use core::cell::OnceCell;

use scorpion_core::{BuildRule, Card, CardSet, ColumnId, Move, Rank};

use super::chain::{Chain, ColumnEnd};
use super::features::{Feature, Tally};
use super::forecast::Forecast;
use super::indexed_view::IndexedView;

/// A knot of this many cards is as bad as a larger one.
const LARGE_KNOT: usize = 6;
const KINGS: CardSet = CardSet::of_rank(Rank::King);
/// Any rules hide at most twelve face-down cards and the three of the reserve.
const MOST_HIDDEN: usize = 15;

/// Describes the moves of one view, and holds what they have in common.
pub(crate) struct MoveDescriber<'a, T> {
    index: &'a IndexedView<'a>,
    /// What each column ends in. It matters, and is filled in, only before the deal.
    ends: [ColumnEnd; 7],
    of_table: T,
    /// The chain that each hidden card would start. Only a move to an empty column asks for them.
    hidden_chains: OnceCell<[Chain; MOST_HIDDEN]>,
}

impl<'a, T: Tally> MoveDescriber<'a, T> {
    pub(crate) fn new(index: &'a IndexedView<'a>, mut row: T) -> Self {
        let view = index.view;
        let has_reserve = view.reserve_len() > 0;
        let mut ends = [ColumnEnd::Empty; 7];
        for (end, column) in ends.iter_mut().zip(view.columns()) {
            if has_reserve && let Some(card) = column.exposed() {
                *end = Chain::from_exposed(index, card, index.waiting).column_end(index);
            }
        }
        let invited = index.build.fitting_on(index.exposed);
        row.flag(Feature::HasReserve, has_reserve);
        row.flag(Feature::AnySuit, index.build == BuildRule::AnySuit);
        row.add(Feature::HiddenCards, view.hidden_cards().len());
        row.add(Feature::CoveredColumns, index.on_face_down.len());
        row.add(Feature::WaitingCards, index.waiting.len());
        row.add(Feature::WaitingKings, (index.waiting & KINGS).len());
        row.add(Feature::HarmlessEnds, ends.iter().filter(|end| end.is_harmless()).count());
        row.add(Feature::HiddenInvitedNow, (invited & view.hidden_cards()).len());
        Self { index, ends, of_table: row, hidden_chains: OnceCell::new() }
    }

    /// The features of a legal move.
    pub(crate) fn describe(&self, mv: Move) -> T {
        let forecast = Forecast::after(self.index, mv);
        let (mut row, mut ends) = (self.of_table, self.ends);
        if let Some(card) = mv.card() {
            let chain = Chain::opened_by(self.index, card);
            self.count_move(mv, card, &forecast, &mut row);
            self.count_chain(card, chain, &mut row);
            if matches!(mv, Move::ToEmpty { .. }) {
                self.count_gamble(card, chain, &mut row);
            }
            self.count_blocking(card, &forecast, &mut row);
            ends = self.ends_after(mv, card, chain);
        }
        self.count_forecast(mv, forecast, &mut row);
        self.count_landing(mv, ends, &mut row);
        row
    }

    /// What moves, from where, and onto what.
    fn count_move(&self, mv: Move, card: Card, forecast: &Forecast<'_>, row: &mut T) {
        let index = self.index;
        let left_behind = index.pile_of(card) - forecast.carried;
        let waiting_covered = forecast.covered & forecast.waiting;
        let fitting_hidden = index.build.fitting_on(index.view.hidden_cards());
        if let Move::OntoCard { target, .. } = mv {
            row.flag(Feature::OntoCard, true);
            row.add(Feature::FaceDownUnderTarget, self.face_down_under(target));
        }
        row.flag(Feature::ToEmpty, matches!(mv, Move::ToEmpty { .. }));
        row.flag(Feature::IsBuilt, index.built.contains(card));
        row.flag(Feature::IsHead, index.heads.contains(card));
        row.flag(Feature::TurnsUp, index.on_face_down.contains(card));
        row.add(Feature::CardRank, card.rank().number().into());
        row.flag(Feature::IsKing, card.rank() == Rank::King);
        row.add(Feature::WaitingCarried, (forecast.carried & forecast.waiting).len());
        row.add(Feature::WaitingLeftBehind, (left_behind & forecast.waiting).len());
        row.add(Feature::WaitingCovered, waiting_covered.len());
        row.add(Feature::CoveredFittingHidden, (waiting_covered & fitting_hidden).len());
        row.flag(Feature::CoversOnlyKings, (waiting_covered - KINGS).is_empty());
    }

    /// Where the chain leads that the move sets off.
    fn count_chain(&self, card: Card, chain: Chain, row: &mut T) {
        let index = self.index;
        let turning_up = chain.moved & index.on_face_down;
        let face_down = turning_up.iter().map(|card| self.face_down_under(card));
        let invited = index.build.fitting_on(index.uncovered_by(card));
        let rivals = index.build.fitting_on(index.build.targets(card)) - card.into();
        row.add(Feature::InvitedByUncovered, (invited & index.waiting).len());
        row.add(Feature::ChainAces, (chain.exposed & CardSet::of_rank(Rank::Ace)).len());
        row.add(Feature::WaitingRivals, (rivals & index.waiting).len());
        row.add(Feature::ChainMoves, chain.moved.len());
        row.add(Feature::ChainTurnsUp, turning_up.len());
        row.add(Feature::ChainFaceDown, face_down.sum());
        row.add(Feature::ChainEmpties, (chain.moved & index.heads).len());
        row.add(Feature::ChainInvitesHidden, chain.invited_hidden(index).len());
        // A card in an empty column gives it back when its own chain exposes its target.
        row.add(Feature::ChainExposesTargets, (chain.exposed & index.build.targets(card)).len());
        // A King whose chain holds up its own suit cannot be cleared where it lies.
        row.add(Feature::ChainOwnSuit, (chain.moved & CardSet::of_suit(card.suit())).len());
    }

    /// The odds that a card which takes an empty column is repaid by a card that it turns up.
    fn count_gamble(&self, card: Card, chain: Chain, row: &mut T) {
        let index = self.index;
        let targets = index.build.targets(card);
        let is_repaid = !(chain.moved & index.heads | chain.exposed & targets).is_empty();
        let turning_up = (chain.moved & index.on_face_down).iter().next();
        let face_down = turning_up.map_or(0, |card| self.face_down_under(card));
        if is_repaid || face_down == 0 {
            row.flag(Feature::StartRepaid, is_repaid);
            row.flag(Feature::StartUnrepaid, !is_repaid);
            return;
        }

        let hidden = index.view.hidden_cards();
        let hidden_chains = self.hidden_chains.get_or_init(|| {
            let mut chains = [Chain::default(); MOST_HIDDEN];
            for (chain, card) in chains.iter_mut().zip(hidden) {
                *chain = Chain::from_exposed(index, card, index.waiting);
            }
            chains
        });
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
        row.flag(Feature::StartGambles, true);
        row.add(Feature::GambleFaceDown, face_down);
        row.add(Feature::OddsOfRepayment, 16 * repaying / hidden.len());
        row.add(Feature::OddsOfTurningUp, 16 * turning_up_more / hidden.len());
    }

    /// How the move lays targets on their own cards, or takes them off.
    fn count_blocking(&self, card: Card, forecast: &Forecast<'_>, row: &mut T) {
        let index = self.index;
        let fitting = index.build.fitting_on(forecast.carried) & forecast.waiting;
        let unblocked = fitting & (index.pile_of(card) - forecast.carried);
        let blocked = forecast.newly_blocked();
        let has_one_separator = |&card: &Card| {
            let targets = index.build.targets(card) & forecast.carried;
            targets.iter().all(|target| forecast.separators(card, target).len() <= 1)
        };
        let invited = index.build.fitting_on(forecast.reached.exposed);
        row.add(Feature::Unblocked, unblocked.len());
        row.add(Feature::UnblockedInvited, (unblocked & invited).len());
        row.add(Feature::Blocked, blocked.len());
        row.add(Feature::BlockedInvited, (blocked & invited).len());
        row.add(Feature::BlockedByOneSeparator, blocked.iter().filter(has_one_separator).count());
    }

    /// What could happen after the move, under ever kinder assumptions.
    fn count_forecast(&self, mv: Move, mut forecast: Forecast<'_>, row: &mut T) {
        let index = self.index;
        row.add(Feature::EmptyColumns, forecast.empty_columns);
        let ready = forecast.ready();
        row.add(Feature::ReadyCards, ready.len());

        forecast.follow_chains_of(ready);
        let sure = forecast.reached;
        let moved_card = mv.card().map_or(CardSet::EMPTY, CardSet::from);
        row.add(Feature::SureMoves, sure.moved.len());
        row.add(Feature::SureEmptyColumns, forecast.emptied_columns());
        row.add(Feature::SureTurnUps, ((sure.moved | moved_card) & index.on_face_down).len());
        row.add(Feature::SureInvitesHidden, sure.invited_hidden(index).len());

        if forecast.emptied_columns() > 0 {
            forecast.move_kings();
        }
        row.add(Feature::HeldByHidden, forecast.unmoved().len());
        forecast.expose_hidden_cards();
        row.add(Feature::HeldByKings, forecast.unmoved().len());
        forecast.move_kings();
        row.add(Feature::KnotSize, forecast.unmoved().len().min(LARGE_KNOT));
        row.flag(Feature::HasKnot, !forecast.unmoved().is_empty());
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
    fn count_landing(&self, mv: Move, ends: [ColumnEnd; 7], row: &mut T) {
        if self.index.view.reserve_len() > 0 {
            for column in self.index.view.rules().reserve_columns() {
                let (later, now) = match ends[column.index()] {
                    ColumnEnd::Empty => (Feature::LaterEmpty, Feature::DealEmpty),
                    ColumnEnd::Ace => (Feature::LaterAce, Feature::DealAce),
                    ColumnEnd::WaitsForHidden => {
                        (Feature::LaterWaitsForHidden, Feature::DealWaitsForHidden)
                    }
                    ColumnEnd::LeadsToFaceDown => {
                        (Feature::LaterLeadsToFaceDown, Feature::DealLeadsToFaceDown)
                    }
                    ColumnEnd::LeadsToEmptyColumn => {
                        (Feature::LaterLeadsToEmptyColumn, Feature::DealLeadsToEmptyColumn)
                    }
                    ColumnEnd::LeadsToHidden => {
                        (Feature::LaterLeadsToHidden, Feature::DealLeadsToHidden)
                    }
                    ColumnEnd::LeadsToAce => (Feature::LaterLeadsToAce, Feature::DealLeadsToAce),
                };
                row.add(if mv == Move::Deal { now } else { later }, 1);
            }
        }
    }

    fn face_down_under(&self, card: Card) -> usize {
        let face_down = |column: ColumnId| self.index.view.column(column).face_down();
        self.index.column_of(card).map_or(0, face_down)
    }
}
