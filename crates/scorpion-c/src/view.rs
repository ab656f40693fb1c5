//! The view as a struct, which C may copy, send and pass back.

use std::mem::MaybeUninit;

use scorpion_bindings::Error;
use scorpion_core::{BuildRule, ColumnLayout, Layout, Status, View};

use crate::call::{call, call_for_value};
use crate::card::{
    SCORPION_DECK_SIZE, SCORPION_MAX_COLUMNS, ScorpionCard, ScorpionCardSet, card_bits,
    card_number, king_number, padded, read_card_set, read_cards, read_king,
};
use crate::error::ScorpionCode;
use crate::event::{ScorpionEvent, read_event};
use crate::input::{read_array, required, used};
use crate::rules::{ScorpionRules, read_rules, rules_number};

/// Whether a game is over. Closed.
#[repr(u8)]
pub enum ScorpionStatus {
    /// The reserve or a move is left. That does not mean that the game can be won.
    Playing = 0,
    /// All four runs are finished.
    Won = 1,
    /// The reserve is dealt, and only idle moves are left.
    Lost = 2,
}

/// What the player sees. It has no hidden card and no pointer, so it can be copied and sent.
///
/// A call that takes a view checks it, and does not read the fields from `status` on, which follow
/// from the others. Column `n` has the index `n - 1`.
#[repr(C)]
pub struct ScorpionView {
    /// The cards that have left the table.
    pub cleared_cards: ScorpionCardSet,
    pub rules: ScorpionRules,
    /// The Kings of the runs that have left the table, by suit.
    pub cleared: [ScorpionCard; 4],
    /// How many face-down cards each column has, under its face-up ones.
    pub face_down_count: [u8; SCORPION_MAX_COLUMNS],
    /// How many face-up cards each column has.
    pub face_up_count: [u8; SCORPION_MAX_COLUMNS],
    /// The face-up cards of each column, from the most buried to the exposed one.
    pub face_up: [[ScorpionCard; SCORPION_DECK_SIZE]; SCORPION_MAX_COLUMNS],
    pub column_count: u8,
    /// How many cards the reserve has.
    pub reserve_count: u8,
    /// How many runs have left the table.
    pub cleared_count: u8,
    /// A `ScorpionStatus`.
    pub status: u8,
    /// From 0 to 100 for a win.
    pub score: u32,
    /// The cards that have a legal move.
    pub movable_cards: ScorpionCardSet,
    /// The cards that lie on a face-up card that they fit.
    pub built_cards: ScorpionCardSet,
    /// The cards that are face down or in the reserve.
    pub hidden_cards: ScorpionCardSet,
    pub reserved: [u64; 9],
}

pub fn view_struct(view: &View) -> Result<ScorpionView, Error> {
    let mut face_up = [[0; _]; _];
    for (cards, column) in face_up.iter_mut().zip(view.columns()) {
        *cards = padded(column.face_up().iter().copied().map(card_number));
    }
    let status = match view.status() {
        Status::Playing => ScorpionStatus::Playing,
        Status::Won => ScorpionStatus::Won,
        Status::Lost => ScorpionStatus::Lost,
    };
    Ok(ScorpionView {
        cleared_cards: card_bits(view.cleared_cards()),
        rules: rules_number(view.rules())?,
        cleared: padded(view.cleared_suits().map(king_number)),
        face_down_count: padded(view.columns().map(|column| column.face_down() as u8)),
        face_up_count: padded(view.columns().map(|column| column.face_up().len() as u8)),
        face_up,
        column_count: view.rules().column_count() as u8,
        reserve_count: view.reserve_len() as u8,
        cleared_count: view.cleared_suits().count() as u8,
        status: status as u8,
        score: view.score(),
        movable_cards: card_bits(view.movable_cards()),
        built_cards: card_bits(view.built_cards()),
        hidden_cards: card_bits(view.hidden_cards()),
        reserved: [0; _],
    })
}

pub fn read_view(view: Option<&ScorpionView>) -> Result<View, Error> {
    Ok(read_layout(required(view, "view")?)?.to_view()?)
}

/// The cards of a view as they lie, not yet checked against the rules.
pub fn read_layout(view: &ScorpionView) -> Result<Layout, Error> {
    let mut layout = Layout::new(read_rules(view.rules)?);
    layout.columns.clear();
    for (index, cards) in used(&view.face_up, view.column_count, "column_count")?.iter().enumerate()
    {
        let mut column = ColumnLayout::default();
        column.face_down = vec![None; view.face_down_count[index].into()];
        column.face_up = read_cards(used(cards, view.face_up_count[index], "face_up_count")?)?;
        layout.columns.push(column);
    }
    layout.reserve = vec![None; view.reserve_count.into()];
    let kings = used(&view.cleared, view.cleared_count, "cleared_count")?;
    layout.cleared = Some(kings.iter().copied().map(read_king).collect::<Result<_, _>>()?);
    // Only where suits mix do the Kings not tell the cards.
    if layout.rules.build() != BuildRule::SameSuit {
        layout.cleared_cards = Some(read_card_set(view.cleared_cards)?);
    }
    Ok(layout)
}

/// Changes a view by the events of one or more whole moves, undos or redos, so that a client
/// arrives at the server's view. Fails with `SCORPION_ERROR_BAD_EVENTS` if they do not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_view_apply(
    view: Option<&mut ScorpionView>,
    events: *const ScorpionEvent,
    event_count: usize,
) -> ScorpionCode {
    call(|| {
        let view = required(view, "view")?;
        // SAFETY: the caller has this many events.
        let events = unsafe { read_array(events, event_count, "events") }?;
        let events: Vec<_> = events.iter().map(read_event).collect::<Result<_, _>>()?;
        *view = view_struct(&scorpion_bindings::apply(&read_view(Some(view))?, &events)?)?;
        Ok(())
    })
}

/// Gives 1 if the reserve is dealt, the game is not won, and no series of moves turns up a card or
/// raises the score. Otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_view_is_stuck(
    view: Option<&ScorpionView>,
    stuck: Option<&mut MaybeUninit<u8>>,
) -> ScorpionCode {
    call_for_value(stuck, "stuck", || Ok(read_view(view)?.is_stuck().into()))
}
