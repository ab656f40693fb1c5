//! Cuts a line of prose into words, and finds phrases among them.

use alloc::string::String;
use alloc::vec::Vec;

use crate::scan::{is_dash, is_space};

/// The words after a phrase that they start with, in the singular or the plural.
pub(super) fn after_any<'w>(words: &'w [String], phrases: &[&str]) -> Option<&'w [String]> {
    const MOST_WORDS: usize = 3;

    (1..=MOST_WORDS.min(words.len())).find_map(|count| {
        let joined = words[..count].concat().replace("colour", "color");
        let singular = joined.strip_suffix("ed").or(joined.strip_suffix('s')).unwrap_or(&joined);
        let is_said = |phrase: &&str| {
            phrase.trim_end_matches('s').split('-').flat_map(str::chars).eq(singular.chars())
        };
        phrases.iter().any(is_said).then_some(&words[count..])
    })
}

/// The runs of letters, the runs of digits and the other signs of a line, in lower case. Spaces,
/// hyphens and underscores only part them.
pub(super) fn words(line: &str) -> Vec<String> {
    let letters: Vec<_> = line.to_ascii_lowercase().replace(['Ⅱ', 'ⅱ'], "ii").chars().collect();
    let runs = letters.chunk_by(|last, next| {
        last.is_alphabetic() && next.is_alphabetic()
            || last.is_ascii_digit() && next.is_ascii_digit()
    });
    let runs = runs.filter(|run| !is_space(run[0]) && !is_dash(run[0]) && run[0] != '_');
    runs.flat_map(|run| halves(run.iter().collect())).filter(|word| !word.is_empty()).collect()
}

/// Both halves of a word such as `scorpiontail`. Any other has an empty second half.
fn halves(mut word: String) -> [String; 2] {
    let suffix = ["scorpion", "wasp"].into_iter().find_map(|game| word.strip_prefix(game));
    let suffix = suffix.filter(|suffix| ["ii", "two", "tail", "solitaire"].contains(suffix));
    let second = word.split_off(word.len() - suffix.map_or(0, str::len));
    [word, second]
}
