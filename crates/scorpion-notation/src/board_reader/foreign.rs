//! The forms that are not read, and are told only so that the error can name them.

use alloc::format;

use scorpion_core::{Card, DealId, Rank, Suit};

use crate::scan::{self, is_space, trim_start};
use crate::{Fault, Kind};

/// The real cause of a fault, if the text is of a foreign form, and else the fault.
pub(crate) fn explain_foreign<'a>(text: &'a str, lines: &[&'a str], fault: Fault<'a>) -> Fault<'a> {
    let is_no_game = matches!(fault.kind, Kind::Empty | Kind::Unrecognized | Kind::UnknownKey);
    // PySolFC may put a space after the `#`, which makes its number a comment.
    let lacks_deal_id = matches!(fault.kind, Kind::DealId(_)) && fault.at.is_empty();
    let cause = match fault.kind {
        Kind::NewerVersion | Kind::IllegalMove { .. } => None,
        _ => picture(lines).or_else(|| json(text)).or_else(|| suit_first(lines)),
    };
    cause.or_else(|| pysol_number(text).filter(|_| is_no_game || lacks_deal_id)).unwrap_or(fault)
}

/// The picture that `scorpion` draws: a grid, with words or marks that no grid has.
fn picture<'a>(lines: &[&'a str]) -> Option<Fault<'a>> {
    let is_numbers = |line: &&&str| line.chars().filter(|&c| !is_space(c)).eq("1234567".chars());
    let is_telltale = |line: &&str| {
        line.starts_with("Status: ")
            || line.starts_with("Legal moves:")
            || line.contains(", move ") && line.contains(", score ")
            || line.starts_with("Reserve: ") && line.contains("Cleared: ")
    };
    let numbers = lines.iter().find(is_numbers)?;
    lines.iter().any(is_telltale).then(|| Kind::Picture.at(numbers))
}

fn json(text: &str) -> Option<Fault<'_>> {
    let start = trim_start(text);
    let inside = trim_start(start.strip_prefix(['{', '['])?);
    inside.starts_with(['"', '{', '[']).then(|| Kind::Json.at(&start[..1]))
}

/// The first card such as `DK`, if more cards are written so than the right way round.
fn suit_first<'a>(lines: &[&'a str]) -> Option<Fault<'a>> {
    const FEWEST_TO_TELL: usize = 7;

    let is_break = |letter: char| is_space(letter) || letter.is_ascii_punctuation();
    let words = || lines.iter().flat_map(|line| line.split(is_break));
    let is_reversed = |word: &&str| {
        let rank = word.strip_prefix(|letter| Suit::from_char(letter).is_some());
        let rank = rank.map(|rank| rank.trim_start_matches(scan::is_variation_selector));
        rank.is_some_and(|rank| rank == "1" || rank.parse::<Rank>().is_ok())
    };
    let in_order = words().filter(|word| word.parse::<Card>().is_ok()).count();
    let is_the_rule = words().filter(is_reversed).count() > in_order.max(FEWEST_TO_TELL);
    words().find(is_reversed).filter(|_| is_the_rule).map(|word| Kind::SuitFirst.at(word))
}

/// A number among other words that is, or could well be, one of PySolFC's.
fn pysol_number(text: &str) -> Option<Fault<'_>> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).find_map(|word| {
        let cause = format!("#{word}").parse::<DealId>().err()?;
        let is_pysols = format!("pysol:{word}").parse::<DealId>().is_ok();
        is_pysols.then(|| Kind::DealId(cause).at(word))
    })
}
