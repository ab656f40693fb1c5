//! Reads the value of `cleared:`.

use alloc::vec::Vec;

use scorpion_core::{BuildRule, CardSet, Layout, Suit};

use super::cell;
use crate::ParseErrorKind as Kind;
use crate::error::Parsed;
use crate::scan::{is_cell_break, is_variation_selector};

/// Reads suits or, under rules whose runs can mix suits, cards.
pub(crate) fn read<'a>(text: &'a str, layout: &mut Layout) -> Parsed<'a, ()> {
    let words = || text.split(is_cell_break).filter(|word| !cell::is_nothing(word));
    if layout.rules.build() != BuildRule::SameSuit && words().any(cell::starts_with_card) {
        layout.cleared_cards = Some(read_cards(text)?);
        return Ok(());
    }
    let mut suits = Vec::new();
    for word in words() {
        suits.extend(read_suits(word).ok_or(Kind::Suit.at(word))?);
    }
    layout.cleared = Some(suits);
    Ok(())
}

/// An `XX` names no card, so the layout will find one too few.
fn read_cards(text: &str) -> Parsed<'_, CardSet> {
    Ok(cell::read(text)?.into_iter().filter_map(cell::Cell::card).collect())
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
