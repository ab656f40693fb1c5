//! The keys in which a record keeps what its player has seen, and when.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{Card, CardSet, FollowedGame, Game, Knowledge, Memory, Position};

use super::extras::{Extras, OTHER_TABLE, SEEN, SEEN_FROM};
use crate::{Notice, parse_knowledge};

/// More would not fit beside the longest game. It takes hundreds of replayed moves to get there.
const MOST_CHANGES: usize = 500;

/// The keys that a game needs beside its moves.
pub(super) fn keys_of(game: &Game) -> Extras {
    let Memory { seen, known_from } = game.memory();
    let mut keys = Extras::NONE;
    if !seen.is_empty() {
        let mut at_start = Knowledge::revealing(game.start());
        for card in game.knowledge().unknown_cards() {
            at_start.forget(card);
        }
        keys.set_unchecked(SEEN, at_start.to_string());
    }
    add_known_from(&mut keys, &known_from);
    keys
}

/// The start of a followed game names the cards that were seen.
pub(crate) fn keys_of_followed(game: &FollowedGame) -> Extras {
    let mut keys = Extras::NONE;
    add_known_from(&mut keys, &game.known_from());
    keys
}

fn add_known_from(keys: &mut Extras, known_from: &[(usize, CardSet)]) {
    if (1..=MOST_CHANGES).contains(&known_from.len()) {
        let word = |&(number, cards): &(usize, CardSet)| {
            format!("{number}={}", cards.to_string().replace(' ', ""))
        };
        keys.set_unchecked(SEEN_FROM, known_from.iter().map(word).collect::<Vec<_>>().join(" "));
    }
}

/// Moves the memory from the keys into a game that was just replayed.
pub(crate) fn recall(game: &mut Game, keys: &mut Extras) -> Option<Notice> {
    let seen = keys.remove(SEEN).map_or(Some(CardSet::EMPTY), |it| read_seen(&it, game.start()));
    let known_from = take_known_from(keys);
    let Some(seen) = seen else { return Some(Notice::MemoryDamaged) };
    game.reveal(seen);
    let Some(known_from) = known_from else { return Some(Notice::MemoryDamaged) };
    if known_from.is_empty() {
        return None;
    }
    game.set_memory(&Memory { known_from, ..game.memory() }).err().map(|_| Notice::MemoryDamaged)
}

/// As [`recall`]. The replay knew from the start what the player may have learnt only later.
pub(crate) fn recall_followed(game: &mut FollowedGame, keys: &mut Extras) -> Option<Notice> {
    keys.remove(SEEN);
    keys.remove(OTHER_TABLE);
    let recalled = take_known_from(keys).is_some_and(|it| game.set_known_from(it).is_ok());
    if !recalled {
        let forgotten = game.set_known_from(Vec::new());
        debug_assert!(forgotten.is_ok(), "an empty memory fits every game");
    }
    (!recalled).then_some(Notice::MemoryDamaged)
}

/// The cards that a text has seen, if it is about this start.
fn read_seen(text: &str, start: &Position) -> Option<CardSet> {
    let known = parse_knowledge(text).ok()?;
    let unknown = known.unknown_cards();
    let agree = |known: &[Option<Card>], real: &[Card]| {
        let fits = |(known, &real): (&Option<Card>, _)| {
            known.map_or(unknown.contains(real), |card| card == real)
        };
        known.len() <= real.len() && known.iter().zip(real).all(fits)
    };
    let mut columns = start.view().columns().map(scorpion_core::Column::id);
    let is_this_game = known.view().rules() == start.rules()
        && agree(known.reserve(), start.peek_reserve())
        && columns.all(|id| agree(known.face_down(id), start.peek_face_down(id)));
    is_this_game.then(|| known.known_cards())
}

fn take_known_from(keys: &mut Extras) -> Option<Vec<(usize, CardSet)>> {
    let text: String = keys.remove(SEEN_FROM).unwrap_or_default();
    text.trim_end_matches('.').split_whitespace().map(read_change).collect()
}

/// Reads `8=TCQC2S`.
fn read_change(word: &str) -> Option<(usize, CardSet)> {
    let (number, cards) = word.split_once('=')?;
    let card_at = |place| cards.get(place..place + 2)?.parse::<Card>().ok();
    Some((number.parse().ok()?, (0..cards.len()).step_by(2).map(card_at).collect::<Option<_>>()?))
}
