//! Scores moves from the view alone, without search.

use scorpion_core::{Card, Column, ColumnId, Move, Position, Status, View};

use crate::chart::Chart;

/// What each feature of a move is worth. Found by coordinate ascent on the share of deals won,
/// from deal 1,000,000 up.
struct Weights {
    turns_up: i32,
    empties_column: i32,
    /// For each card that is parted from its target, which lay on it.
    untangles: i32,
    /// For each card that gets its target laid on it, and again if that target is the exposed card.
    tangles: i32,
    blocks: i32,
    /// For each card taken along that has yet to move by itself.
    drags: i32,
    onto_card: ChainWeights,
    to_empty: ChainWeights,
    deal: i32,
}

/// What the moves that a move opens are worth: see [`Chain`].
struct ChainWeights {
    base: i32,
    per_move: i32,
    ends_face_down: i32,
    per_face_down: i32,
    ends_empty: i32,
    ends_at_start: i32,
}

const SCORPION: Weights = Weights {
    turns_up: 52,
    empties_column: -12,
    untangles: 26,
    tangles: 6,
    blocks: -30,
    drags: -7,
    onto_card: ChainWeights {
        base: 10,
        per_move: 32,
        ends_face_down: 150,
        per_face_down: 0,
        ends_empty: 54,
        ends_at_start: -10,
    },
    to_empty: ChainWeights {
        base: -150,
        per_move: 16,
        ends_face_down: 138,
        per_face_down: 64,
        ends_empty: 56,
        ends_at_start: 0,
    },
    deal: -300,
};

const WASP: Weights = Weights {
    turns_up: 36,
    empties_column: 84,
    untangles: 10,
    tangles: -18,
    blocks: 2,
    drags: 0,
    onto_card: ChainWeights {
        base: -30,
        per_move: 18,
        ends_face_down: 56,
        per_face_down: 0,
        ends_empty: 24,
        ends_at_start: 0,
    },
    to_empty: ChainWeights {
        base: -70,
        per_move: 0,
        ends_face_down: 10,
        per_face_down: 0,
        ends_empty: 40,
        ends_at_start: 44,
    },
    deal: -300,
};

/// A move uncovers a card, which invites the next lower one, whose move uncovers another, and so
/// on. This is how far that can be followed in the view.
struct Chain {
    moves: i32,
    end: ChainEnd,
}

enum ChainEnd {
    FaceDown {
        cards: i32,
    },
    EmptyColumn,
    /// It uncovers the target of the card that started it.
    Start,
    /// It uncovers an Ace, or invites a hidden card.
    Stuck,
}

impl Chain {
    fn opened_by(chart: &Chart<'_>, first: Card) -> Self {
        let (mut card, mut moves) = (first, 0);
        // No two cards invite the same one, so a chain can return only to its first.
        let end = loop {
            match (chart.under(card).map(Card::lower), chart.column(card).map(Column::face_down)) {
                (None, Some(0)) => break ChainEnd::EmptyColumn,
                (None, Some(cards)) => break ChainEnd::FaceDown { cards: count(cards) },
                (Some(Some(next)), _) if next == first => break ChainEnd::Start,
                (Some(Some(next)), _) if chart.view.face_up_cards().contains(next) => {
                    (card, moves) = (next, moves + 1);
                }
                _ => break ChainEnd::Stuck,
            }
        };
        Self { moves, end }
    }

    const fn worth(&self, weights: &ChainWeights) -> i32 {
        let end = match self.end {
            ChainEnd::FaceDown { cards } => weights.ends_face_down + weights.per_face_down * cards,
            ChainEnd::EmptyColumn => weights.ends_empty,
            ChainEnd::Start => weights.ends_at_start,
            ChainEnd::Stuck => 0,
        };
        weights.base + weights.per_move * self.moves + end
    }
}

#[expect(clippy::cast_possible_wrap, reason = "there are 52 cards")]
const fn count(cards: usize) -> i32 {
    cards as i32
}

pub(crate) fn score(chart: &Chart<'_>, mv: Move) -> i32 {
    let weights = if chart.view.rules().empty_takes_any() { &WASP } else { &SCORPION };
    let Some(card) = mv.card() else { return weights.deal };
    let carried = chart.carried(card);
    let invited = carried.one_rank_lower();
    let chain = Chain::opened_by(chart, card);

    let uncovers = match chain {
        Chain { moves: 0, end: ChainEnd::FaceDown { .. } } => weights.turns_up,
        Chain { moves: 0, end: ChainEnd::EmptyColumn } => weights.empties_column,
        _ => 0,
    };
    let at_source = uncovers
        + weights.untangles * count((invited & (chart.pile(card) - carried)).len())
        + weights.drags * count((carried - chart.in_runs).len());
    let Move::OntoCard { target, .. } = mv else {
        return at_source + chain.worth(&weights.to_empty);
    };
    let under = chart.pile(target);
    let next_to_come = chart.column(card).and_then(Column::exposed).and_then(Card::lower);
    at_source
        + chain.worth(&weights.onto_card)
        + weights.tangles * count((invited & under).len())
        + weights.blocks * i32::from(next_to_come.is_some_and(|next| under.contains(next)))
}

/// The empty column that hints use: the one furthest from where the reserve lands.
pub(crate) fn chosen_empty(view: &View) -> Option<ColumnId> {
    view.columns().rfind(|column| column.is_empty()).map(Column::id)
}

/// The moves worth considering: those that make progress, to one of the empty columns only.
pub(crate) fn candidates(chart: &Chart<'_>) -> impl Iterator<Item = Move> {
    let chosen = chosen_empty(chart.view);
    let is_chosen =
        move |mv: &Move| !matches!(*mv, Move::ToEmpty { column, .. } if Some(column) != chosen);
    chart.view.legal_moves().filter(is_chosen).filter(|&mv| chart.is_progress(mv))
}

fn best(view: &View) -> Option<Move> {
    let mut moves = view.legal_moves();
    // A lone move onto a card is common, and needs no chart.
    if let (1, only @ Some(Move::OntoCard { .. })) = (moves.len(), moves.next()) {
        return only;
    }
    let chart = Chart::new(view);
    candidates(&chart).min_by_key(|&mv| -score(&chart, mv))
}

/// Plays on by the rule of thumb, and returns whether that wins and how many moves it made.
pub(crate) fn play_out(mut position: Position) -> (bool, u64) {
    let mut moves = 0;
    loop {
        let best = best(position.view());
        if best.is_none_or(|mv| position.play(mv).is_err()) {
            return (position.status() == Status::Won, moves);
        }
        moves += 1;
    }
}
