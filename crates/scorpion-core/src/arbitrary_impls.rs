use alloc::vec::Vec;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{
    BuildRule, COLUMNS, Card, CardSet, ColumnId, DealId, FaceDownPattern, Game, Knowledge, Layout,
    MOST_FACE_DOWN, Modifier, Move, Position, Rank, Rules, View,
};

impl Arbitrary<'_> for BuildRule {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        // The default is every other one, as it has code of its own in the engine and the solver.
        if u.arbitrary()? { u.choose(&Self::ALL[1..]).copied() } else { Ok(Self::SameSuit) }
    }
}

impl Arbitrary<'_> for FaceDownPattern {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let (mut counts, depth) = ([0; COLUMNS], u.int_in_range(1..=6)?);
        for _ in 0..u.int_in_range(0..=MOST_FACE_DOWN / depth)? {
            counts[u.choose_index(COLUMNS)?] = depth;
        }
        Self::from_counts(&counts).map_err(|_| arbitrary::Error::IncorrectFormat)
    }
}

impl Arbitrary<'_> for Modifier {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        match *u.choose(Self::ALL)? {
            Self::Down(_) => u.arbitrary().map(Self::Down),
            modifier => Ok(modifier),
        }
    }
}

impl Arbitrary<'_> for Rules {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let mut rules = *u.choose(Self::NAMED)?;
        for _ in 0..u.int_in_range(0..=Modifier::ALL.len())? {
            rules = rules.with(u.arbitrary()?);
        }
        Ok(rules.with_build(u.arbitrary()?))
    }
}

impl Arbitrary<'_> for ColumnId {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        u.choose_iter(Self::all())
    }
}

/// Any move that can be written, legal or not.
impl Arbitrary<'_> for Move {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let card: Card = u.arbitrary()?;
        Ok(match (u.int_in_range(0..=7)?, card.higher()) {
            (0, _) => Self::Deal,
            (1, _) => Self::OntoCard { card, target: u.arbitrary()? },
            (2..=4, Some(target)) => Self::OntoCard { card, target },
            (5, Some(higher)) => {
                Self::OntoCard { card, target: Card::new(higher.rank(), u.arbitrary()?) }
            }
            _ => Self::ToEmpty { card, column: u.arbitrary()? },
        })
    }
}

/// An opening or a constructed endgame, and then some legal moves.
impl Arbitrary<'_> for Position {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let rules = u.arbitrary()?;
        let endgame = if u.arbitrary()? { endgame(u, rules)?.to_position().ok() } else { None };
        let mut position = match endgame {
            Some(position) => position,
            None => Self::from_deck(&u.arbitrary()?, rules),
        };
        for _ in 0..u.int_in_range(0..=12)? {
            if let Ok(mv) = u.choose_iter(position.legal_moves()) {
                position = position.after(mv).unwrap_or(position);
            }
        }
        Ok(position)
    }
}

/// Runs cut into a few pieces and scattered. Random play from a deal hardly ever finishes a run,
/// and from here it often does.
fn endgame(u: &mut Unstructured<'_>, rules: Rules) -> Result<Layout> {
    let mut cards = Vec::new();
    let mut unused = CardSet::ALL;
    for king in CardSet::of_rank(Rank::King) {
        let mut run = alloc::vec![king];
        let mut last = king;
        while last.rank() != Rank::Ace {
            last = u.choose_iter((rules.build().fitting_on(last.into()) & unused).iter())?;
            unused.remove(last);
            run.push(last);
        }
        if rules.keep_runs() || cards.is_empty() || u.ratio(3, 4)? {
            cards.extend(run);
        }
    }
    let mut layout = Layout::new(rules);
    for _ in 0..if u.arbitrary()? { rules.reserve_columns().len() } else { 0 } {
        layout.reserve.push(Some(cards.remove(u.choose_index(cards.len())?)));
    }
    let columns_used = u.int_in_range(1..=COLUMNS)?;
    while !cards.is_empty() {
        let start = u.choose_index(cards.len())?;
        let end = cards.len().min(start + u.int_in_range(1..=13)?);
        layout.columns[u.choose_index(columns_used)?].face_up.extend(cards.drain(start..end));
    }
    layout.columns.rotate_right(u.choose_index(COLUMNS)?);
    for (id, column) in ColumnId::all().zip(&mut layout.columns) {
        let most = rules.face_down_dealt(id).min(column.face_up.len().saturating_sub(1));
        column.face_down.extend(column.face_up.drain(..u.int_in_range(0..=most)?).map(Some));
    }
    Ok(layout)
}

impl Arbitrary<'_> for View {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Position::arbitrary(u).map(|position| *position.view())
    }
}

impl Arbitrary<'_> for Knowledge {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(Self::of_cards(&u.arbitrary()?, CardSet::from_bits_truncate(u.arbitrary()?)))
    }
}

/// The layout of a valid position.
impl Arbitrary<'_> for Layout {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        Position::arbitrary(u).map(|position| Self::from(&position))
    }
}

/// A game from a deal or a position, with some moves played and some undone.
impl Arbitrary<'_> for Game {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let mut game = if u.arbitrary()? {
            Self::deal(DealId::arbitrary(u)?, u.arbitrary()?)
        } else {
            Self::from_position(u.arbitrary()?)
        };
        for _ in 0..u.int_in_range(0..=60)? {
            let view = game.view();
            let leads_to_win = |mv: &Move| {
                !view.is_idle(*mv)
                    && mv.card().is_none_or(|card| !view.built_cards().contains(card))
            };
            let useful = if u.ratio(3, 4)? { view.legal_moves().find(leads_to_win) } else { None };
            let Some(mv) = useful.or_else(|| u.choose_iter(view.legal_moves()).ok()) else { break };
            game.play(mv).map_err(|_| arbitrary::Error::IncorrectFormat)?;
        }
        for _ in 0..u.int_in_range(0..=3)? {
            game.undo();
        }
        Ok(game)
    }
}
