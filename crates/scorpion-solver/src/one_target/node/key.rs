//! The number by which a search knows a node again.
//!
//! Within one search, a card lies where it started, on its target, at the head of a pile, or where
//! the deal put it. So two sets of cards and three bases tell where every card is.

use scorpion_core::CardSet;

use super::Node;
use crate::one_target::cards::Base;
use crate::one_target::columns::{RESERVE, under_reserve};

const SET_BITS: u32 = 52;
const BASE_MASK: usize = (1 << Base::BITS) - 1;

// Where each field of a key starts. The built cards come first.
const HEADS: u32 = SET_BITS;
const ABOUT_RESERVE: u32 = HEADS + SET_BITS;
const IS_BEFORE_DEAL: u32 = ABOUT_RESERVE + RESERVE as u32 * Base::BITS;

impl Node {
    /// A key leaves the bits from here on free.
    pub(in crate::one_target) const KEY_BITS: u32 = IS_BEFORE_DEAL + 1;

    /// Equal for two nodes of one search exactly when they differ at most in the order of columns
    /// that float or that no longer matter.
    pub(in crate::one_target) fn key(&self) -> u128 {
        let about_reserve = if self.is_before_deal() {
            self.floating.to_bits().into()
        } else {
            pack_bases(self.reserve.map(|card| self.under[card].index()))
        };
        pack(self.built, self.heads, about_reserve, self.is_before_deal())
    }

    /// The key for a search that makes its idle moves itself, so that no column floats.
    pub(in crate::one_target) fn key_with_fixed_columns(&self) -> u128 {
        if !self.is_before_deal() {
            return self.key();
        }
        let heads = under_reserve().map(|column| Base::first_of(self.column(column) & self.heads));
        pack(self.built, self.heads, pack_bases(heads.map(Base::index)), true)
    }

    /// What the keys have in common of all nodes in which these cards lie as they do here.
    pub(in crate::one_target) fn pattern(&self, cards: CardSet) -> Pattern {
        let dealt = if self.is_before_deal() { CardSet::EMPTY } else { cards };
        let bases = self.reserve.map(|card| if card.is_in(dealt) { BASE_MASK } else { 0 });
        let mask = pack(cards, cards, pack_bases(bases), true);
        Pattern { mask, bits: self.key() & mask }
    }
}

/// Some cards, and where they lie.
#[derive(Clone, Copy, Default)]
pub(in crate::one_target) struct Pattern {
    mask: u128,
    bits: u128,
}

impl Pattern {
    pub(in crate::one_target) const fn matches(&self, key: u128) -> bool {
        key & self.mask == self.bits
    }

    pub(in crate::one_target) const fn cards(&self) -> CardSet {
        CardSet::from_bits_truncate(self.mask as u64)
    }
}

fn pack(built: CardSet, heads: CardSet, about_reserve: usize, is_before_deal: bool) -> u128 {
    u128::from(built.to_bits())
        | u128::from(heads.to_bits()) << HEADS
        | (about_reserve as u128) << ABOUT_RESERVE
        | u128::from(is_before_deal) << IS_BEFORE_DEAL
}

fn pack_bases(indices: [usize; RESERVE]) -> usize {
    indices.iter().fold(0, |bits, index| bits << Base::BITS | index)
}
