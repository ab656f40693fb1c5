//! The words for a table with more face-down cards than its rules deal.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use scorpion_core::{FaceDownPattern, Rules};

/// `found` has the number of face-down cards in each column, from the left.
pub(super) fn message(found: &[usize], rules: Rules) -> String {
    let words = |counts: &[usize]| counts.iter().map(usize::to_string).collect::<Vec<_>>();
    let (found, dealt) = (words(found).join(" "), words(&dealt(rules)).join(" "));
    format!("the columns have {found} face-down cards, but {rules} deals {dealt}")
}

pub(super) fn help(found: &[usize], rules: Rules) -> String {
    const CHECK: &str = "check the order of the columns, and whether they are rows";

    let fits = |&&game: &&Rules| dealt(game).iter().zip(found).all(|(most, found)| found <= most);
    let games: Vec<_> = Rules::NAMED.iter().filter(fits).map(|game| format!("`{game}`")).collect();
    if !games.is_empty() {
        return format!("those are dealt under the rules {}", games.join(" and "));
    }
    match smallest_pattern(found).map(|pattern| rules.with_face_down(pattern)) {
        Some(rules) => format!("those are dealt under the rules `{rules}`; otherwise {CHECK}"),
        None => format!("no rule set deals those, so {CHECK}"),
    }
}

/// For a table whose columns hold the whole deck.
pub(super) fn help_without_reserve(found: &[usize], rules: Rules) -> String {
    let fits = dealt(rules).iter().zip(found).all(|(most, found)| found <= most);
    let pattern = smallest_pattern(found).filter(|_| !fits).unwrap_or(rules.face_down());
    let dealt = rules.with_face_down(pattern);
    let rules = dealt.with_no_reserve(true);
    format!(
        "the columns have all 52 cards, so add `rules: {rules}` if the game has no reserve, \
         or `rules: {dealt}` and `reserve: _` if it is dealt"
    )
}

/// A pattern has one depth, so a shallower column must have turned up some cards since.
fn smallest_pattern(found: &[usize]) -> Option<FaceDownPattern> {
    let depth = *found.iter().max()?;
    let counts: Vec<_> = found.iter().map(|&count| if count > 0 { depth } else { 0 }).collect();
    FaceDownPattern::from_counts(&counts).ok()
}

fn dealt(rules: Rules) -> Vec<usize> {
    crate::fields::columns().map(|id| rules.face_down_dealt(id)).collect()
}
