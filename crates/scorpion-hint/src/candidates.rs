//! Which moves are worth a hint. `docs/internals/hints.md` shows why any series of them ends.

use scorpion_core::{
    BuildRule, Card, CardSet, Column, ColumnId, Knowledge, LegalMoves, Move, Rank, View,
};

use super::indexed_view::IndexedView;

/// What a legal move does to the runs on the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// It deals, clears a run, or moves a card that was in no run.
    Progress,
    /// It takes a card from one card that it fits to another.
    Shift,
    /// It takes a card off its run, to an empty column.
    Unbuild,
    /// It takes a whole column to an empty one.
    Idle,
}

impl MoveKind {
    pub(crate) fn of(index: &IndexedView<'_>, mv: Move) -> Self {
        match mv {
            Move::ToEmpty { card, .. } if index.heads.contains(card) => Self::Idle,
            Move::ToEmpty { card, .. } if index.built.contains(card) => Self::Unbuild,
            Move::OntoCard { card, target }
                if index.built.contains(card) && !index.clears_run(card, target) =>
            {
                Self::Shift
            }
            _ => Self::Progress,
        }
    }
}

pub(crate) fn has_several_targets(view: &View) -> bool {
    view.rules().build() != BuildRule::SameSuit
}

/// The empty column that hints use: the one furthest from where the reserve lands.
pub(crate) fn chosen_empty_column(view: &View) -> Option<ColumnId> {
    view.columns().rfind(|column| column.is_empty()).map(Column::id)
}

/// The legal moves, with those to an empty column listed for the chosen one only.
pub(crate) fn considered_moves(view: &View) -> LegalMoves {
    let moves = view.legal_moves();
    match chosen_empty_column(view) {
        Some(column) => moves.only_to(column),
        None => moves,
    }
}

/// The move that advice takes for this one: the same, but to the chosen empty column. Only a player
/// who knows a hidden card has reason to choose a column that the reserve will land on.
pub(crate) fn representative(knowledge: &Knowledge, mv: Move) -> Move {
    let (view, Move::ToEmpty { card, column }) = (knowledge.view(), mv) else { return mv };
    match chosen_empty_column(view) {
        Some(chosen)
            if knowledge.are_alike(column, chosen) || knowledge.known_cards().is_empty() =>
        {
            Move::ToEmpty { card, column: chosen }
        }
        _ => mv,
    }
}

/// The legal moves that are their own [`representative`].
pub(crate) fn representatives(knowledge: &Knowledge) -> impl Iterator<Item = Move> {
    knowledge.view().legal_moves().filter(|&mv| representative(knowledge, mv) == mv)
}

/// The moves that make progress, and the shifts that let more cards make it.
pub(crate) fn candidates(index: &IndexedView<'_>) -> impl Iterator<Item = Move> {
    considered_moves(index.view).filter(|&mv| match (MoveKind::of(index, mv), mv) {
        (MoveKind::Shift, Move::OntoCard { card, target }) => unblocks(index, card, target),
        (kind, _) => kind == MoveKind::Progress,
    })
}

/// A move that can do no harm, so that no other needs a look: the card has no other target, no
/// reserve is still to land, and of the waiting cards it covers only Kings, which need no target.
pub(crate) fn harmless_move(index: &IndexedView<'_>) -> Option<Move> {
    if index.view.reserve_len() > 0 || has_several_targets(index.view) {
        return None;
    }
    let need_targets = index.waiting - CardSet::of_rank(Rank::King);
    let invited = index.build.fitting_on(index.exposed) & index.waiting;
    invited.iter().find_map(|card| {
        let target = index.build.targets(card).iter().next()?;
        (index.pile_of(target) & need_targets).is_empty().then_some(Move::OntoCard { card, target })
    })
}

/// The candidates that the evaluation chooses among.
///
/// In Wasp dozens of cards can take an empty column, and the column keeps while cards go onto
/// cards. So those moves wait, which makes a playout several times as fast.
pub(crate) fn shortlist(index: &IndexedView<'_>) -> impl Iterator<Item = Move> {
    let is_wasp = index.view.rules().empty_takes_any();
    // The moves onto cards are listed first.
    let mut moves = candidates(index).peekable();
    let must_wait = is_wasp && matches!(moves.peek(), Some(Move::OntoCard { .. }));
    let is_next = move |mv: &Move| match mv {
        Move::ToEmpty { .. } => !must_wait,
        _ => *mv != Move::Deal,
    };
    moves.take_while(is_next).chain(index.view.check(Move::Deal).is_ok().then_some(Move::Deal))
}

/// Whether more waiting cards can go onto a card after a shift than before it.
fn unblocks(index: &IndexedView<'_>, card: Card, target: Card) -> bool {
    // A shift uncovers a card just like the one that it covers, so all it can change is which
    // cards share a column with their target.
    if (index.build.fitting_on(index.exposed) & index.blocked).is_empty() {
        return false;
    }
    let carried = index.carried(card);
    let (mut before, mut after) = (CardSet::EMPTY, CardSet::EMPTY);
    for exposed in index.exposed {
        let pile = index.pile_of(exposed);
        let (end_after, pile_after) = if exposed == target {
            (index.exposed_over(card), pile | carried)
        } else if pile.contains(card) {
            (index.under(card), pile - carried)
        } else {
            (Some(exposed), pile)
        };
        before |= index.build.fitting_on(exposed.into()) - pile;
        after |= index.build.fitting_on(end_after.into_iter().collect()) - pile_after;
    }
    (after & index.waiting).len() > (before & index.waiting).len()
}
