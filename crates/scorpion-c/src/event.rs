//! Events as structs.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use scorpion_bindings::{self as bindings, Error, ErrorCode, EventKind};
use scorpion_core::{Card, Event, Rank, Suit};
use strum::FromRepr;

use crate::buffer::Buffer;
use crate::call::call;
use crate::card::{
    ScorpionCard, ScorpionColumn, card_number, column_number, king_number, read_card, read_cards,
    read_column, read_king,
};
use crate::error::ScorpionCode;
use crate::input::{bad_enum, required};
use crate::part::{ScorpionPart, part_array};
use crate::result::call_for_result;

/// The capacity that a buffer for the events of one move needs.
pub const SCORPION_MAX_EVENTS: usize = 32;

/// How many cards a finished run has.
pub const SCORPION_RUN_SIZE: usize = 13;

/// What an event does to the last `count` cards of `column`.
#[derive(Clone, Copy, FromRepr)]
#[repr(u8)]
pub enum ScorpionEventKind {
    /// They go to the end of the column `to`.
    Moved = 1,
    /// The card turns face up.
    TurnedUp = 2,
    /// The card lands there from the reserve.
    Dealt = 3,
    /// They are a finished run, and leave the table.
    Cleared = 4,
    /// In an undo, the card turns face down again.
    TurnedDown = 5,
    /// In an undo, the card goes back to the reserve.
    Undealt = 6,
    /// In an undo, the cards of `run` come back there.
    Restored = 7,
}

/// One visible step of a move or an undo, to animate from.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ScorpionEvent {
    /// A `ScorpionEventKind`.
    pub kind: u8,
    /// The card, or the first of the cards: for a run, its King.
    pub card: ScorpionCard,
    /// How many cards the event concerns.
    pub count: u8,
    pub column: ScorpionColumn,
    /// Where moved cards go. Otherwise 0.
    pub to: ScorpionColumn,
    /// A restored run from King to Ace, in which a build rule may mix suits. Otherwise zeros.
    pub run: [ScorpionCard; SCORPION_RUN_SIZE],
    pub reserved: [u8; 6],
}

/// The result of `scorpion_event_parts`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ScorpionSentence {
    pub parts: *const ScorpionPart,
}

fn run_of_suit(suit: Suit) -> [ScorpionCard; SCORPION_RUN_SIZE] {
    let mut run = Rank::ALL.map(|rank| card_number(Card::new(rank, suit)));
    run.reverse();
    run
}

pub fn event_struct(event: Event) -> Result<ScorpionEvent, Error> {
    use ScorpionEventKind as Kind;

    let of_card = |kind: Kind, card, column| ScorpionEvent {
        kind: kind as u8,
        card: card_number(card),
        count: 1,
        column: column_number(column),
        ..ScorpionEvent::default()
    };
    let of_run = |kind: Kind, suit, column, run| ScorpionEvent {
        kind: kind as u8,
        card: king_number(suit),
        count: SCORPION_RUN_SIZE as u8,
        column: column_number(column),
        run,
        ..ScorpionEvent::default()
    };
    Ok(match event {
        Event::Moved { card, count, from, to } => {
            ScorpionEvent { count, to: column_number(to), ..of_card(Kind::Moved, card, from) }
        }
        Event::TurnedUp { card, column } => of_card(Kind::TurnedUp, card, column),
        Event::Dealt { card, column } => of_card(Kind::Dealt, card, column),
        Event::Cleared { suit, column } => of_run(Kind::Cleared, suit, column, [0; _]),
        Event::TurnedDown { card, column } => of_card(Kind::TurnedDown, card, column),
        Event::Undealt { card, column } => of_card(Kind::Undealt, card, column),
        Event::Restored { suit, column } => of_run(Kind::Restored, suit, column, run_of_suit(suit)),
        Event::RestoredMixed { run, column } => {
            of_run(Kind::Restored, run.suit(), column, run.cards().map(card_number))
        }
        _ => return Err(Error::new(ErrorCode::Internal, format_args!("{event:?} has no struct"))),
    })
}

pub fn read_event(event: &ScorpionEvent) -> Result<EventKind, Error> {
    use ScorpionEventKind as Kind;

    let kind = Kind::from_repr(event.kind).ok_or_else(|| bad_enum(event.kind, "kind of event"))?;
    let (card, column) = (read_card(event.card)?, read_column(event.column)?);
    let has_unused_field = match kind {
        Kind::Moved => event.run != [0; _],
        Kind::Restored => event.to != 0,
        _ => event.to != 0 || event.run != [0; _],
    };
    let count = match kind {
        Kind::Moved => event.count,
        Kind::Cleared | Kind::Restored => SCORPION_RUN_SIZE as u8,
        _ => 1,
    };
    if has_unused_field || event.count != count {
        return Err(Error::new(ErrorCode::BadEvents, "the event's fields do not fit its kind"));
    }
    Ok(match kind {
        Kind::Moved => EventKind::Moved { card, count, from: column, to: read_column(event.to)? },
        Kind::TurnedUp => EventKind::TurnedUp { card, column },
        Kind::Dealt => EventKind::Dealt { card, column },
        Kind::Cleared => EventKind::Cleared { suit: read_king(event.card)?, column },
        Kind::TurnedDown => EventKind::TurnedDown { card, column },
        Kind::Undealt => EventKind::Undealt { card, column },
        Kind::Restored => {
            let suit = read_king(event.card)?;
            let is_mixed = event.run != run_of_suit(suit);
            let cards = is_mixed.then(|| read_cards(&event.run)).transpose()?;
            EventKind::Restored { suit, column, cards }
        }
    })
}

impl Buffer<'_, ScorpionEvent> {
    /// Checks the room before `act` runs, so that no move is played whose events would be lost.
    pub fn write_events(
        mut self,
        act: impl FnOnce() -> Result<scorpion_core::Events, Error>,
    ) -> Result<(), Error> {
        self.require_room(SCORPION_MAX_EVENTS)?;
        let events = act()?;
        let mut structs = [ScorpionEvent::default(); SCORPION_MAX_EVENTS];
        for (place, &event) in structs.iter_mut().zip(&events) {
            *place = event_struct(event)?;
        }
        self.write(&structs[..events.len()])
    }
}

/// Writes an event in words, such as `4C moves from column 1 to 5`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn scorpion_event_format(
    event: Option<&ScorpionEvent>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> ScorpionCode {
    call(|| {
        let event = Event::try_from(&read_event(required(event, "event")?)?)?;
        // SAFETY: the caller's buffer has this capacity.
        unsafe { Buffer::new(buffer, capacity, length) }?.write_text(event)
    })
}

/// The words of an event, with their cards set apart.
#[unsafe(no_mangle)]
pub extern "C" fn scorpion_event_parts(
    event: Option<&ScorpionEvent>,
    sentence: Option<&mut MaybeUninit<*mut ScorpionSentence>>,
) -> ScorpionCode {
    call_for_result(sentence, "sentence", |arena| {
        let parts = bindings::event_parts(&read_event(required(event, "event")?)?)?;
        Ok(ScorpionSentence { parts: part_array(&parts, arena) })
    })
}
