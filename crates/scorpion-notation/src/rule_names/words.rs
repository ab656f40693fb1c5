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
    let mut words = Vec::new();
    let mut word = String::new();
    for letter in line.to_ascii_lowercase().replace(['Ⅱ', 'ⅱ'], "ii").chars() {
        let continues = word.chars().next_back().is_some_and(|last| {
            last.is_alphabetic() && letter.is_alphabetic()
                || last.is_ascii_digit() && letter.is_ascii_digit()
        });
        if !continues {
            add_word(&mut words, &word);
            word.clear();
        }
        if !is_space(letter) && !is_dash(letter) && letter != '_' {
            word.push(letter);
        }
    }
    add_word(&mut words, &word);
    words
}

/// Adds a word, or both halves of one such as `scorpiontail`.
fn add_word(words: &mut Vec<String>, word: &str) {
    let suffix = ["scorpion", "wasp"].into_iter().find_map(|game| word.strip_prefix(game));
    let suffix = suffix.filter(|suffix| ["ii", "two", "tail", "solitaire"].contains(suffix));
    let halves = word.split_at(word.len() - suffix.map_or(0, str::len));
    words.extend([halves.0, halves.1].into_iter().filter(|half| !half.is_empty()).map(Into::into));
}
