//! Refusals and faults in text as data.

mod kinds;

use alloc::boxed::Box;
use alloc::vec::Vec;

use scorpion_core::{Card, CardSet, ColumnId, Move, Rules, Suit};
use serde::Serialize;

use crate::ErrorCode;

/// One of the moves that a text could mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(tsify::Tsify))]
pub struct Choice {
    /// The move, with its real cards.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The column that it leaves.
    pub from: ColumnId,
    /// The column that it goes to.
    pub to: ColumnId,
}

macro_rules! with_fields {
    ($($(#[$attribute:meta])* $field:ident: $type:ty,)*) => {
        /// Why a move or a text is refused, more closely than a code tells. Only the fields of its
        /// kind are set: see [`Fault::KINDS`].
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct Fault {
            /// The permanent name of the kind, such as `already-on-target`.
            #[serde(rename = "type")]
            pub kind: &'static str,
            /// The code of an error with this cause.
            #[serde(skip)]
            pub code: ErrorCode,
            $(
                $(#[$attribute])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $field: Option<$type>,
            )*
        }

        impl Fault {
            const fn new(kind: &'static str, code: ErrorCode) -> Self {
                Self { kind, code, $($field: None,)* }
            }
        }
    };
}

with_fields! {
    /// The card in question.
    card: Card,
    /// The card that it was to go on.
    target: Card,
    /// The cards in question.
    cards: CardSet,
    /// The cards that a table lacks.
    missing: CardSet,
    /// The column in question, or the one that a move was to leave.
    column: ColumnId,
    /// The column that a move was to go to.
    to: ColumnId,
    /// The suit in question.
    suit: Suit,
    /// The number of a move in its list, from 1.
    number: usize,
    /// How many there are.
    found: usize,
    /// How many there should be, or may be.
    expected: usize,
    /// A move that comes before the deal.
    waiting: Move,
    /// The rules that a text names.
    rules: Rules,
    /// The rules that it should name.
    expected_rules: Rules,
    /// The moves that a text could mean.
    choices: Vec<Choice>,
    /// Why the move of a list is refused.
    reason: Box<Fault>,
}
