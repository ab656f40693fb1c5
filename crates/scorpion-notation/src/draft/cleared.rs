//! Reads the value of `cleared:`.

use alloc::vec::Vec;

use scorpion_core::{BuildRule, Card, CardSet, Layout, LayoutError, Rank, Suit};

use super::cell::{self, Cell};
use crate::scan::{is_cell_break, is_variation_selector};
use crate::{Kind, Parsed};

/// Reads suits or, under rules whose runs can mix suits, cards.
pub(crate) fn read<'a>(text: &'a str, layout: &mut Layout) -> Parsed<'a, ()> {
    if layout.rules.build() != BuildRule::SameSuit && words(text).any(cell::starts_with_card) {
        // An `XX` names no card, so the layout will find one too few.
        layout.cleared_cards = Some(cell::read(text)?.into_iter().filter_map(Cell::card).collect());
    } else {
        layout.cleared = Some(read_all_suits(text)?);
    }
    Ok(())
}

/// Reads the suit of each run in a table of faces, where a suit or a card may be there again.
pub(crate) fn read_faces(text: &str, build: BuildRule) -> Parsed<'_, Vec<Suit>> {
    if !words(text).any(cell::starts_with_card) {
        return read_all_suits(text);
    }
    let cards = cell::read(text)?.into_iter().filter_map(Cell::card);
    let mut faces: Vec<_> = cards.map(|card| build.face(card)).collect();
    let kings = faces.iter().filter(|face| face.rank() == Rank::King);
    let suits: Vec<_> = kings.map(|king| king.suit()).collect();
    let mut runs: Vec<Card> = suits.iter().copied().flat_map(CardSet::of_suit).collect();
    faces.sort_unstable();
    runs.sort_unstable();
    if faces != runs {
        let cards = faces.into_iter().collect();
        return Err(Kind::Layout(LayoutError::ClearedCardsNotRuns { cards }).at(text));
    }
    Ok(suits)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_cell_break).filter(|word| !cell::is_nothing(word))
}

fn read_all_suits(text: &str) -> Parsed<'_, Vec<Suit>> {
    let mut suits = Vec::new();
    for word in words(text) {
        suits.extend(read_suits(word).ok_or(Kind::Suit.at(word))?);
    }
    Ok(suits)
}

/// Reads the name of a suit, or the letters or symbols of several.
fn read_suits(word: &str) -> Option<Vec<Suit>> {
    // PySolFC's tools give each foundation its top rank, which here is none or the King.
    match word.split_once('-') {
        Some((suit, "0")) => return suit.parse::<Suit>().ok().map(|_| Vec::new()),
        Some((suit, "K" | "k")) => return suit.parse().ok().map(|suit| [suit].into()),
        _ => {}
    }
    match Suit::ALL.into_iter().find(|suit| word.eq_ignore_ascii_case(suit.name())) {
        Some(suit) => Some([suit].into()),
        None => word.chars().filter(|&c| !is_variation_selector(c)).map(Suit::from_char).collect(),
    }
}
