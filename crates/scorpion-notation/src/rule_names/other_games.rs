//! Finds the names of relatives that no rule set here describes.

use super::words::{after_any, words};

/// The last few could each mean more than one game.
const OTHER_GAMES: &[&str] = &[
    "scorpionhead",
    "scorpiontower",
    "doublescorpion",
    "triplescorpion",
    "threeblindmice",
    "twodeck",
    "2deck",
    "twocolor",
    "2color",
    "onecolor",
    "1color",
];

pub(crate) fn mentions_other_game(line: &str) -> bool {
    let words = words(line);
    (0..words.len()).any(|start| after_any(&words[start..], OTHER_GAMES).is_some())
}
