//! Finds the moves in prose.

use core::iter;
use core::ops::Range;

use scorpion_core::{Card, Move, Rank};

use super::read::{after_arrow, after_preposition};
use super::spot::Spot;
use super::{Intent, MoveText, shown};
use crate::fields;
use crate::scan::{self, is_dash, is_separator};

/// No move is longer, and looking no further keeps the time linear.
const MOST_BYTES: usize = 96;

/// Each move that a text mentions, with its bytes, in order. It takes linear time.
///
/// It passes over what could as well be English. So a move needs a card, and a hyphen, an arrow,
/// `on` or `to`. Unless it is written as we print it, or with suit symbols, its ranks must fit too.
/// `deal` counts where it names its cards, stands between marks such as `` ` ``, or is part of a list.
///
/// ```
/// let text = "As I see it, **4c-5c** wins in 1-2 days. Deal with 8♣ on 9♣ later.";
/// let found = scorpion_notation::find_moves(text).map(|(mv, span)| (mv.to_string(), &text[span]));
/// assert!(found.eq([("4C-5C".into(), "4c-5c"), ("8C-9C".into(), "8♣ on 9♣")]));
/// ```
pub fn find_moves(text: &str) -> impl Iterator<Item = (MoveText, Range<usize>)> {
    let (mut starts, mut last_end) = (text.char_indices().map(|(at, _)| at), None);
    iter::from_fn(move || {
        starts.find_map(|start| {
            if last_end.is_some_and(|end| start < end) || is_joined(text[..start].chars().rev()) {
                return None;
            }
            let (mv, length) = read(window(&text[start..]))?;
            let (before, after) = (&text[last_end.unwrap_or(0)..start], &text[start + length..]);
            let is_range = before.ends_with("from ") && text[start..][..length].contains(" to ");
            if is_range
                || mv == Move::Deal.into() && !is_meant_as_deal(before, last_end.is_some(), after)
            {
                return None;
            }
            last_end = Some(start + length);
            Some((mv, start..start + length))
        })
    })
}

fn window(text: &str) -> &str {
    let end = (0..=MOST_BYTES).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
    scan::until(&text[..end], |letter| matches!(letter, '\n' | '\r')).0
}

/// Whether the characters beside a word make it part of a longer one, such as `4c-5c-9f`.
fn is_joined(mut beside: impl Iterator<Item = char>) -> bool {
    match beside.next() {
        Some(sign) if is_dash(sign) => beside.next().is_some_and(char::is_alphanumeric),
        other => other.is_some_and(char::is_alphanumeric),
    }
}

/// The move that a text starts with, and its length.
fn read(text: &str) -> Option<(MoveText, usize)> {
    let (mv, rest) = match scan::strip_keyword(text, "deal") {
        Some(rest) => (Move::Deal.into(), rest),
        None => read_card_move(text)?,
    };
    let names =
        scan::until(rest, |letter| !letter.is_alphanumeric() && !"=♣♦♥♠".contains(letter)).0;
    let (mv, rest) = match shown::read(names, false) {
        Ok((shown, "")) => (MoveText { shown, ..mv }, &rest[names.len()..]),
        _ => (mv, rest),
    };
    (!is_joined(rest.chars())).then(|| (mv, scan::offset(text, rest)))
}

fn read_card_move(text: &str) -> Option<(MoveText, &str)> {
    let spot = |text| Spot::read(text).unwrap_or((None, text));
    let (card, rest) = Card::parse_prefix(text).ok()?;
    let (card_spot, rest) = spot(rest);
    let word =
        after_preposition(scan::trim_start(rest)).filter(|_| rest.starts_with(scan::is_space));
    let destination = after_arrow(rest).or(word)?;
    let (intent, fits, (target_spot, after)) = if let Ok((target, after)) =
        Card::parse_prefix(destination)
    {
        let fits = card.rank().higher() == Some(target.rank());
        (Intent::Exact(Move::OntoCard { card, target }), fits, spot(after))
    } else {
        let (digit, after) = scan::until(destination, |letter| !letter.is_ascii_digit());
        (Intent::ToColumn(card, fields::column(digit)?), card.rank() == Rank::King, (None, after))
    };
    let mv = MoveText { spots: [card_spot, target_spot], ..MoveText::unnamed(intent) };
    let (written, joint) = (scan::consumed(text, after), scan::consumed(rest, destination));
    let is_lower_case =
        text.chars().take(3).take_while(|it| it.is_alphanumeric()).any(char::is_lowercase);
    let is_plain =
        !is_lower_case && joint.chars().count() == 1 || written.contains(['♣', '♦', '♥', '♠']);
    // `2h to 3h` is a span of time.
    let is_amount = is_lower_case && text.starts_with(char::is_numeric) && joint.trim() == "to";
    (is_plain || fits && !is_amount).then_some((mv, after))
}

/// `before` goes back to the last move, if there is one.
fn is_meant_as_deal(before: &str, follows_move: bool, after: &str) -> bool {
    let is_mark = |letter| matches!(letter, '`' | '*');
    let is_break = |letter: char| is_separator(letter) || "\r\n-*>!?".contains(letter);
    let is_list_gap = |letter: char| is_break(letter) || letter.is_ascii_digit() || letter == '.';
    let lead = before.trim_end_matches(is_list_gap);
    let gap = &before[lead.len()..];
    let is_listed = lead.is_empty() && follows_move && !gap.starts_with('.');
    let starts_line = lead.is_empty() && !follows_move || gap.contains('\n') || lead.ends_with(':');
    let next = window(after.trim_start_matches(is_break));
    let has_word =
        window(after).trim_start_matches(is_separator).starts_with(char::is_alphanumeric);
    let has_next = read_card_move(next).is_some() || is_numbered_move(next);
    before.ends_with(is_mark) && after.starts_with(is_mark)
        || is_listed && (has_next || !has_word)
        || starts_line && has_next
}

fn is_numbered_move(text: &str) -> bool {
    let after_number = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    after_number
        .strip_prefix('.')
        .is_some_and(|rest| read_card_move(scan::trim_start(rest)).is_some())
}
