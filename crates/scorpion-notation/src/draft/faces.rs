//! Gives real cards to a table that is written as it is drawn in one suit or two.

use alloc::vec::Vec;

use scorpion_core::{BuildRule, Card, CardSet, Layout, LayoutError, Rank, Suit};

use crate::{Board, Kind};

/// The order in which twins get their suits, so that the first of each is the card as written.
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// Whether the build rule draws several cards alike, and draws each of these as it is written.
pub(super) fn are_faces(mut cards: impl Iterator<Item = Card>, build: BuildRule) -> bool {
    let is_face = |card| build.face(card) == card;
    !CardSet::ALL.iter().all(is_face) && cards.all(is_face)
}

/// Reads the cards of a layout as faces. `cleared` has a suit for each run that is said to be gone.
pub(super) fn read(mut layout: Layout, cleared: Option<&[Suit]>) -> Result<Board, Kind> {
    let build = layout.rules.build();
    let named = give_suits(&mut layout)?;
    let is_absent = |&suit: &Suit| (named & CardSet::of_suit(suit)).is_empty();
    let absent = SUITS.into_iter().rev().filter(is_absent).collect();
    let gone = match cleared {
        Some(stated) => stated_runs(stated, absent, build),
        None => inferred_runs(&layout, absent),
    };
    layout.cleared = None;
    layout.cleared_cards =
        Some(gone.map_err(Kind::Layout)?.into_iter().flat_map(CardSet::of_suit).collect());
    layout.to_knowledge().map(Board::from).map_err(|mut error| {
        match &mut error {
            LayoutError::WrongCards { missing, .. } => {
                *missing = missing.iter().map(|card| build.face(card)).collect();
            }
            LayoutError::UnclearedRun { suit, .. } => *suit = drawn(*suit, build),
            _ => {}
        }
        Kind::Layout(error)
    })
}

/// Replaces each face with the first of its cards that is still free, and returns those cards.
fn give_suits(layout: &mut Layout) -> Result<CardSet, Kind> {
    let build = layout.rules.build();
    let columns = layout.columns.iter_mut();
    let in_columns =
        columns.flat_map(|column| column.face_down.iter_mut().flatten().chain(&mut column.face_up));
    let mut named = CardSet::EMPTY;
    for card in in_columns.chain(layout.reserve.iter_mut().flatten()) {
        let face = *card;
        let twins = build.twins(face);
        let in_order = SUITS.into_iter().map(|suit| Card::new(face.rank(), suit));
        let free = in_order.filter(|&it| twins.contains(it)).find(|&twin| named.insert(twin));
        *card = free.ok_or(Kind::TooManyTwins { face, most: twins.len() })?;
    }
    Ok(named)
}

fn stated_runs(
    stated: &[Suit],
    mut absent: Vec<Suit>,
    build: BuildRule,
) -> Result<Vec<Suit>, LayoutError> {
    let take = |&suit: &Suit| {
        let place = absent.iter().position(|&other| drawn(other, build) == drawn(suit, build));
        place.map(|place| absent.remove(place)).ok_or(LayoutError::ClearedSuitOnTable { suit })
    };
    stated.iter().map(take).collect()
}

/// The number of cards tells how many runs are gone, but not always of which colour.
fn inferred_runs(layout: &Layout, mut absent: Vec<Suit>) -> Result<Vec<Suit>, LayoutError> {
    let build = layout.rules.build();
    let in_columns: usize =
        layout.columns.iter().map(|column| column.face_down.len() + column.face_up.len()).sum();
    let gone = CardSet::ALL.len().saturating_sub(in_columns + layout.reserve.len());
    let runs = if layout.rules.keep_runs() { 0 } else { gone / Rank::ALL.len() };
    let look_alike = absent.windows(2).all(|pair| drawn(pair[0], build) == drawn(pair[1], build));
    if (1..absent.len()).contains(&runs) && !look_alike {
        return Err(LayoutError::AmbiguousCleared);
    }
    absent.truncate(runs);
    Ok(absent)
}

fn drawn(suit: Suit, build: BuildRule) -> Suit {
    build.face(Card::new(Rank::King, suit)).suit()
}
